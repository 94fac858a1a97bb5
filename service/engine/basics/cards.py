"""Cards, and how many of each the packs hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Final

from service.engine.basics.rulings import Fault, Path

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = ("S", "H", "D", "C")
PACK_SIZE: Final = len(RANKS) * len(SUITS)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """Each card exists once, in `CARDS`, so cards compare by identity."""

    code: str
    rank: str
    suit: str  # empty when nobody said
    points: int  # an ace counts 1

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]

CARDS: Final = {
    rank + suit: Card(rank + suit, rank, suit, min(place, 10))
    for place, rank in enumerate(RANKS, start=1)
    for suit in ("", *SUITS)
}
EVERY_RANK: Final = tuple(CARDS[rank] for rank in RANKS)  # a card of each, without a suit


def cards_by_code(codes: str) -> Cards:
    """The cards with these exact codes. `service.notation` reads cards as people type them.

    >>> cards_by_code("A 10H")
    (A, 10H)
    """
    return tuple(CARDS[code] for code in codes.split())


def full_packs(packs: int) -> list[Card]:
    return [card for card in CARDS.values() if card.suit] * packs


def seeded_packs(seed: str, packs: int) -> Cards:
    """The packs as a seed shuffles them. Stored deals rely on this order, so it never changes."""
    cards = full_packs(packs)
    places = sorted(range(len(cards)), key=lambda n: sha256(f"{seed}:{n}".encode()).digest())
    return tuple(cards[place] for place in places)


def impossible_cards(groups: Iterable[tuple[Path, Iterable[Card]]], packs: int) -> list[Fault]:
    """A fault for the first card that the packs cannot hold, with all the groups counted."""
    left_of_rank = dict.fromkeys(RANKS, packs * len(SUITS))
    left_of_card: dict[Card, int] = {}
    for path, cards in groups:
        for card in cards:
            if card.suit:
                left_of_card[card] = left_of_card.get(card, packs) - 1
                if left_of_card[card] < 0:
                    facts = {"cards": (card,), "most": packs}
                    return [Fault("impossible_cards", "", facts, path, "packs")]
            left_of_rank[card.rank] -= 1
            if left_of_rank[card.rank] < 0:
                facts = {"cards": (CARDS[card.rank],), "most": packs * len(SUITS)}
                return [Fault("impossible_cards", "", facts, path, "packs")]
    return []

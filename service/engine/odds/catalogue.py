"""Every hand that is not bust, by its ranks. The five-card limit keeps them to about 1,500.

Hands are numbered within their size, so that facts about them are rows of arrays.
"""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.engine.cards import CARDS, RANKS, SUITS, Card, Cards
from service.engine.hands import count
from service.engine.kinds import KINDS, MOST_CARDS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Ranks = tuple[int, ...]  # positions in RANKS, in rising order

BUST: Final = -1
RANK_CARDS: Final = tuple(CARDS[rank] for rank in RANKS)


class OfOneSize(NamedTuple):
    number: dict[Ranks, int]
    counts: Ints  # hand × rank
    after: Ints  # hand × rank drawn → a hand of the next size, or BUST
    shape: Ints  # hand → its entry in `examples`
    examples: list[Cards]


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(RANKS.index(card.rank) for card in cards))


def cards_of(ranks: Ranks) -> Cards:
    return tuple(RANK_CARDS[rank] for rank in ranks)


def counted(ranks: Sequence[int]) -> Ints:
    return np.bincount(np.array(ranks, dtype=np.intp), minlength=len(RANKS))


def pack_without(cards: Iterable[Card], packs: int) -> Ints:
    return packs * len(SUITS) - counted(ranks_of(cards))


def _low_total(ranks: Ranks) -> int:
    return sum(RANK_CARDS[rank].points for rank in ranks)


def _shape(ranks: Ranks) -> object:
    """Equal for hands of one size that count alike and match the same kinds.

    No rule on sticking, drawing or payment tells them apart, so the engine is asked about one.
    """
    cards = cards_of(ranks)
    total, low_total, _ = count(cards)
    matched = [kind for kind in KINDS if kind.matches(cards, total)]
    if any(kind.demotion or kind.grade for kind in matched):  # these look at the very cards
        return ranks
    return total, low_total, *(kind.code for kind in matched)


def _list_hands() -> list[OfOneSize]:
    sizes = []
    hands: list[Ranks] = [()]
    for size in range(MOST_CARDS + 1):
        drawn = [[tuple(sorted((*hand, rank))) for rank in range(len(RANKS))] for hand in hands]
        standing = {hand for row in drawn for hand in row if _low_total(hand) <= 21}
        following = sorted(standing) if size < MOST_CARDS else []
        number_after = {hand: number for number, hand in enumerate(following)}
        examples = {_shape(hand): cards_of(hand) for hand in hands}
        shapes = {shape: number for number, shape in enumerate(examples)}
        sizes.append(
            OfOneSize(
                number={hand: number for number, hand in enumerate(hands)},
                counts=np.array([counted(hand) for hand in hands]),
                after=np.array([[number_after.get(hand, BUST) for hand in row] for row in drawn]),
                shape=np.array([shapes[_shape(hand)] for hand in hands]),
                examples=list(examples.values()),
            )
        )
        hands = following
    return sizes


HANDS: Final = _list_hands()

"""The kinds of hand. Valuing, ranking, payment, the checker and the odds all read this table."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property
from typing import Final, NamedTuple

from service.engine.basics.cards import Cards, cards_by_code
from service.engine.basics.people import Role
from service.engine.rules.house_rules import HOME, HouseRules

DEALT: Final = 2
TRICK_CARDS: Final = 5
MOST_CARDS: Final = 22  # without the trick: even a hand of aces is bust by then

Count = tuple[int | None, int | None, bool | None]  # total, low total and softness, where known


class KindDefinition(NamedTuple):
    """How one kind of hand is recognised, ranked and paid."""

    code: str
    matches: Callable[[Cards, int], bool]  # by the cards and their total, under any rules
    examples: tuple[str, ...] = ()  # a hand of each grade, by its ranks
    pays: str | None = None  # the setting for what a player wins with it, if not the single stake
    collects: str | None = None  # the same for the banker
    ends_hand: bool = False
    takes_bank: bool = False
    ordinary: bool = False  # it goes by its total, in rank and in speech
    needs: str | None = None  # the setting that brings it into the game
    banker_needs: str | None = None  # a further setting, without which only players can make it
    players_only: bool = False
    # By the cards and the number of splits: the setting that keeps a hand from being of this kind.
    demotion: Callable[[Cards, int, HouseRules], str | None] | None = None
    # How it ranks against another hand of the same kind.
    grade: Callable[[Cards, HouseRules], int | None] | None = None
    claimed: Count | None = None  # what is known, where the kind may be told without the cards


def _pontoon_demotion(cards: Cards, splits: int, rules: HouseRules) -> str | None:
    """The setting, if any, that makes this ace and ten an ordinary 21."""
    if not rules.ace_ten_is_pontoon and any(card.rank == "10" for card in cards):
        return "ace_ten_is_pontoon"
    return "split_pontoon" if splits and not rules.split_pontoon else None


def _pontoon_grade(cards: Cards, rules: HouseRules) -> int | None:
    """1 for the better grade of Pontoon, else 0. None if the cards decide but are not known."""
    if rules.pontoon_grades == "king_queen_over_jack_ten":
        low = {"10", "J"}
    elif rules.pontoon_grades == "picture_over_ten" and rules.ace_ten_is_pontoon:
        low = {"10"}
    else:
        return 0
    if not cards:
        return None
    return 0 if any(card.rank in low for card in cards) else 1


class Kind(KindDefinition, Enum):
    """The kinds of hand, best first. A hand is of the first that it matches and the rules allow."""

    ROYAL_PONTOON = KindDefinition(
        "royal_pontoon",
        lambda cards, total: total == 21 and {card.rank for card in cards} == {"7"},
        pays="royal_pontoon_pays",
        examples=("7 7 7",),
        needs="royal_pontoon",
        players_only=True,
    )
    PONTOON = KindDefinition(
        "pontoon",
        lambda cards, total: total == 21 and len(cards) == DEALT,
        pays="pontoon_pays",
        collects="banker_pontoon_collects",
        examples=("A K", "A 10"),
        takes_bank=True,
        demotion=_pontoon_demotion,
        grade=_pontoon_grade,
        claimed=(21, 11, True),
    )
    FIVE_CARD_TRICK = KindDefinition(
        "five_card_trick",
        lambda cards, total: total <= 21 and len(cards) == TRICK_CARDS,
        pays="five_card_trick_pays",
        collects="banker_trick_collects",
        examples=("2 3 4 5 6",),
        ends_hand=True,
        needs="five_card_trick",
        banker_needs="banker_trick",
        claimed=(None, None, None),
    )
    TWENTY_ONE = KindDefinition(
        "twenty_one",
        lambda _, total: total == 21,
        pays="twenty_one_pays",
        collects="banker_twenty_one_collects",
        examples=("K 6 5",),
        ordinary=True,
    )
    POINTS = KindDefinition("points", lambda _, total: total < 21, ("K 9",), ordinary=True)
    BUST = KindDefinition(
        "bust", lambda _, total: total > 21, ("K Q J",), ends_hand=True, claimed=(None, None, False)
    )
    # It stands only against a hand that beats it whatever it is, or that has lost already.
    UNSEEN = KindDefinition("unseen", lambda *_: False, claimed=(None, None, None))

    def ruled_out_by(self, rules: HouseRules, role: Role) -> str | None:
        """The setting, if any, that keeps this kind from a player or from the banker."""
        if self.needs and not rules[self.needs]:
            return self.needs
        if role == "banker" and self.banker_needs and not rules[self.banker_needs]:
            return self.banker_needs
        return None

    @cached_property
    def rank(self) -> int:
        """A kind with a higher rank beats one with a lower."""
        return KINDS[::-1].index(self)

    @cached_property
    def usual(self) -> bool:
        """Whether `home` has it, so that only its absence is worth a word."""
        return not self.needs or bool(HOME[self.needs])


KINDS: Final = tuple(Kind)
EXAMPLE_HANDS: Final = [cards_by_code(hand) for kind in KINDS for hand in kind.examples]


def most_cards(tricks: bool) -> int:
    return TRICK_CARDS if tricks else MOST_CARDS

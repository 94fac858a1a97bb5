"""What a hand is worth."""

from functools import lru_cache
from typing import NamedTuple

from service.engine.basics.cards import Cards
from service.engine.basics.people import Role
from service.engine.basics.rulings import Ruling
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, KINDS, Count, Kind, most_cards

# A hand as someone tells it: its cards, only its total, or only its kind.
Claim = Cards | int | Kind


class Hand(NamedTuple):
    """A hand with its worth under one table's rules."""

    kind: Kind
    cards: Cards  # empty where they are not known
    total: int | None
    low_total: int | None
    soft: bool | None
    demoted_by: str | None  # the setting that kept it from being a better kind
    tricks: bool  # whether five cards would be a trick for its holder

    @property
    def total_only(self) -> bool:
        """Whether the hand was assumed to be hard, and neither Pontoon nor trick."""
        return not self.cards and self.kind.ordinary and not self.demoted_by

    @property
    def ace_and_ten(self) -> bool:
        """Whether it is a Pontoon, or would be but for a house rule."""
        return self.kind is Kind.PONTOON or (bool(self.demoted_by) and len(self.cards) <= DEALT)

    @property
    def most_drawn(self) -> int:
        """How many cards the hand drew, or may have drawn where they are not known."""
        if self.cards:
            return len(self.cards) - DEALT
        if self.ace_and_ten or self.kind is Kind.UNSEEN:
            return 0
        # A fifth card would have made a hand that is told by its total a trick.
        return most_cards(self.tricks) - DEALT - (1 if self.total_only else 0)

    @property
    def has_drawn(self) -> bool:
        """Whether it must be more than two cards, as a bust, a trick and a hard 21 are."""
        if self.cards:
            return len(self.cards) > DEALT
        return self.kind.ends_hand or (self.total_only and self.total == 21)

    @property
    def ruling(self) -> Ruling:
        facts = {"cards": self.cards, "total": self.total, "low_total": self.low_total}
        kind = self.kind
        if self.demoted_by:
            case = self.demoted_by
        elif kind is Kind.POINTS and self.soft:
            case = "soft"
        elif kind in (Kind.PONTOON, Kind.TWENTY_ONE) and not self.tricks:
            case = "no_tricks"
        else:
            case = ""
        setting = self.demoted_by or (None if kind.usual else kind.needs)
        return Ruling(kind.code, "ranking", setting, case, facts)


def count(cards: Cards) -> tuple[int, int, bool]:
    """The total, the low total, and whether an ace counts 11."""
    points = [card.points for card in cards]
    low_total = sum(points)
    soft = 1 in points and low_total <= 11
    total = low_total + 10 if soft else low_total
    return total, low_total, soft


@lru_cache(maxsize=4096)  # a deal under way asks about the same hands at every move
def evaluate(claim: Claim, rules: HouseRules, splits: int = 0, role: Role = "player") -> Hand:
    """Value a hand that is told by its cards, by its total or by its kind.

    >>> from service.engine.basics.cards import cards_by_code
    >>> from service.engine.rules.house_rules import HOME
    >>> hand = evaluate(cards_by_code("A 5 K"), HOME)
    >>> hand.total, hand.soft, hand.kind.code
    (16, False, 'points')
    >>> evaluate(cards_by_code("A K"), HOME).kind.code
    'pontoon'
    """
    cards, (total, low_total, soft) = _what_is_known(claim)
    demoted_by = None
    for kind in KINDS:
        if kind is not claim and (total is None or not kind.matches(cards, total)):
            continue
        if kind.players_only and role == "banker":
            continue
        # A claim to a kind that the rules lack is for `report_faults` to refuse.
        if kind.needs and kind is not claim and (setting := kind.ruled_out_by(rules, role)):
            if kind.usual:
                demoted_by = setting
        elif kind.demotion and (setting := kind.demotion(cards, splits, rules)):
            demoted_by = setting
        else:
            tricks = not Kind.FIVE_CARD_TRICK.ruled_out_by(rules, role)
            return Hand(kind, cards, total, low_total, soft, demoted_by, tricks)
    raise ValueError(claim)


def strength(hand: Hand, rules: HouseRules) -> int:
    """A number by which hands compare: the higher one wins.

    Where Pontoons are graded, it needs their cards. `ungraded` finds those that lack them.
    """
    kind = hand.kind
    if kind.grade:
        within_kind = kind.grade(hand.cards, rules)
    elif kind.ordinary:
        within_kind = hand.total
    else:
        within_kind = 0
    return 100 * kind.rank + (within_kind or 0)


def _what_is_known(claim: Claim) -> tuple[Cards, Count]:
    if isinstance(claim, Kind):
        if claim.claimed is None:
            raise ValueError(claim)
        return (), claim.claimed
    if isinstance(claim, int):
        return (), (claim, claim, False)
    return claim, count(claim)

"""The hands that a banker plays against, as far as the banker can see them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.cards import Card, Cards
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.people import numbered_player
from service.engine.basics.rulings import Fault
from service.engine.checks.limits import split_faults
from service.engine.checks.seats import check_alone
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import TRICK_CARDS, Kind
from service.engine.showdown.assumptions import totals_assumed
from service.engine.showdown.holdings import (
    Holding,
    ReportedHand,
    beyond_a_trick,
    hold,
    report_faults,
    ungraded,
)

VisibleCards = tuple[Card | None, ...]  # in the order dealt, with None for each card face down


class Opponent(NamedTuple):
    hand: ReportedHand | VisibleCards  # the latter has a card face down
    staked: Amount = ONE
    splits: int = 0

    @property
    def visible(self) -> VisibleCards:
        """It is empty where the hand is told by its total or its kind."""
        if not isinstance(self.hand, ReportedHand):
            return self.hand
        return () if isinstance(self.hand.claim, int | Kind) else self.hand.claim

    @property
    def face_up(self) -> Cards:
        return tuple(card for card in self.visible if card)

    @property
    def face_down(self) -> int:
        return self.visible.count(None)


def opponent_faults(
    against: Sequence[Opponent], banker: Holding, rules: HouseRules
) -> Iterator[Fault]:
    for index, each in enumerate(against):
        yield from split_faults(each.splits + 1, rules, ("against", index, "splits"))
        if each.face_down and rules.five_card_trick and len(each.visible) > TRICK_CARDS:
            yield beyond_a_trick(len(each.visible)).under("against", index)
    for shown in _shown(against, rules):
        yield from report_faults([shown], rules)
        yield from ungraded([shown, banker], rules)


def opponent_notes(against: Sequence[Opponent], rules: HouseRules) -> Iterator[Note]:
    shown = _shown(against, rules)
    for each in shown:
        yield from doubts_among(check_alone(each, rules))
    yield from totals_assumed(shown)


def _shown(against: Sequence[Opponent], rules: HouseRules) -> list[Holding]:
    return [
        hold(numbered_player(index + 1), ("against", index), hand, rules, splits)
        for index, (hand, _, splits) in enumerate(against)
        if isinstance(hand, ReportedHand)
    ]

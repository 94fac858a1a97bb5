"""How much of one reported hand some legal play accounts for."""

from enum import IntEnum
from functools import lru_cache
from operator import attrgetter

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, Cards
from service.engine.basics.people import Role
from service.engine.checks.draws import cards_can_be_drawn
from service.engine.checks.limits import most_buys
from service.engine.checks.starts import ANY_TWO_CARDS, Start, starts_as_split_ace
from service.engine.checks.totals import can_be_dealt, total_can_be_drawn
from service.engine.rules.actions import Position, check_stick, hand_over
from service.engine.rules.hands import Claim, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import Holding


class Explained(IntEnum):
    """How much of a hand legal play accounts for. Each step includes those before it."""

    NOTHING = 0
    FIRST_CARD = 1  # the hand has the card that it must have begun with
    DRAWS = 2  # legal twists and buys bring its other cards
    ENDING = 3  # and it may stand as it is


def explained(
    holding: Holding, rules: HouseRules, start: Start = ANY_TWO_CARDS, buys_told: bool = True
) -> Explained:
    """How much of a hand some play accounts for. Unless `buys_told`, any card may be bought."""
    claim = _by_points(holding.hand.cards) or holding.reported.claim
    buys = len(holding.reported.buys) if buys_told else None
    return _explained(claim, buys, start, holding.splits, holding.role, rules.of_play)


@lru_cache(maxsize=4096)
def _by_points(cards: Cards) -> Cards:
    """The cards in order and without their suits, as neither bears on how they were drawn."""
    return tuple(sorted([CARDS[card.rank] for card in cards], key=attrgetter("points")))


def may_be_two_cards(holding: Holding, rules: HouseRules) -> bool:
    """Whether the hand may have drawn nothing."""
    if holding.hand.cards or holding.hand.kind is Kind.UNSEEN:
        return holding.hand.most_drawn == 0
    return can_be_dealt(holding.hand, ANY_TWO_CARDS, holding.splits, holding.role, rules.of_play)


@lru_cache(maxsize=8192)  # most hands of an evening have come up before
def _explained(
    claim: Claim, buys: int | None, start: Start, splits: int, role: Role, rules: HouseRules
) -> Explained:
    told = evaluate(claim, rules, splits, role)
    if told.kind is Kind.UNSEEN:
        return Explained.ENDING
    if told.cards and start.first and start.first not in told.cards:
        return Explained.NOTHING

    def is_drawn(count: int) -> bool:
        if not told.cards:
            return total_can_be_drawn(told, count, start, splits, role, rules)
        # Cards that come in no order at all are searched once, and not for each start.
        starts = (ANY_TWO_CARDS, start)
        return all(cards_can_be_drawn(told.cards, count, it, splits, role, rules) for it in starts)

    def may_stand(count: int) -> bool:
        split_ace = starts_as_split_ace(start, splits, rules)
        position = Position(
            told, ONE, (ONE,) * count, splits=splits, role=role, split_ace=split_ace
        )
        return bool(hand_over(position, rules)) or check_stick(position, rules).allowed

    # Any more buys than these are refused as over a limit, and need no doubt as well.
    most = min(max(told.most_drawn, 0), most_buys(splits, rules).most)
    counts = range(most + 1) if buys is None else [min(buys, most)]
    possible_counts = [count for count in counts if is_drawn(count)]
    if any(may_stand(count) for count in possible_counts):
        return Explained.ENDING
    if possible_counts:
        return Explained.DRAWS
    return Explained.FIRST_CARD if told.cards or is_drawn(0) else Explained.NOTHING

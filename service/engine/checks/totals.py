"""Whether some cards and legal draws make a hand that is told only by its total or its kind.

Every draw is tried, and the checks on actions judge each. Once a hand has drawn, those checks go by
its totals and its number of cards, so one hand stands for all that agree in these.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import EVERY_RANK, Cards
from service.engine.basics.people import Role
from service.engine.checks.starts import Start, starts_as_split_ace
from service.engine.rules.actions import Position, check_buy, check_twist
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, TRICK_CARDS, Kind

_POINTS: Final = range(1, 11)
_HIGHEST_TOTAL: Final = 30
_LONGER_THAN_A_TRICK: Final = TRICK_CARDS + 1  # no rule counts further

# A set of drawn hands, with one bit for each total and number of buys. A trick counts as total 0.
_Hands = int


class _Holder(NamedTuple):
    """What stays the same while one hand draws."""

    splits: int
    role: Role
    split_ace: bool
    rules: HouseRules


def can_be_dealt(told: Hand, start: Start, splits: int, role: Role, rules: HouseRules) -> bool:
    """Whether two cards make the hand."""
    return any(_is_told(hand, told) for hand in _dealt_hands(start, splits, role, rules))


def total_can_be_drawn(
    told: Hand, buys: int, start: Start, splits: int, role: Role, rules: HouseRules
) -> bool:
    """Whether the hand can be reached with exactly so many buys. A soft total will do too."""
    if not buys and can_be_dealt(told, start, splits, role, rules):
        return True
    if not told.most_drawn:
        return False
    wanted = _as_set(told, buys)
    # Draws do not go by the number of splits, but only by whether there were any.
    holder = _Holder(min(splits, 1), role, starts_as_split_ace(start, splits, rules), rules)
    dealt = _dealt_hands(start, splits, role, rules)
    return any(wanted & _after_drawing(hand, 0, False, holder) for hand in dealt)


@lru_cache(maxsize=1024)
def _dealt_hands(start: Start, splits: int, role: Role, rules: HouseRules) -> tuple[Hand, ...]:
    """Two cards of each worth. The highest come first, as they have the fewest draws to try."""
    pairs = combinations_with_replacement(EVERY_RANK, DEALT)
    hands = [
        evaluate(cards, rules, splits, role)
        for cards in pairs
        if start.first is None or start.first in cards
    ]
    by_worth = {hand._replace(cards=()): hand for hand in hands}
    return tuple(sorted(by_worth.values(), key=lambda hand: hand.low_total or 0, reverse=True))


def _is_told(hand: Hand, told: Hand) -> bool:
    same_total = told.total in (None, hand.total)
    return same_total and hand.kind is told.kind and told.demoted_by in (None, hand.demoted_by)


def _as_set(hand: Hand, buys: int) -> _Hands:
    """The set that holds this hand, or every total that a bust may have."""
    if hand.kind is Kind.FIVE_CARD_TRICK:
        totals = [0]
    elif hand.total:
        totals = [hand.total]
    else:
        totals = list(range(22, _HIGHEST_TOTAL + 1))
    return sum([1 << (total + buys * (_HIGHEST_TOTAL + 1)) for total in totals])


@lru_cache(maxsize=4096)
def _after_drawing(hand: Hand, buys: int, twisted: bool, holder: _Holder) -> _Hands:
    """All that the hand can become by one draw or more."""
    splits, role, split_ace, rules = holder
    position = Position(hand, ONE, (ONE,) * buys, twisted, splits, role, split_ace)
    moves = []
    if check_twist(position, rules).allowed:
        moves.append((buys, True))
    if check_buy(position, rules).allowed:
        moves.append((buys + 1, twisted))
    size = min(len(hand.cards) + 1, _LONGER_THAN_A_TRICK)
    found = 0
    for bought, has_twisted in moves:
        for points in _POINTS:
            low_total = (hand.low_total or 0) + points
            soft = (bool(hand.soft) or points == 1) and low_total <= 11
            found |= _from_here_on(low_total, soft, size, bought, has_twisted, holder)
    return found


@lru_cache(maxsize=8192)
def _from_here_on(
    low_total: int, soft: bool, size: int, buys: int, twisted: bool, holder: _Holder
) -> _Hands:
    """The hand that has just drawn, and all that it can become."""
    hand = evaluate(_cards_making(low_total, soft, size), holder.rules, holder.splits, holder.role)
    return _as_set(hand, buys) | _after_drawing(hand, buys, twisted, holder)


@cache
def _cards_making(low_total: int, soft: bool, size: int) -> Cards:
    """Cards that make this count. It takes the highest, so as never to make three sevens."""
    points = [1] if soft else []
    least = 1 if soft or low_total > 11 else 2  # an ace would make a low total soft
    while len(points) < size:
        for_the_others = least * (size - len(points) - 1)
        points.append(min(10, low_total - sum(points) - for_the_others))
    return tuple(EVERY_RANK[each - 1] for each in points)

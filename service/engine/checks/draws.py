"""Whether some order of legal draws makes a hand. The checks on actions judge each draw."""

from functools import lru_cache
from itertools import product
from operator import attrgetter

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, Card, Cards
from service.engine.basics.people import Role
from service.engine.checks.limits import most_buys
from service.engine.rules.actions import BOUGHT_ON, Position, check_buy, check_twist
from service.engine.rules.banker import FIXED_STICKS_ON
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT
from service.engine.showdown.holdings import Holding


def could_be_drawn(holding: Holding, rules: HouseRules, first: Card | None = None) -> bool:
    """`first` is the card, one of the hand's and without its suit, that it must have begun with."""
    _, _, reported, hand, splits, role = holding
    buys = len(reported.buys)
    if buys:  # any more break a limit, which says so itself
        buys = min(buys, hand.most_drawn, most_buys(splits, rules)[0])
    if len(hand.cards) > DEALT:
        cards = sorted([CARDS[card.rank] for card in hand.cards], key=attrgetter("points"))
        return _in_some_order(tuple(cards), first, buys, splits, role, rules)
    if first is CARDS["A"] and rules.limits_split_aces:
        return not (buys or hand.kind.ends_hand)
    if not isinstance(total := reported.claim, int):
        return True
    if role == "banker" and rules.banker_play != "free":
        return total < FIXED_STICKS_ON + 10
    if buys and (totals := BOUGHT_ON.get(rules.buy_on)):
        return total >= totals[0] + 2 * buys and (total <= 21 or not rules.buy_ends_hand)
    return total >= 2 * (DEALT + buys)  # so low a total is hard only without aces


@lru_cache(maxsize=4096)  # most hands of an evening have come up before
def _in_some_order(
    cards: Cards, first: Card | None, buys: int, splits: int, role: Role, rules: HouseRules
) -> bool:
    if len(cards) == DEALT:
        return True
    drawn_before = len(cards) - 1 - DEALT
    # The last card was twisted or bought, and that leaves so many buys before it.
    ways = [(check_twist, buys), (check_buy, buys - 1)]
    for last, (check, bought) in product(reversed(range(len(cards))), ways):
        before = cards[:last] + cards[last + 1 :]
        if 0 <= bought <= drawn_before and (first is None or first in before):
            hand, twisted = evaluate(before, rules, splits, role), bought < drawn_before
            position = Position(
                hand, ONE, (ONE,) * bought, twisted, splits, role, first is CARDS["A"]
            )
            if check(position, rules).allowed and _in_some_order(
                before, first, bought, splits, role, rules
            ):
                return True
    return False

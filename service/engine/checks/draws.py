"""Whether some order of legal draws makes a hand. The checks on actions judge each draw."""

from functools import lru_cache
from operator import attrgetter

from service.engine.basics.cards import CARDS, Card, Cards
from service.engine.basics.people import Role
from service.engine.rules.actions import Position, check_buy, check_twist
from service.engine.rules.banker import FIXED_STICKS_ON
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT
from service.engine.showdown.holdings import Holding


def could_be_drawn(holding: Holding, rules: HouseRules, first: Card | None = None) -> bool:
    """`first` is the card, one of the hand's and without its suit, that it must have begun with."""
    _, _, reported, hand, splits, role = holding
    buys = min(len(reported.buys), rules.max_buys)  # any more break a limit, which says so itself
    if len(hand.cards) > DEALT:
        cards = sorted([CARDS[card.rank] for card in hand.cards], key=attrgetter("points"))
        return _in_some_order(tuple(cards), first, buys, splits, role, rules)
    if not isinstance(total := reported.claim, int):
        return True
    if role == "banker" and rules.banker_play != "free":
        return total < FIXED_STICKS_ON + 10
    return total >= 2 * (DEALT + buys)  # so low a total is hard only without aces


@lru_cache(maxsize=4096)  # most hands of an evening have come up before
def _in_some_order(
    cards: Cards, first: Card | None, buys: int, splits: int, role: Role, rules: HouseRules
) -> bool:
    if len(cards) == DEALT:
        return True
    # The buys may as well come first: whatever may be bought later may be bought sooner.
    drawn = len(cards) - 1 - DEALT
    check = check_buy if drawn < buys else check_twist
    for last in reversed(range(len(cards))):
        before = cards[:last] + cards[last + 1 :]
        hand = evaluate(before, rules, splits, role)
        position = Position(hand, role=role)
        if (
            (first is None or first in before)
            and check(position, rules).allowed
            and _in_some_order(before, first, buys, splits, role, rules)
        ):
            return True
    return False

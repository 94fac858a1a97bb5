"""Whether some order of legal draws brings a hand's cards. The checks on actions judge each."""

from functools import lru_cache
from itertools import product

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import Cards
from service.engine.basics.people import Role
from service.engine.checks.starts import Start, position_of
from service.engine.rules.actions import check_buy, check_twist
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT


@lru_cache(maxsize=4096)  # the shorter hands within one hand are within many others too
def cards_can_be_drawn(
    cards: Cards, buys: int, start: Start, splits: int, role: Role, rules: HouseRules
) -> bool:
    """Whether legal draws bring these cards, with exactly `buys` of them bought.

    The cards are sorted and have no suits, so that equal hands share their place in the cache.
    """
    if len(cards) <= DEALT:
        return True
    drawn_before = len(cards) - 1 - DEALT
    # The last card was twisted or bought, and that leaves so many buys before it.
    ways = [(check_twist, buys), (check_buy, buys - 1)]
    for last, (check, bought) in product(reversed(range(len(cards))), ways):
        before = cards[:last] + cards[last + 1 :]
        if not 0 <= bought <= drawn_before or (start.first and start.first not in before):
            continue
        position = position_of(before, start, splits, role, rules)
        position = position._replace(buys=(ONE,) * bought, twisted=bought < drawn_before)
        if not check(position, rules).allowed:
            continue
        if cards_can_be_drawn(before, bought, start, splits, role, rules):
            return True
    return False

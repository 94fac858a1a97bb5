"""How the banker must play, and how the service plays for a banker who may choose."""

from typing import Final

from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind

FIXED_STICKS_ON: Final = 17
DEFAULT_STICKS_ON: Final = 17


def ends_deal(banker: Hand, rules: HouseRules) -> bool:
    """Whether the banker's hand is shown at once, before anyone plays."""
    return rules.banker_pontoon_ends_deal and banker.kind is Kind.PONTOON


def deciding_setting(rules: HouseRules) -> str:
    """The setting that says when the banker must twist."""
    return "banker_minimum" if rules.banker_play == "free" else "banker_play"


def sticks_from(rules: HouseRules, chosen: int) -> int:
    """The total on which a banker sticks who would like to stick on `chosen`."""
    return max(chosen, rules.banker_minimum) if rules.banker_play == "free" else FIXED_STICKS_ON


def twists(banker: Hand, rules: HouseRules, chosen: int) -> bool:
    """Whether a banker takes another card who would like to stick on the total `chosen`."""
    if not banker.kind.ordinary or banker.total is None:
        return False
    if rules.banker_play == "twist_soft_17" and banker.soft and banker.total == FIXED_STICKS_ON:
        return True
    return banker.total < sticks_from(rules, chosen)


def must_twist(banker: Hand, rules: HouseRules) -> bool:
    return twists(banker, rules, chosen=0)

"""Insurance: a player's bet that a banker who shows an ace has a Pontoon."""

from typing import Final

from service.engine.basics.amounts import Amount, Limits, narrowed
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind

INSURANCE_PAYS: Final = 2
INSURANCE_CODES: Final = ("insurance_won", "insurance_lost")


def insurance_range(stake: Amount, rules: HouseRules) -> Limits:
    """Up to half the stake. If that is less than one step, `least` is above `most`."""
    return narrowed(1, stake // 2, rules.stake_step)


def insurance_net(amount: Amount, banker: Hand) -> Amount:
    return INSURANCE_PAYS * amount if banker.kind is Kind.PONTOON else -amount


def insurance_code(net: Amount) -> str:
    """The code of the ruling, and the type of the event, for an insurance with this result."""
    won, lost = INSURANCE_CODES
    return won if net > 0 else lost

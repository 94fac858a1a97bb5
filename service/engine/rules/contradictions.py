"""Settings that cannot hold together."""

from service.engine.basics.rulings import Fault
from service.engine.rules.house_rules import HouseRules


def contradiction_in(rules: HouseRules) -> Fault | None:
    """The first clash between settings, if there is one. It points at the setting to change."""
    limits = {"min": rules.min_stake, "max": rules.max_stake}
    if rules.min_stake > rules.max_stake:
        return Fault("invalid_value", "stake_limits", limits, ("max_stake",))
    if rules.stakes.least > rules.stakes.most:
        facts = limits | {"step": rules.stake_step}
        return Fault("invalid_value", "no_stake_in_step", facts, ("stake_step",))
    if rules.banker_may_double and rules.face_up:
        return Fault("invalid_value", "double_face_up", path=("banker_may_double",))
    if rules.insurance and not rules.face_up:
        return Fault("invalid_value", "insurance_face_down", path=("insurance",))
    if not (rules.banker_trick or rules.five_card_trick):
        return Fault("invalid_value", "trick_for_nobody", path=("banker_trick",))
    return None

"""Settings that cannot hold together."""

from service.engine.basics.rulings import Fault
from service.engine.rules.house_rules import HouseRules


def contradiction_in(rules: HouseRules) -> Fault | None:
    """The first clash between settings, if there is one. It points at the setting to change."""
    limits = {"min": rules.min_stake, "max": rules.max_stake}
    if rules.min_stake > rules.max_stake:
        return _clash("stake_limits", "max_stake", "min_stake", **limits)
    if rules.stakes.least > rules.stakes.most:
        facts = limits | {"step": rules.stake_step}
        return _clash("no_stake_in_step", "stake_step", "min_stake", "max_stake", **facts)
    if rules.banker_may_double and rules.face_up:
        return _clash("double_face_up", "banker_may_double", "dealing")
    if rules.insurance and not rules.face_up:
        return _clash("insurance_face_down", "insurance", "dealing")
    if not (rules.banker_trick or rules.five_card_trick):
        return _clash("trick_for_nobody", "banker_trick", "five_card_trick")
    return None


def _clash(case: str, setting: str, *others: str, **facts: object) -> Fault:
    return Fault("invalid_value", case, {"fields": [setting, *others], **facts}, (setting,))

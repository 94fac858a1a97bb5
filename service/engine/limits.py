"""Checks on stakes, buys and splits that someone reports as already made."""

from collections.abc import Iterator, Sequence

from service.engine.actions import buy_range
from service.engine.amounts import Amount, Limits
from service.engine.house_rules import HouseRules
from service.engine.rulings import Fault, Path


def broken_stake_limit(stake: Amount, rules: HouseRules) -> str | None:
    if stake < rules.min_stake:
        return "min_stake"
    if stake > rules.max_stake:
        return "max_stake"
    return "stake_step" if stake % rules.stake_step else None


def broken_price_limit(amount: Amount, price: Limits, setting: str) -> str | None:
    """`setting` is the one that sets the two ends."""
    if not price.least <= amount <= price.most:
        return setting
    return "stake_step" if amount % price.step else None


def stake_faults(stake: Amount, rules: HouseRules, path: Path) -> list[Fault]:
    if setting := broken_stake_limit(stake, rules):
        facts = {"stake": stake, "limit": rules[setting]}
        return [Fault("stake_outside_limits", setting, facts, (*path, "stake"))]
    return []


def buy_faults(
    stake: Amount, buys: Sequence[Amount], rules: HouseRules, path: Path
) -> Iterator[Fault]:
    if len(buys) > rules.max_buys:
        facts = {"count": len(buys), "most": rules.max_buys}
        yield Fault("too_many_buys", "max_buys", facts, (*path, "buys"))
        return
    for index, buy in enumerate(buys):
        price = buy_range(stake, buys[:index], rules)
        if setting := broken_price_limit(buy, price, "buy_limit"):
            broken = {"buy": buy, "price": price, "setting": setting}
            yield Fault("buy_outside_limits", "", broken, (*path, "buys", index))
            return  # the range of a later buy may hang on this one


def split_faults(hands: int, rules: HouseRules, path: Path) -> list[Fault]:
    if hands > 1 and not rules.offers("split"):
        return [Fault("illegal_split", "none", path=path)]
    if hands > rules.max_hands:
        return [Fault("illegal_split", "too_many", {"count": hands, "most": rules.max_hands}, path)]
    return []


def double_faults(banker_doubled: bool, rules: HouseRules) -> list[Fault]:
    if banker_doubled and not rules.banker_may_double:
        return [Fault("double_not_allowed", path=("banker_doubled",))]
    return []

"""Checks on stakes, buys and splits that someone reports as already made."""

from collections.abc import Iterator, Sequence

from service.engine.actions import buy_range
from service.engine.amounts import Amount, Limits
from service.engine.holdings import Holding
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


def seat_faults(stake: Amount, hands: Sequence[Holding], rules: HouseRules) -> Iterator[Fault]:
    """Of one player in a finished deal."""
    yield from stake_faults(stake, rules, hands[0].seat_path)
    yield from split_faults(len(hands), rules, (*hands[0].seat_path, "hands"))
    for each in hands:
        if buys := each.told.buys:
            if len(buys) > each.hand.most_drawn:
                counts = {"count": len(buys), "most": each.hand.most_drawn}
                yield Fault("too_many_buys", "drawn", counts, (*each.path, "buys"))
            else:
                yield from buy_faults(stake, buys, rules, each.path)


def stake_faults(stake: Amount, rules: HouseRules, path: Path) -> list[Fault]:
    if setting := broken_stake_limit(stake, rules):
        facts = {"amount": stake, **rules.stakes.facts}
        return [Fault("stake_outside_limits", setting, facts, (*path, "stake"), setting)]
    return []


def buy_faults(
    stake: Amount, buys: Sequence[Amount], rules: HouseRules, path: Path
) -> Iterator[Fault]:
    if len(buys) > rules.max_buys:
        facts = {"count": len(buys), "most": rules.max_buys}
        yield Fault("too_many_buys", "max_buys", facts, (*path, "buys"), "max_buys")
        return
    for index, buy in enumerate(buys):
        price = buy_range(stake, buys[:index], rules)
        if setting := broken_price_limit(buy, price, "buy_limit"):
            broken = {"amount": buy, "price": price, **price.facts}
            yield Fault("buy_outside_limits", "", broken, (*path, "buys", index), setting)
            return  # the range of a later buy may hang on this one


def split_faults(hands: int, rules: HouseRules, path: Path) -> list[Fault]:
    if hands > 1 and not rules.offers("split"):
        return [Fault("illegal_split", "none", path=path, setting="split")]
    if hands > rules.max_hands:
        facts = {"count": hands, "most": rules.max_hands}
        return [Fault("illegal_split", "too_many", facts, path, "max_hands")]
    return []


def double_faults(banker_doubled: bool, rules: HouseRules) -> list[Fault]:
    if banker_doubled and not rules.banker_may_double:
        return [Fault("double_not_allowed", path=("banker_doubled",), setting="banker_may_double")]
    return []

"""Questions about one hand, from the facts that someone tells about it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from service.engine.actions import Hand, Permission, buy_range, permissions
from service.engine.cards import Cards, impossible_cards
from service.engine.hands import Role, Value, rule_on, value_of
from service.engine.house_rules import ONE, Amount, HouseRules
from service.engine.limits import buy_faults, split_faults, stake_faults
from service.engine.rulings import Fault, Ruling, refuse_any


class Valuation(NamedTuple):
    value: Value
    ruling: Ruling


class Choices(NamedTuple):
    hand: Hand
    permissions: dict[str, Permission]


def appraise(cards: Cards, rules: HouseRules, splits: int = 0, role: Role = "player") -> Valuation:
    value = _checked_value(cards, rules, splits, role)
    return Valuation(value, rule_on(value))


def choices(claim: Cards | int, rules: HouseRules, **facts: Any) -> Choices:
    """`facts` are those of `hand_in_play`."""
    hand = hand_in_play(claim, rules, **facts)
    return Choices(hand, permissions(hand, rules))


def hand_in_play(
    claim: Cards | int,
    rules: HouseRules,
    stake: Amount | None = None,
    buys: Sequence[Amount] = (),
    twisted: bool | None = None,
    splits: int = 0,
    role: Role = "player",
) -> Hand:
    """Fill in what was left unsaid, and refuse facts that cannot all be true."""
    value = _checked_value(claim, rules, splits, role)
    if stake is None:
        stake = min(max(ONE, rules.min_stake), rules.max_stake)
    refuse_any(_contradictions(value, len(buys), twisted, role, rules))
    refuse_any([*stake_faults(stake, rules, ()), *buy_faults(stake, buys, rules, ())])

    unlisted = value.most_drawn - len(buys) if value.cards else 0
    if twisted is None:
        assumed = unlisted > 0
        return Hand(value, stake, tuple(buys), assumed, splits, role, twist_assumed=assumed)
    if not twisted:
        for _ in range(unlisted):
            buys = (*buys, buy_range(stake, buys, rules)[1])
    return Hand(value, stake, tuple(buys), twisted, splits, role)


def _checked_value(claim: Cards | int, rules: HouseRules, splits: int, role: Role) -> Value:
    value = value_of(claim, rules, splits, role)
    if splits and role == "banker":
        refuse_any([Fault("invalid_value", "banker_splits", path=("splits",))])
    refuse_any(split_faults(splits + 1, rules, ("splits",)))
    refuse_any(impossible_cards([(("cards",), value.cards)], rules.packs))
    return value


def _contradictions(
    value: Value, buys: int, twisted: bool | None, role: Role, rules: HouseRules
) -> Iterator[Fault]:
    drawn = value.most_drawn
    all_bought = twisted is False and bool(value.cards) and drawn > buys
    if role == "banker" and (buys or all_bought):
        yield Fault("invalid_value", "banker_buys", path=("buys" if buys else "twisted",))
    elif buys > drawn:
        yield Fault("invalid_value", "buys_over_drawn", {"count": buys, "most": drawn}, ("buys",))
    elif twisted and buys == drawn:
        yield Fault("invalid_value", "nothing_twisted", path=("twisted",))
    elif all_bought and drawn > rules.max_buys:
        facts = {"count": drawn, "most": rules.max_buys}
        yield Fault("invalid_value", "all_bought", facts, ("twisted",))

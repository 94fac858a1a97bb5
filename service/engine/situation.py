"""Questions about one hand, from the facts that someone tells about it."""

from collections.abc import Iterator
from typing import NamedTuple

from service.engine.actions import Permission, Position, buy_range, permissions
from service.engine.banker import DEFAULT_STICKS_ON
from service.engine.cards import Cards, impossible_cards
from service.engine.hands import Claim, Hand, Role, evaluate
from service.engine.house_rules import ONE, Amount, HouseRules
from service.engine.limits import buy_faults, split_faults, stake_faults
from service.engine.rulings import Fault, Refusal, refuse_any


class Situation(NamedTuple):
    """A hand in play as someone tells it. None is what they left unsaid."""

    claim: Claim
    stake: Amount | None = None
    buys: tuple[Amount, ...] = ()
    twisted: bool | None = None
    splits: int = 0
    role: Role = "player"
    seen: Cards = ()  # other cards that cannot be drawn
    banker_sticks_on: int = DEFAULT_STICKS_ON


class Choices(NamedTuple):
    position: Position
    permissions: dict[str, Permission]


def appraise(told: Situation, rules: HouseRules) -> Hand:
    hand = evaluate(told.claim, rules, told.splits, told.role)
    if told.splits and told.role == "banker":
        raise Refusal(Fault("invalid_value", "banker_splits", path=("splits",)))
    refuse_any(split_faults(told.splits + 1, rules, ("splits",)))
    refuse_any(impossible_cards([(("cards",), hand.cards)], rules.packs))
    return hand


def choices(told: Situation, rules: HouseRules) -> Choices:
    position = _position(told, rules)
    return Choices(position, permissions(position, rules))


def _position(told: Situation, rules: HouseRules) -> Position:
    """Fill in what was left unsaid, and refuse facts that cannot all be true."""
    hand, buys = appraise(told, rules), told.buys
    stake = told.stake or min(max(ONE, rules.min_stake), rules.max_stake)
    refuse_any(_contradictions(told, hand, rules))
    refuse_any([*stake_faults(stake, rules, ()), *buy_faults(stake, buys, rules, ())])

    unlisted = hand.most_drawn - len(buys) if hand.cards else 0
    assumed = told.twisted is None and unlisted > 0
    if told.twisted is False:
        for _ in range(unlisted):
            buys = (*buys, buy_range(stake, buys, rules)[1])
    return Position(hand, stake, buys, told.twisted or assumed, told.splits, told.role, assumed)


def _contradictions(told: Situation, hand: Hand, rules: HouseRules) -> Iterator[Fault]:
    drawn, buys = hand.most_drawn, len(told.buys)
    all_bought = told.twisted is False and bool(hand.cards) and drawn > buys
    if told.role == "banker" and (buys or all_bought):
        yield Fault("invalid_value", "banker_buys", path=("buys" if buys else "twisted",))
    elif buys > drawn:
        yield Fault("invalid_value", "buys_over_drawn", {"count": buys, "most": drawn}, ("buys",))
    elif told.twisted and buys == drawn:
        yield Fault("invalid_value", "nothing_twisted", path=("twisted",))
    elif all_bought and drawn > rules.max_buys:
        facts = {"count": drawn, "most": rules.max_buys}
        yield Fault("invalid_value", "all_bought", facts, ("twisted",))

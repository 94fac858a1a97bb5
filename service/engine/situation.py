"""Questions about one hand, from the facts that someone tells about it."""

from collections.abc import Iterator
from typing import NamedTuple

from service.engine.actions import Permission, Position, buy_range, permissions
from service.engine.amounts import ONE, Amount
from service.engine.assumptions import assumption, totals_assumed
from service.engine.banker import DEFAULT_STICKS_ON
from service.engine.cards import Cards, impossible_cards
from service.engine.checker import check_draws
from service.engine.hands import Claim, Hand
from service.engine.holdings import Holding, ToldHand, hold, mistold
from service.engine.house_rules import HouseRules
from service.engine.limits import buy_faults, split_faults, stake_faults
from service.engine.notes import Note, doubts_among
from service.engine.opponents import Opponent
from service.engine.people import THIS_HAND, Role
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
    banker_doubled: bool = False
    against: tuple[Opponent, ...] = ()  # of a banker
    purse: Amount | None = None  # the most that chips allow to be added to the stake

    @property
    def cannot_be_drawn(self) -> Cards:
        return (*self.seen, *[card for each in self.against for card in each.face_up])


class Appraisal(NamedTuple):
    hand: Hand
    notes: list[Note]


class Choices(NamedTuple):
    position: Position
    permissions: dict[str, Permission]
    notes: list[Note]


def default_stake(rules: HouseRules) -> Amount:
    return rules.stakes.nearest(ONE)


def appraise(told: Situation, rules: HouseRules) -> Appraisal:
    holding = holding_in(told, rules)
    return Appraisal(holding.hand, doubts_among(check_draws([holding], [holding], rules)))


def choices(told: Situation, rules: HouseRules) -> Choices:
    holding = holding_in(told, rules)
    position = _position(told, holding.hand, rules)
    holding = holding._replace(told=holding.told._replace(buys=position.buys))
    notes = [*doubts_among(check_draws([holding], [holding], rules)), *totals_assumed([holding])]
    if position.twisted and told.twisted is None and told.role == "player":
        notes.append(assumption("twist_assumed", [holding]))
    return Choices(position, permissions(position, rules), notes)


def holding_in(told: Situation, rules: HouseRules) -> Holding:
    holding = hold(THIS_HAND, (), ToldHand(told.claim), rules, told.splits, told.role)
    refuse_any(mistold([holding]))
    if told.splits and told.role == "banker":
        raise Refusal(Fault("invalid_value", "banker_splits", path=("splits",)))
    refuse_any(split_faults(told.splits + 1, rules, ("splits",)))
    refuse_any(impossible_cards([(holding.cards_path, holding.hand.cards)], rules.packs))
    return holding


def _position(told: Situation, hand: Hand, rules: HouseRules) -> Position:
    """Fill in what was left unsaid, and refuse facts that cannot all be true."""
    stake, buys = told.stake or default_stake(rules), told.buys
    refuse_any(_contradictions(told, hand, rules))
    refuse_any([*stake_faults(stake, rules, ()), *buy_faults(stake, buys, rules, ())])

    unlisted = hand.most_drawn - len(buys) if hand.cards else 0
    if told.twisted is False:
        for _ in range(unlisted):
            buys = (*buys, buy_range(stake, buys, rules).most)
    twisted = unlisted > 0 if told.twisted is None else told.twisted
    return Position(hand, stake, buys, twisted, told.splits, told.role)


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
        yield Fault("invalid_value", "all_bought", facts, ("twisted",), "max_buys")

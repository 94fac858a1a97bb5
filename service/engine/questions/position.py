"""Questions about one hand, from the facts that someone tells about it."""

from collections.abc import Iterator
from typing import NamedTuple

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.cards import Card, Cards, impossible_cards
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.people import THIS_HAND, Role
from service.engine.basics.rulings import Fault, Refusal, field_fault, refuse_any
from service.engine.checks.limits import buy_faults, most_buys, split_faults, stake_faults
from service.engine.checks.seats import check_draws
from service.engine.questions.opponents import Opponent
from service.engine.rules.actions import (
    Permission,
    Position,
    buy_range,
    is_split_ace,
    permissions,
)
from service.engine.rules.banker import DEFAULT_STICKS_ON
from service.engine.rules.hands import Claim, Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT
from service.engine.showdown.assumptions import assumption, totals_assumed
from service.engine.showdown.holdings import Holding, ReportedHand, hold, report_faults


class ReportedPosition(NamedTuple):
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
    budget: Amount | None = None  # the most that chips allow to be added to the stake
    banker_shows: Card | None = None
    burnt: bool = False

    @property
    def cannot_be_drawn(self) -> Cards:
        return (*self.seen, *self.shown, *[card for each in self.against for card in each.face_up])

    @property
    def shown(self) -> Cards:
        return (self.banker_shows,) if self.banker_shows else ()


class Valuation(NamedTuple):
    hand: Hand
    notes: list[Note]


class Choices(NamedTuple):
    position: Position
    permissions: dict[str, Permission]
    notes: list[Note]


def default_stake(rules: HouseRules) -> Amount:
    return rules.stakes.nearest(ONE)


def value_hand(told: ReportedPosition, rules: HouseRules) -> Valuation:
    """Value one hand, with a doubt if no legal play could have made it."""
    holding = holding_in(told, rules)
    return Valuation(holding.hand, doubts_among(check_draws([holding], [holding], rules)))


def choices(told: ReportedPosition, rules: HouseRules) -> Choices:
    """Say what a hand may do next, with a note for each fact that had to be assumed."""
    holding = holding_in(told, rules)
    position = _position(told, holding.hand, rules)
    holding = holding._replace(reported=holding.reported._replace(buys=position.buys))
    notes = [*doubts_among(check_draws([holding], [holding], rules)), *totals_assumed([holding])]
    if position.twisted and told.twisted is None and told.role == "player":
        notes.append(assumption("twist_assumed", [holding]))
    if _order_counts(position, rules):
        facts = {"cards": position.hand.cards[:1]}
        notes.append(Note("hand_assumed", "split_card", facts, holding.cards_path, "split_aces"))
    return Choices(position, permissions(position, rules), notes)


def holding_in(told: ReportedPosition, rules: HouseRules) -> Holding:
    holding = hold(THIS_HAND, (), ReportedHand(told.claim), rules, told.splits, told.role)
    refuse_any(report_faults([holding], rules))
    if told.splits and told.role == "banker":
        raise Refusal(field_fault("banker_splits", "splits"))
    refuse_any(split_faults(told.splits + 1, rules, ("splits",)))
    refuse_any(impossible_cards([(holding.cards_path, holding.hand.cards)], rules.packs))
    return holding


def _position(told: ReportedPosition, hand: Hand, rules: HouseRules) -> Position:
    """Fill in what was left unsaid, and refuse facts that cannot all be true."""
    stake = told.stake or default_stake(rules)
    buys = told.buys
    refuse_any(_contradictions(told, hand, rules))
    refuse_any([*stake_faults(stake, rules, ()), *buy_faults(stake, buys, told.splits, rules, ())])

    unlisted = hand.most_drawn - len(buys) if hand.cards else 0
    if told.twisted is False:
        for _ in range(unlisted):
            buys = (*buys, buy_range(stake, buys, rules).most)
    twisted = unlisted > 0 if told.twisted is None else told.twisted
    undrawn = not (buys or twisted or hand.has_drawn)
    split_ace = undrawn and is_split_ace(hand.cards, told.splits, told.burnt, rules)
    return Position(
        hand,
        stake,
        buys,
        twisted,
        splits=told.splits,
        role=told.role,
        split_ace=split_ace,
        burnt=told.burnt,
        banker_shows=told.banker_shows,
    )


def _order_counts(position: Position, rules: HouseRules) -> bool:
    """Whether it matters which of two cards was the pair's."""
    if not position.splits or position.burnt or rules.split == "aces":
        return False
    cards = position.hand.cards
    aces = [card for card in cards if card.rank == "A"]
    return rules.limits_split_aces and len(cards) == DEALT and len(aces) == 1


def _contradictions(told: ReportedPosition, hand: Hand, rules: HouseRules) -> Iterator[Fault]:
    drawn = hand.most_drawn
    buys = len(told.buys)
    most, limit = most_buys(told.splits, rules)
    all_bought = told.twisted is False and bool(hand.cards) and drawn > buys
    if told.banker_shows and told.role == "banker":
        yield field_fault("role_lacks_banker_shows", "banker_shows")
    elif told.banker_shows and not rules.face_up:
        yield field_fault("nothing_shown", "banker_shows", "dealing")
    if told.burnt and told.role == "banker":
        yield field_fault("banker_burns", "burnt")
    elif told.burnt and not rules.offers("burn"):
        yield field_fault("nothing_burnt", "burnt", "burn")
    if told.role == "banker" and (buys or all_bought):
        yield field_fault("banker_buys", "buys" if buys else "twisted")
    elif buys > drawn:
        yield Fault("invalid_value", "buys_over_drawn", {"count": buys, "most": drawn}, ("buys",))
    elif told.twisted and buys == drawn:
        yield Fault("invalid_value", "nothing_twisted", path=("twisted",))
    elif all_bought and drawn > most:
        yield Fault(
            "invalid_value", "all_bought", {"count": drawn, "most": most}, ("twisted",), limit
        )

"""The best move in a position."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Cards, impossible_cards
from service.engine.basics.notes import Note
from service.engine.basics.rulings import Fault, Path, Refusal, Ruling, field_fault, refuse_any
from service.engine.checks.limits import double_faults, most_buys
from service.engine.odds.for_banker import bankers_prospects
from service.engine.odds.for_player import players_prospects
from service.engine.odds.hard_hands import hard_hands
from service.engine.odds.options import Option, Prospects, StickChances, best_first
from service.engine.questions.opponents import Opponent, opponent_faults, opponent_notes
from service.engine.questions.position import ReportedPosition, choices, holding_in
from service.engine.rules.actions import Permission, Position, buy_range, hand_over
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT


class Advice(NamedTuple):
    told: ReportedPosition
    position: Position
    rules: HouseRules
    notes: list[Note]
    options: list[Option]  # best first
    bust_chance: float | None = None
    stick: StickChances | None = None

    @property
    def is_on_insurance(self) -> bool:
        return any(option.action == "decline" for option in self.options)

    @property
    def staked(self) -> Amount:
        """What is staked on the player's hand, or on all the hands against the banker."""
        return sum([each.staked for each in self.told.against]) or self.position.staked

    @property
    def scale(self) -> Amount:
        """The stake that the figures are in proportion to."""
        return self.staked if self.told.against else self.position.stake


def advise(told: ReportedPosition, rules: HouseRules) -> Advice:
    """Work out what each legal move of a player or a banker brings on average, best first.

    >>> from service.engine.basics.cards import CARDS
    >>> advice = advise(ReportedPosition((CARDS["10"], CARDS["6"])), HouseRules())
    >>> [(option.action, round(option.expected_net, 2)) for option in advice.options]
    [('stick', -0.44), ('twist', -0.55), ('buy', -1.1), ('buy', -1.65)]
    """
    position, permitted, notes_on_hand = choices(told, rules)
    _refuse_faults(told, position, rules)
    notes_on_others = list(opponent_notes(told.against, rules))
    if told.role == "banker" and not told.against:
        two_cards_face_down = Opponent((None,) * DEALT, position.stake)
        told = told._replace(against=(two_cards_face_down,))
        notes_on_others = [Note("hand_assumed", "against", path=("against",))]
    advice = Advice(told, position, rules, notes_on_hand + notes_on_others, options=[])
    if hand_over(position, rules):
        return advice

    budget = told.budget
    chips_suffice = budget is None or budget >= _most_to_add(position, permitted, rules)
    affordable = {action: _within_budget(each, budget) for action, each in permitted.items()}
    if position.hand.cards:
        prospects = _prospects(position, affordable, told, rules)
    else:
        prospects, assumed = _prospects_of_total(position, affordable, told, rules)
        advice = advice._replace(notes=[assumed, *notes_on_others])

    options = prospects.options
    if not (position.hand.cards and chips_suffice):
        options = [option._replace(exact=False) for option in options]
    return advice._replace(
        options=best_first(options, advice.scale),
        bust_chance=prospects.bust_chance,
        stick=prospects.stick,
    )


def _refuse_faults(told: ReportedPosition, position: Position, rules: HouseRules) -> None:
    refuse_any(double_faults(told.banker_doubled, rules))
    if rules.face_up and told.role == "player" and not told.banker_shows:
        raise Refusal(field_fault("banker_shows", "banker_shows", code="missing_field"))
    if told.against:
        refuse_any(opponent_faults(told.against, holding_in(told, rules), rules))
    known_cards: list[tuple[Path, Cards]] = [((), position.hand.cards)]
    for index, opponent in enumerate(told.against):
        known_cards.append((("against", index, "cards"), opponent.face_up))
    known_cards.append((("banker_shows",), told.shown))
    known_cards.append((("seen",), told.seen))
    refuse_any(impossible_cards(known_cards, rules.packs))


def _prospects(
    position: Position,
    permitted: Mapping[str, Permission],
    told: ReportedPosition,
    rules: HouseRules,
) -> Prospects:
    if told.role == "banker":
        return bankers_prospects(position, permitted, told, rules)
    return players_prospects(position, permitted, told, rules)


def _prospects_of_total(
    position: Position,
    permitted: Mapping[str, Permission],
    told: ReportedPosition,
    rules: HouseRules,
) -> tuple[Prospects, Note]:
    """The mean prospects of the hands that make a hard total, and a note that says so."""
    ways = hard_hands(position, told.cannot_be_drawn, rules)
    if not ways:
        raise Refusal(Fault("too_few_cards", "total", {"total": position.total}, ("total",)))
    hands = list(ways)
    by_hand = [_prospects(position._replace(hand=hand), permitted, told, rules) for hand in hands]
    facts = {"total": position.total, "count": len(hands[0].cards)}
    return _mean(by_hand, list(ways.values())), Note("hand_assumed", "", facts, ("total",))


def _mean(by_hand: Sequence[Prospects], weights: Sequence[int]) -> Prospects:
    """The weighted mean of the prospects of hands that have the same moves in the same order."""

    def mean(figures: Sequence[float]) -> float:
        return float(np.average(figures, weights=weights))

    options = []
    for place, option in enumerate(by_hand[0].options):
        net = mean([each.options[place].expected_net for each in by_hand])
        options.append(Option(option.action, option.amount, net))
    bust_chance = mean([each.bust_chance for each in by_hand])
    sticks = [each.stick for each in by_hand if each.stick]
    if not sticks:
        return Prospects(options, bust_chance, stick=None)
    stick = StickChances(
        win=mean([each.win for each in sticks]),
        push=mean([each.push for each in sticks]),
        lose=mean([each.lose for each in sticks]),
    )
    return Prospects(options, bust_chance, stick)


def _within_budget(permission: Permission, budget: Amount | None) -> Permission:
    """The permission with its price cut to the budget, or a refusal if even the least is more."""
    if budget is None or not permission.price:
        return permission
    price = permission.price.up_to(budget)
    if price is None:
        return Permission(Ruling("cannot_cover", "deal"))
    return permission._replace(price=price)


def _most_to_add(
    position: Position, permitted: Mapping[str, Permission], rules: HouseRules
) -> Amount:
    """What best play may add to the stake, by a split or by every buy that is left."""
    buys = list(position.buys)
    if permitted["buy"].allowed:
        while len(buys) < most_buys(position.splits, rules).most:
            buys.append(buy_range(position.stake, buys, rules).most)
    by_buying = sum(buys) - sum(position.buys)
    by_splitting = position.stake if permitted["split"].allowed else 0
    return max(by_buying, by_splitting)

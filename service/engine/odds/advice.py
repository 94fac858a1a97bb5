"""The best move in a position."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import impossible_cards
from service.engine.basics.notes import Note
from service.engine.basics.rulings import Fault, Path, Refusal, Ruling, refuse_any
from service.engine.checks.limits import double_faults, most_buys
from service.engine.odds.for_banker import bankers_prospects
from service.engine.odds.for_player import players_prospects
from service.engine.odds.hard_hands import hard_hands
from service.engine.odds.options import Option, Prospects, StickChances, best_first
from service.engine.questions.opponents import Opponent, opponent_faults, opponent_notes
from service.engine.questions.situation import Situation, choices, holding_in
from service.engine.rules.actions import Permission, Position, buy_range, hand_over
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT


class Advice(NamedTuple):
    situation: Situation
    position: Position
    rules: HouseRules
    notes: list[Note]
    options: list[Option]  # best first
    bust_chance: float | None = None
    stick: StickChances | None = None

    @property
    def staked(self) -> Amount:
        """On the player's hand, or on all that stand against the banker."""
        return sum([each.staked for each in self.situation.against]) or self.position.staked

    @property
    def scale(self) -> Amount:
        """The stake that the figures are in proportion to."""
        return self.staked if self.situation.against else self.position.stake


def advise(situation: Situation, rules: HouseRules) -> Advice:
    position, permitted, notes = choices(situation, rules)
    cards = position.hand.cards
    _refuse_faults(situation, position, rules)
    of_others = [*opponent_notes(situation.against, rules)]
    if situation.role == "banker" and not situation.against:
        situation = situation._replace(against=(Opponent((None,) * DEALT, position.stake),))
        of_others = [Note("hand_assumed", "against", path=("against",))]
    advice = Advice(situation, position, rules, [*notes, *of_others], [])
    if hand_over(position, rules):
        return advice

    short = situation.budget is not None and situation.budget < _most_to_add(
        position, permitted, rules
    )
    permitted = {action: _affordable(each, situation.budget) for action, each in permitted.items()}
    if cards:
        options, bust_chance, stick = _prospects(position, permitted, situation, rules)
    else:
        (options, bust_chance, stick), assumed = _on_average(position, permitted, situation, rules)
        advice = advice._replace(notes=[assumed, *of_others])
    if short or not cards:
        options = [option._replace(exact=False) for option in options]
    options = best_first(options, advice.scale)
    return advice._replace(options=options, bust_chance=bust_chance, stick=stick)


def _refuse_faults(situation: Situation, position: Position, rules: HouseRules) -> None:
    refuse_any(double_faults(situation.banker_doubled, rules))
    if rules.face_up and situation.role == "player" and not situation.banker_shows:
        facts = {"fields": ["banker_shows"]}
        raise Refusal(Fault("missing_field", "banker_shows", facts, ("banker_shows",)))
    if situation.against:
        refuse_any(opponent_faults(situation.against, holding_in(situation, rules), rules))
    own: Path = ()
    others = [(("against", at, "cards"), each.face_up) for at, each in enumerate(situation.against)]
    groups = [
        (own, position.hand.cards),
        *others,
        (("banker_shows",), situation.shown),
        (("seen",), situation.seen),
    ]
    refuse_any(impossible_cards(groups, rules.packs))


def _prospects(
    position: Position, permitted: Mapping[str, Permission], situation: Situation, rules: HouseRules
) -> Prospects:
    of_role = bankers_prospects if situation.role == "banker" else players_prospects
    return of_role(position, permitted, situation, rules)


def _on_average(
    position: Position, permitted: Mapping[str, Permission], situation: Situation, rules: HouseRules
) -> tuple[Prospects, Note]:
    """Over the hands that make a hard total, each by its chance."""
    ways = hard_hands(position, situation.cannot_be_drawn, rules)
    if not ways:
        raise Refusal(Fault("too_few_cards", "total", {"total": position.total}, ("total",)))
    each = [_prospects(position._replace(hand=hand), permitted, situation, rules) for hand in ways]

    def mean(figures: Sequence[float]) -> float:
        return float(np.average(figures, weights=[*ways.values()]))

    nets = [{option[:2]: option.expected_net for option in one.options} for one in each]
    options = [Option(*move, mean([net[move] for net in nets])) for move in nets[0]]
    sticks = [one.stick for one in each if one.stick]
    stick = StickChances(*map(mean, zip(*sticks, strict=True))) if sticks else None
    facts = {"total": position.total, "count": len(next(iter(ways)).cards)}
    assumed = Note("hand_assumed", "", facts, ("total",))
    return Prospects(options, mean([one.bust_chance for one in each]), stick), assumed


def _affordable(permission: Permission, budget: Amount | None) -> Permission:
    if budget is None or not permission.price:
        return permission
    price = permission.price.up_to(budget)
    return permission._replace(price=price) if price else Permission(Ruling("cannot_cover", "deal"))


def _most_to_add(
    position: Position, permitted: Mapping[str, Permission], rules: HouseRules
) -> Amount:
    """What best play may add to the stake, by a split or by every buy that is left."""
    buys = [*position.buys]
    while permitted["buy"].allowed and len(buys) < most_buys(position.splits, rules).most:
        buys.append(buy_range(position.stake, buys, rules).most)
    return max(sum(buys[len(position.buys) :]), position.stake if permitted["split"].allowed else 0)

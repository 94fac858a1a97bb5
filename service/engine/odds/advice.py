"""The best move in a position."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from service.engine.actions import Permission, Position, buy_range
from service.engine.amounts import Amount
from service.engine.cards import impossible_cards
from service.engine.house_rules import HouseRules
from service.engine.kinds import DEALT
from service.engine.limits import double_faults
from service.engine.notes import Note
from service.engine.odds.for_banker import bankers_prospects
from service.engine.odds.for_player import players_prospects
from service.engine.odds.hard_hands import hard_hands
from service.engine.odds.options import Option, Prospects, StickChances, best_first
from service.engine.opponents import Opponent, opponent_faults, opponent_notes
from service.engine.rulings import Fault, Path, Refusal, Ruling, refuse_any
from service.engine.situation import Situation, choices, holding_in


class Advice(NamedTuple):
    told: Situation
    position: Position
    rules: HouseRules
    notes: list[Note]
    options: list[Option]  # best first
    bust_chance: float | None = None
    stick: StickChances | None = None

    @property
    def staked(self) -> Amount:
        """On the player's hand, or on all that stand against the banker."""
        return sum([each.staked for each in self.told.against]) or self.position.staked


def advise(told: Situation, rules: HouseRules) -> Advice:
    position, permitted, notes = choices(told, rules)
    cards = position.hand.cards
    _refuse_faults(told, position, rules)
    of_others = [*opponent_notes(told.against, rules)]
    if told.role == "banker" and not told.against:
        told = told._replace(against=(Opponent((None,) * DEALT, position.stake),))
        of_others = [Note("hand_assumed", "against", path=("against",))]
    advice = Advice(told, position, rules, [*notes, *of_others], [])
    if position.hand.kind.ends_hand:
        return advice

    short = told.purse is not None and told.purse < _most_to_add(position, permitted, rules)
    permitted = {action: _affordable(each, told.purse) for action, each in permitted.items()}
    if cards:
        options, bust_chance, stick = _prospects(position, permitted, told, rules)
    else:
        (options, bust_chance, stick), assumed = _on_average(position, permitted, told, rules)
        advice = advice._replace(notes=[assumed, *of_others])
    if short or not cards:
        options = [option._replace(exact=False) for option in options]
    scale = advice.staked if told.against else position.stake
    return advice._replace(options=best_first(options, scale), bust_chance=bust_chance, stick=stick)


def _refuse_faults(told: Situation, position: Position, rules: HouseRules) -> None:
    refuse_any(double_faults(told.banker_doubled, rules))
    if told.against:
        refuse_any(opponent_faults(told.against, holding_in(told, rules), rules))
    own: Path = ()
    others = [(("against", at, "cards"), each.face_up) for at, each in enumerate(told.against)]
    groups = [(own, position.hand.cards), *others, (("seen",), told.seen)]
    refuse_any(impossible_cards(groups, rules.packs))


def _prospects(
    position: Position, permitted: Mapping[str, Permission], told: Situation, rules: HouseRules
) -> Prospects:
    of_role = bankers_prospects if told.role == "banker" else players_prospects
    return of_role(position, permitted, told, rules)


def _on_average(
    position: Position, permitted: Mapping[str, Permission], told: Situation, rules: HouseRules
) -> tuple[Prospects, Note]:
    """Over the hands that make a hard total, each by its chance."""
    ways = hard_hands(position, told.cannot_be_drawn, rules)
    if not ways:
        raise Refusal(Fault("too_few_cards", "total", {"total": position.total}, ("total",)))
    each = [_prospects(position._replace(hand=hand), permitted, told, rules) for hand in ways]

    def mean(figures: Sequence[float]) -> float:
        return float(np.average(figures, weights=[*ways.values()]))

    nets = [{option[:2]: option.expected_net for option in one.options} for one in each]
    options = [Option(*move, mean([net[move] for net in nets])) for move in nets[0]]
    sticks = [one.stick for one in each if one.stick]
    stick = StickChances(*map(mean, zip(*sticks, strict=True))) if sticks else None
    facts = {"total": position.total, "count": len(next(iter(ways)).cards)}
    assumed = Note("hand_assumed", "", facts, ("total",))
    return Prospects(options, mean([one.bust_chance for one in each]), stick), assumed


def _affordable(permission: Permission, purse: Amount | None) -> Permission:
    if purse is None or not permission.price:
        return permission
    price = permission.price.up_to(purse)
    return permission._replace(price=price) if price else Permission(Ruling("cannot_cover", "deal"))


def _most_to_add(
    position: Position, permitted: Mapping[str, Permission], rules: HouseRules
) -> Amount:
    """What best play may add to the stake, by a split or by every buy that is left."""
    buys = [*position.buys]
    while permitted["buy"].allowed and len(buys) < rules.max_buys:
        buys.append(buy_range(position.stake, buys, rules).most)
    return max(sum(buys[len(position.buys) :]), position.stake if permitted["split"].allowed else 0)

"""Shoot Pontoon: a second bet on a hand, at even money, against the banker's kitty."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.engine.amounts import LARGEST_AMOUNT, Amount, Limits, narrowed
from service.engine.holdings import Holding
from service.engine.house_rules import HouseRules
from service.engine.kinds import Kind
from service.engine.rulings import Fault


class Kitty(NamedTuple):
    before: Amount
    after: Amount


def room_taken(shoot: Amount, kind: Kind) -> Amount:
    """An open shoot takes room in the kitty. A bust hand's joins it, and so makes room."""
    return -shoot if kind is Kind.BUST else shoot


def shoot_range(room: Amount, earlier: Amount, rules: HouseRules) -> Limits | None:
    """What may be added to the `earlier` shoot on a hand, if anything."""
    limits = narrowed(1, min(room, LARGEST_AMOUNT - earlier), rules.stake_step)
    return limits if limits.least <= limits.most else None


def kitty_faults(kitty: Amount, rules: HouseRules) -> list[Fault]:
    if kitty and not rules.shoot:
        return [Fault("shoot_not_allowed", "kitty", path=("kitty",), setting="shoot")]
    return []


def shoot_faults(kitty: Amount, hands: Sequence[Holding], rules: HouseRules) -> Iterator[Fault]:
    """A finished deal does not say when each shoot was made, so they are taken in seat order."""
    room = kitty
    for each in hands:
        if shoot := each.told.shoot:
            path = (*each.path, "shoot")
            facts = {"amount": shoot, "max": room, "step": rules.stake_step}
            if not rules.shoot:
                yield Fault("shoot_not_allowed", path=path, setting="shoot")
            elif shoot % rules.stake_step:
                yield Fault("shoot_outside_limits", "step", facts, path, "stake_step")
            elif shoot > room:
                yield Fault("shoot_outside_limits", "" if kitty else "no_kitty", facts, path)
                continue  # it takes no room, so that the later ones are judged fairly
            room -= room_taken(shoot, each.hand.kind)

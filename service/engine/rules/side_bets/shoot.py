"""Shoot Pontoon: a second bet on a hand, at even money, against the banker's kitty."""

from collections.abc import Iterator, Sequence
from typing import Final

from service.engine.basics.amounts import LARGEST_AMOUNT, Amount, Limits, narrowed
from service.engine.basics.rulings import Fault, Ruling
from service.engine.rules.actions import DRAWS
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.rules.side_bets.base import Bet, SideBet

_EVEN_MONEY: Final = {"win": 1, "push": 0, "lose": -1}


def kitty_faults(kitty: Amount, rules: HouseRules) -> list[Fault]:
    if kitty and not rules.has_kitty:
        return [Fault("shoot_not_allowed", "kitty", path=("kitty",), setting="shoot")]
    return []


def _room_taken(shoot: Bet) -> Amount:
    """An open shoot takes room in the kitty. A bust hand's joins it, and so makes room."""
    return -shoot.amount if shoot.hand.kind is Kind.BUST else shoot.amount


def _offer(
    action: str, own: Bet, shoots: Sequence[Bet], kitty: Amount, rules: HouseRules
) -> Limits | Ruling:
    fourth_card = action in DRAWS and len(own.hand.cards) == 3
    if not (action in ("bet", "split") or fourth_card):
        return Ruling("shoot_not_allowed", "shoot", None, "move")
    earlier = 0 if action == "split" else own.amount  # that one goes on the new hand
    room = min(kitty - sum(map(_room_taken, shoots)), LARGEST_AMOUNT - earlier)
    limits = narrowed(1, room, rules.stake_step)
    if limits.least > limits.most:
        return Ruling("shoot_outside_limits", "shoot", "shoot", "no_room")
    return limits


def _faults(shoots: Sequence[Bet], kitty: Amount, rules: HouseRules) -> Iterator[Fault]:
    """A finished deal does not say when each shoot was made, so they are taken in seat order."""
    room = kitty
    for shoot in shoots:
        facts = {"amount": shoot.amount, "max": room, "step": rules.stake_step}
        if shoot.amount % rules.stake_step:
            yield Fault("shoot_outside_limits", "step", facts, shoot.path, "stake_step")
        elif shoot.amount > room:
            yield Fault("shoot_outside_limits", "" if kitty else "no_kitty", facts, shoot.path)
            continue  # it takes no room, so that the later ones are judged fairly
        room -= _room_taken(shoot)


SHOOT: Final = SideBet(
    lambda verdict: _EVEN_MONEY[verdict.outcome], _faults, _offer, against_kitty=True
)

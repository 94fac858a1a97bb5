"""Shoot Pontoon: a second bet on a hand, at even money, against the banker's kitty."""

from collections.abc import Iterator, Sequence
from typing import Final

from service.engine.basics.amounts import LARGEST_AMOUNT, Amount, Limits, narrowed
from service.engine.basics.rulings import Fault, Ruling
from service.engine.rules.actions import DRAWS
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.rules.side_bets.base import Bet, SideBet

_EVEN_MONEY: Final = {"win": 1, "push": 0, "lose": -1}
_WITH_CARD: Final = 4  # a shoot may go with the draw that brings a hand to so many cards
_WITH_THE_STAKES: Final = -1  # before the first turn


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
    fourth_card = action in DRAWS and len(own.hand.cards) + 1 == _WITH_CARD
    if not (action in ("bet", "split") or fourth_card):
        return Ruling("shoot_not_allowed", "shoot", None, "move")
    earlier = 0 if action == "split" else own.amount  # that one goes on the new hand
    room = min(kitty - sum(map(_room_taken, shoots)), LARGEST_AMOUNT - earlier)
    limits = narrowed(1, room, rules.stake_step)
    if limits.least > limits.most:
        return Ruling("shoot_outside_limits", "shoot", "shoot", "no_room")
    return limits


def _faults(shoots: Sequence[Bet], kitty: Amount, rules: HouseRules) -> list[Fault]:
    return [*_beyond_the_kitty(shoots, kitty, rules)] or _made_too_soon(shoots, kitty)


def _beyond_the_kitty(shoots: Sequence[Bet], kitty: Amount, rules: HouseRules) -> Iterator[Fault]:
    """The shoots that would not fit even if each were made on its hand's own turn."""
    room = kitty
    for shoot in shoots:
        facts = {"amount": shoot.amount, "max": room, "step": rules.stake_step}
        if shoot.amount % rules.stake_step:
            yield Fault("shoot_outside_limits", "step", facts, shoot.path, "stake_step")
        elif shoot.amount > room:
            yield Fault("shoot_outside_limits", "" if kitty else "no_kitty", facts, shoot.path)
            continue  # it takes no room, so that the later ones are judged fairly
        room -= _room_taken(shoot)


def _made_too_soon(shoots: Sequence[Bet], kitty: Amount) -> list[Fault]:
    """The first shoot that needs the room of a hand that had not yet gone bust."""
    made: list[Bet] = []
    for shoot in sorted(shoots, key=_last_chance):
        now = _last_chance(shoot)
        room = kitty - sum([_room_taken(it) if it.turn < now else it.amount for it in made])
        if shoot.amount > room:
            facts = {"amount": shoot.amount, "max": room}
            return [Fault("shoot_outside_limits", "too_soon", facts, shoot.path)]
        made.append(shoot)
    return []


def _last_chance(shoot: Bet) -> int:
    """The latest turn on which it can have been made. A finished deal does not say when it was."""
    if DEALT + shoot.hand.most_drawn >= _WITH_CARD:
        return shoot.turn
    return shoot.turn - 1 if shoot.split_off else _WITH_THE_STAKES


SHOOT: Final = SideBet(
    lambda verdict: _EVEN_MONEY[verdict.outcome], _faults, _offer, against_kitty=True
)

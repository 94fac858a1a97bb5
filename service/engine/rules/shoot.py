"""Shoot Pontoon: a second bet on a hand, at even money, against the banker's kitty."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from service.engine.basics.amounts import LARGEST_AMOUNT, Amount, Limits, narrowed
from service.engine.basics.rulings import Fault, Path, Ruling
from service.engine.rules.actions import DRAWS
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.rules.payment import Verdict

_EVEN_MONEY: Final = {"win": 1, "push": 0, "lose": -1}
_WITH_CARD: Final = 4  # a shoot may go with the draw that brings a hand to so many cards
_WITH_THE_STAKES: Final = -1  # the turn on which the bets are placed, before any hand plays


class Shoot(NamedTuple):
    """All that is shot on one hand."""

    amount: Amount
    hand: Hand
    path: Path = ()
    turn: int = 0  # the hand's place in the order of play, in a finished deal
    split_off: bool = False  # whether it is the new hand of a split


def shoot_net(amount: Amount, verdict: Verdict) -> Amount:
    """What a shoot wins from the kitty, or loses to it as a negative amount."""
    return amount * _EVEN_MONEY[verdict.outcome]


def shoot_offer(
    action: str, own: Shoot, on_the_table: Sequence[Shoot], kitty: Amount, rules: HouseRules
) -> Limits | Ruling:
    """What may be added to a hand's own shoot with an action, or why nothing may."""
    brings_fourth_card = action in DRAWS and len(own.hand.cards) + 1 == _WITH_CARD
    if not (action in ("bet", "split") or brings_fourth_card):
        return Ruling("shoot_not_allowed", "shoot", case="move")
    already_shot = 0 if action == "split" else own.amount  # a split's shoot goes on the new hand
    room = kitty - sum(_room_taken(shoot) for shoot in on_the_table)
    limits = narrowed(1, min(room, LARGEST_AMOUNT - already_shot), rules.stake_step)
    if limits.least > limits.most:
        return Ruling("shoot_outside_limits", "shoot", "shoot", "no_room")
    return limits


def shoot_faults(shoots: Sequence[Shoot], kitty: Amount, rules: HouseRules) -> list[Fault]:
    """What is wrong with the shoots of a finished deal, which are given in seat order."""
    if not rules.shoot:
        return [Fault("shoot_not_allowed", path=shoot.path, setting="shoot") for shoot in shoots]
    return list(_beyond_the_kitty(shoots, kitty, rules)) or _made_too_soon(shoots, kitty)


def kitty_faults(kitty: Amount, rules: HouseRules) -> list[Fault]:
    if kitty and not rules.shoot:
        return [Fault("shoot_not_allowed", "kitty", path=("kitty",), setting="shoot")]
    return []


def _room_taken(shoot: Shoot) -> Amount:
    """An open shoot takes room in the kitty. A bust hand's shoot joins the kitty and makes room."""
    return -shoot.amount if shoot.hand.kind is Kind.BUST else shoot.amount


def _beyond_the_kitty(shoots: Sequence[Shoot], kitty: Amount, rules: HouseRules) -> Iterator[Fault]:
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


def _made_too_soon(shoots: Sequence[Shoot], kitty: Amount) -> list[Fault]:
    """The first shoot that needs the room of a hand that had not yet gone bust."""
    made: list[Shoot] = []
    for shoot in sorted(shoots, key=_last_chance):
        now = _last_chance(shoot)
        room = kitty
        for earlier in made:
            has_played = earlier.turn < now
            room -= _room_taken(earlier) if has_played else earlier.amount
        if shoot.amount > room:
            facts = {"amount": shoot.amount, "max": room}
            return [Fault("shoot_outside_limits", "too_soon", facts, shoot.path)]
        made.append(shoot)
    return []


def _last_chance(shoot: Shoot) -> int:
    """The latest turn on which a shoot can have been made, as a finished deal does not say."""
    if DEALT + shoot.hand.most_drawn >= _WITH_CARD:
        return shoot.turn
    return shoot.turn - 1 if shoot.split_off else _WITH_THE_STAKES

"""A finished deal as someone tells it, and the same deal with its hands valued."""

from dataclasses import dataclass
from typing import NamedTuple

from service.engine.hands import Claim, Value, value_of
from service.engine.house_rules import Amount, HouseRules


@dataclass(slots=True)
class Held:
    claim: Claim
    buys: tuple[Amount, ...] = ()


@dataclass(slots=True)
class Player:
    name: str
    stake: Amount  # the opening stake, which each of the hands carries
    hands: tuple[Held, ...]


class Banker(NamedTuple):
    name: str
    claim: Claim


class Table(NamedTuple):
    banker: Banker
    players: tuple[Player, ...]  # in seat order, from the banker's left
    banker_doubled: bool = False


class Showdown(NamedTuple):
    table: Table
    banker: Value
    hands: list[list[Value]]  # a list for each player


def show_down(table: Table, rules: HouseRules) -> Showdown:
    hands = []
    for player in table.players:
        splits, values = len(player.hands) - 1, []
        for held in player.hands:
            values.append(value_of(held.claim, rules, splits))
        hands.append(values)
    return Showdown(table, value_of(table.banker.claim, rules, role="banker"), hands)

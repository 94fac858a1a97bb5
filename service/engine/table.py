"""A finished deal as someone tells it, and the same deal with its hands valued."""

from typing import NamedTuple

from service.engine.hands import Claim, Hand, evaluate
from service.engine.house_rules import Amount, HouseRules


class PlayedHand(NamedTuple):
    claim: Claim
    buys: tuple[Amount, ...]


class Player(NamedTuple):
    name: str
    stake: Amount  # the opening stake, which each of the hands carries
    hands: tuple[PlayedHand, ...]


class Banker(NamedTuple):
    name: str
    claim: Claim


class Table(NamedTuple):
    banker: Banker
    players: tuple[Player, ...]  # in seat order, from the banker's left
    banker_doubled: bool


class Showdown(NamedTuple):
    table: Table
    banker: Hand
    seats: list[list[Hand]]  # each player's hands


def show_down(table: Table, rules: HouseRules) -> Showdown:
    seats = [
        [evaluate(played.claim, rules, len(player.hands) - 1) for played in player.hands]
        for player in table.players
    ]
    return Showdown(table, evaluate(table.banker.claim, rules, role="banker"), seats)

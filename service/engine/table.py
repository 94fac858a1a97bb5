"""A finished deal as someone tells it, and the same deal with its hands valued."""

from typing import NamedTuple

from service.engine.amounts import Amount
from service.engine.banker import ends_deal
from service.engine.holdings import Holding, ToldHand, hold
from service.engine.house_rules import HouseRules
from service.engine.kinds import Kind
from service.engine.people import Person, Role
from service.engine.rulings import Path


class Player(NamedTuple):
    who: Person
    stake: Amount  # the opening stake, which each of the hands carries
    hands: tuple[ToldHand, ...]


class Banker(NamedTuple):
    who: Person
    hand: ToldHand


class Table(NamedTuple):
    banker: Banker
    players: tuple[Player, ...]  # in seat order, from the banker's left
    banker_doubled: bool
    deal_number: int = 1
    kitty: Amount = 0  # before the deal
    id: str | None = None  # an app's own

    @property
    def people(self) -> list[Person]:
        """Round the table from the banker."""
        return [self.banker.who, *[player.who for player in self.players]]

    @property
    def seats(self) -> list[tuple[Path, Person]]:
        players = [(("players", seat), player.who) for seat, player in enumerate(self.players)]
        return [(("banker",), self.banker.who), *players]


class Showdown(NamedTuple):
    banker: Holding
    seats: list[list[Holding]]  # each player's hands
    against: list[Holding]  # the same hands, in one list
    everyone: list[Holding]  # and the banker's, in the order told

    def may_be_unseen(self, rules: HouseRules) -> Role | None:
        """The side that nobody needed to show."""
        if ends_deal(self.banker.hand, rules):
            return "player"
        return "banker" if all(each.hand.kind is Kind.BUST for each in self.against) else None

    @property
    def banker_must_play(self) -> bool:
        """Many bankers do not bother to play on where no draw could change anything."""
        bust, pontoon = Kind.BUST.rank, Kind.PONTOON.rank
        return any(bust < each.hand.kind.rank < pontoon for each in self.against)


def show_down(table: Table, rules: HouseRules) -> Showdown:
    banker = hold(table.banker.who, ("banker",), table.banker.hand, rules, role="banker")
    seats = [
        [
            hold(who, ("players", seat, "hands", index), told, rules, len(hands) - 1)
            for index, told in enumerate(hands)
        ]
        for seat, (who, _, hands) in enumerate(table.players)
    ]
    against = [each for hands in seats for each in hands]
    return Showdown(banker, seats, against, [banker, *against])

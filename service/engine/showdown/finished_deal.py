"""A finished deal as someone reports it, and the same deal with its hands valued."""

from typing import NamedTuple

from service.engine.basics.amounts import ONE, Amount, Multiplier
from service.engine.basics.cards import EVERY_RANK
from service.engine.basics.people import Person, Role
from service.engine.basics.rulings import Path
from service.engine.rules.banker import ends_deal
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import insurance_net
from service.engine.rules.kinds import DEALT, EXAMPLE_HANDS, Kind
from service.engine.rules.payment import pay
from service.engine.showdown.holdings import Holding, ReportedHand, hold


class Player(NamedTuple):
    who: Person
    stake: Amount  # the opening stake, which each of the hands carries
    hands: tuple[ReportedHand, ...]
    insurance: Amount = 0


class Banker(NamedTuple):
    who: Person
    hand: ReportedHand


class FinishedDeal(NamedTuple):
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
    insured: bool = False  # whether anyone has bet on the banker's hand

    @property
    def banker_counts(self) -> bool:
        return self.insured or any(each.stands for each in self.against)

    def may_be_unseen(self, rules: HouseRules) -> Role | None:
        """The side that nobody needed to show."""
        if ends_deal(self.banker.hand, rules):
            return "player"
        if self.banker_counts and not self._decided_by_open_card(rules):
            return None
        return "banker"

    def _decided_by_open_card(self, rules: HouseRules) -> bool:
        """Whether the banker's open card is told, and each bet pays the same whatever followed."""
        if not (open_card := self.banker.reported.open_card):
            return False
        # A hand that draws may end as any kind but those of two cards, whatever it began with.
        drawn = [cards for cards in EXAMPLE_HANDS if len(cards) > DEALT]
        endings = [*[(open_card, hidden) for hidden in EVERY_RANK], *drawn]
        bankers = [evaluate(cards, rules, role="banker") for cards in endings]
        results: list[set[Multiplier]] = [
            {pay(each.hand, banker, rules).multiplier for banker in bankers}
            for each in self.against
            if each.stands
        ]
        if self.insured:
            results.append({insurance_net(ONE, banker) for banker in bankers})
        return all(len(each) == 1 for each in results)

    @property
    def banker_must_play(self) -> bool:
        """Many bankers do not bother to play on where no draw could change anything."""
        bust, pontoon = Kind.BUST.rank, Kind.PONTOON.rank
        return any(bust < each.hand.kind.rank < pontoon and each.stands for each in self.against)


def show_down(deal: FinishedDeal, rules: HouseRules) -> Showdown:
    banker = hold(deal.banker.who, ("banker",), deal.banker.hand, rules, role="banker")
    seats = [
        [
            hold(who, ("players", seat, "hands", index), reported, rules, len(hands) - 1)
            for index, reported in enumerate(hands)
        ]
        for seat, (who, _, hands, _) in enumerate(deal.players)
    ]
    against = [each for hands in seats for each in hands]
    insured = any(player.insurance for player in deal.players)
    return Showdown(banker, seats, against, [banker, *against], insured)

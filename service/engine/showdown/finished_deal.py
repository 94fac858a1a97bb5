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
    banker_doubled: bool = False
    deal_number: int = 1
    kitty: Amount = 0  # before the deal
    id: str | None = None  # an app's own

    @property
    def people(self) -> list[Person]:
        """Everyone in the deal, round the table from the banker."""
        return [self.banker.who, *[player.who for player in self.players]]

    @property
    def seats(self) -> list[tuple[Path, Person]]:
        """The same people, each with the path of their seat in the request."""
        players = [(("players", seat), player.who) for seat, player in enumerate(self.players)]
        return [(("banker",), self.banker.who), *players]


class Showdown(NamedTuple):
    """The hands of a finished deal, valued."""

    banker: Holding
    hands_by_seat: list[list[Holding]]
    players_hands: list[Holding]  # the same hands, in one list
    all_hands: list[Holding]  # with the banker's, in the order of the request
    insured: bool = False  # whether anyone has bet on the banker's hand

    @property
    def banker_counts(self) -> bool:
        """Whether any money hangs on the banker's hand."""
        return self.insured or any(holding.stands for holding in self.players_hands)

    @property
    def banker_must_play(self) -> bool:
        """Whether a draw could change a result. Many bankers do not play on where none could."""
        best_drawn = Kind.FIVE_CARD_TRICK if self.banker.hand.tricks else Kind.TWENTY_ONE
        return any(
            holding.stands and Kind.BUST.rank < holding.hand.kind.rank <= best_drawn.rank
            for holding in self.players_hands
        )

    def may_be_unseen(self, rules: HouseRules) -> Role | None:
        """The side whose hands nobody needed to show, if there is one."""
        if ends_deal(self.banker.hand, rules):
            return "player"
        if self.banker_counts and not self._decided_by_open_card(rules):
            return None
        return "banker"

    def _decided_by_open_card(self, rules: HouseRules) -> bool:
        """Whether the banker's open card is told, and each bet pays the same whatever followed."""
        open_card = self.banker.reported.open_card
        if not open_card:
            return False
        dealt = [(open_card, hidden) for hidden in EVERY_RANK]
        # A hand that draws may end as any kind but those of two cards, whatever it began with.
        drawn = [cards for cards in EXAMPLE_HANDS if len(cards) > DEALT]
        endings = [evaluate(cards, rules, role="banker") for cards in (*dealt, *drawn)]
        results_of_each_bet: list[set[Multiplier]] = [
            {pay(holding.hand, ending, rules).multiplier for ending in endings}
            for holding in self.players_hands
            if holding.stands
        ]
        if self.insured:
            results_of_each_bet.append({insurance_net(ONE, ending) for ending in endings})
        return all(len(results) == 1 for results in results_of_each_bet)


def show_down(deal: FinishedDeal, rules: HouseRules) -> Showdown:
    """Value every hand of a finished deal."""
    banker = hold(deal.banker.who, ("banker",), deal.banker.hand, rules, role="banker")
    hands_by_seat = []
    players_hands = []
    for seat, player in enumerate(deal.players):
        splits = len(player.hands) - 1
        hands = [
            hold(player.who, ("players", seat, "hands", index), reported, rules, splits)
            for index, reported in enumerate(player.hands)
        ]
        hands_by_seat.append(hands)
        players_hands += hands
    insured = any(player.insurance for player in deal.players)
    return Showdown(banker, hands_by_seat, players_hands, [banker, *players_hands], insured)

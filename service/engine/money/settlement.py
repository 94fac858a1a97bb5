"""The money of a whole deal."""

from collections.abc import Sequence
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.people import Person
from service.engine.basics.rulings import refuse_any
from service.engine.checks.checker import check_deal
from service.engine.money.next_deal import NextDeal, next_deal
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import insurance_net
from service.engine.rules.payment import Verdict, on_stake, pay
from service.engine.rules.side_bets import SIDE_BETS
from service.engine.showdown.assumptions import assumed_in
from service.engine.showdown.finished_deal import FinishedDeal, Showdown, show_down
from service.engine.showdown.holdings import report_faults


class Kitty(NamedTuple):
    before: Amount
    after: Amount


class SideBetResult(NamedTuple):
    amount: Amount
    net: Amount


class HandResult(NamedTuple):
    """`staked` and `net` leave the side bets out."""

    verdict: Verdict
    staked: Amount
    net: Amount
    side_bets: dict[str, SideBetResult]


class PlayerResult(NamedTuple):
    """`staked` and `net` count the side bets and the insurance in."""

    who: Person
    hands: list[HandResult]
    staked: Amount
    net: Amount
    insurance: SideBetResult | None


class Payment(NamedTuple):
    payer: Person
    payee: Person
    amount: Amount


class Settlement(NamedTuple):
    id: str | None
    showdown: Showdown
    players: list[PlayerResult]
    kitty: Kitty | None
    next_deal: NextDeal
    notes: Sequence[Note]

    @property
    def banker(self) -> Person:
        return self.showdown.banker.who

    @property
    def banker_net(self) -> Amount:
        return -sum([player.net for player in self.players])

    @property
    def payments(self) -> list[Payment]:
        return [
            Payment(self.banker, player.who, player.net)
            if player.net > 0
            else Payment(player.who, self.banker, -player.net)
            for player in self.players
            if player.net
        ]


def settle(deal: FinishedDeal, rules: HouseRules) -> Settlement:
    showdown = show_down(deal, rules)
    refuse_any(report_faults(showdown.everyone, rules, showdown.may_be_unseen(rules)))
    doubts = doubts_among(check_deal(deal, showdown, rules))
    return pay_out(deal, showdown, rules, (*doubts, *assumed_in(showdown)))


def pay_out(
    deal: FinishedDeal, showdown: Showdown, rules: HouseRules, notes: Sequence[Note] = ()
) -> Settlement:
    """Settle a deal as it stands, without a check."""
    banker, kitty = showdown.banker, deal.kitty
    players = []
    for player, holdings in zip(deal.players, showdown.seats, strict=True):
        hands = []
        staked, net = player.insurance, insurance_net(player.insurance, banker.hand)
        insurance = SideBetResult(staked, net) if staked else None
        for holding in holdings:
            reported = holding.reported
            verdict = pay(
                holding.hand, banker.hand, rules, deal.banker_doubled, reported.surrendered
            )
            on_hand = player.stake + sum(reported.buys)
            verdict, brought = on_stake(verdict, on_hand, rules)
            result = HandResult(verdict, on_hand, brought, {})
            staked, net = staked + on_hand, net + result.net
            for name, amount in reported.side_bets.items():
                won = amount * SIDE_BETS[name].multiplier(verdict)
                result.side_bets[name] = SideBetResult(amount, won)
                staked, net = staked + amount, net + won
                kitty -= won if SIDE_BETS[name].against_kitty else 0
            hands.append(result)
        players.append(PlayerResult(player.who, hands, staked, net, insurance))
    following = next_deal(showdown, deal.deal_number, rules)
    left = Kitty(deal.kitty, kitty) if rules.has_kitty else None
    return Settlement(deal.id, showdown, players, left, following, notes)

"""The money of a whole deal."""

from typing import NamedTuple

from service.engine.audit import audit
from service.engine.bank import NextDeal, next_deal
from service.engine.hands import Hand
from service.engine.house_rules import Amount, HouseRules
from service.engine.payment import Verdict, pay
from service.engine.rulings import refuse_any
from service.engine.table import Showdown, Table, show_down


class HandResult(NamedTuple):
    verdict: Verdict
    staked: Amount
    net: Amount


class PlayerResult(NamedTuple):
    name: str
    hands: list[HandResult]
    staked: Amount
    net: Amount


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Amount


class Settlement(NamedTuple):
    banker_name: str
    banker: Hand
    players: list[PlayerResult]
    next_deal: NextDeal

    @property
    def banker_net(self) -> Amount:
        return -sum([player.net for player in self.players])

    @property
    def payments(self) -> list[Payment]:
        return [
            Payment(self.banker_name, player.name, player.net)
            if player.net > 0
            else Payment(player.name, self.banker_name, -player.net)
            for player in self.players
            if player.net
        ]


def settle(table: Table, rules: HouseRules) -> Settlement:
    showdown = show_down(table, rules)
    refuse_any(audit(showdown, rules))
    return pay_out(showdown, rules)


def pay_out(showdown: Showdown, rules: HouseRules) -> Settlement:
    """Settle a deal that is known to be sound."""
    table, banker, seats = showdown
    players = []
    for seat, player in enumerate(table.players):
        hands = []
        all_staked = all_net = 0
        for index, hand in enumerate(seats[seat]):
            verdict = pay(hand, banker, rules, table.banker_doubled)
            staked = player.stake + sum(player.hands[index].buys)
            net = staked * verdict.multiplier
            hands.append(HandResult(verdict, staked, net))
            all_staked += staked
            all_net += net
        players.append(PlayerResult(player.name, hands, all_staked, all_net))
    return Settlement(table.banker.name, banker, players, next_deal(showdown, rules))

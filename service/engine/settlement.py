"""The money of a whole deal."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from service.engine.amounts import Amount
from service.engine.assumptions import assumed_in
from service.engine.bank import NextDeal, next_deal
from service.engine.checker import check_deal
from service.engine.hands import Hand
from service.engine.holdings import Holding, mistold
from service.engine.house_rules import HouseRules
from service.engine.notes import Note, doubts_among
from service.engine.payment import Verdict, pay
from service.engine.people import Person
from service.engine.rulings import refuse_any
from service.engine.shoots import Kitty
from service.engine.table import Showdown, Table, show_down

_EVEN_MONEY: Final = {"win": 1, "push": 0, "lose": -1}


class Shoot(NamedTuple):
    amount: Amount
    net: Amount


class HandResult(NamedTuple):
    """`staked` and `net` leave the shoot out."""

    verdict: Verdict
    staked: Amount
    net: Amount
    shoot: Shoot | None


class PlayerResult(NamedTuple):
    """`staked` and `net` count the shoots in."""

    who: Person
    hands: list[HandResult]
    staked: Amount
    net: Amount


class Payment(NamedTuple):
    payer: Person
    payee: Person
    amount: Amount


class Settlement(NamedTuple):
    id: str | None
    banker: Person
    bankers_hand: Hand
    players: list[PlayerResult]
    kitty: Kitty | None
    next_deal: NextDeal
    notes: Sequence[Note]

    @property
    def hands(self) -> list[list[Hand]]:
        """Seat by seat, from the banker's."""
        players = [[hand.verdict.player for hand in player.hands] for player in self.players]
        return [[self.bankers_hand], *players]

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


def settle(table: Table, rules: HouseRules) -> Settlement:
    showdown = show_down(table, rules)
    refuse_any(mistold(showdown.everyone, showdown.may_be_unseen(rules)))
    doubts = doubts_among(check_deal(table, showdown, rules))
    return pay_out(table, showdown, rules, (*doubts, *assumed_in(showdown)))


def pay_out(
    table: Table, showdown: Showdown, rules: HouseRules, notes: Sequence[Note] = ()
) -> Settlement:
    """Settle a deal as it stands, without a check."""
    banker, kitty = showdown.banker, table.kitty
    players = []
    for player, holdings in zip(table.players, showdown.seats, strict=True):
        hands = []
        staked = net = 0
        for holding in holdings:
            verdict = pay(holding.hand, banker.hand, rules, table.banker_doubled)
            hands.append(result := _result(holding, player.stake, verdict))
            shot, won = result.shoot or (0, 0)
            staked += result.staked + shot
            net += result.net + won
            kitty -= won
        players.append(PlayerResult(player.who, hands, staked, net))
    following = next_deal(showdown, table.deal_number, rules)
    left = Kitty(table.kitty, kitty) if rules.shoot else None
    return Settlement(table.id, banker.who, banker.hand, players, left, following, notes)


def _result(holding: Holding, stake: Amount, verdict: Verdict) -> HandResult:
    staked, shot = stake + sum(holding.told.buys), holding.told.shoot
    shoot = Shoot(shot, shot * _EVEN_MONEY[verdict.outcome]) if shot else None
    return HandResult(verdict, staked, staked * verdict.multiplier, shoot)

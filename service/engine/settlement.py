"""The money of a whole deal."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from service.engine.audit import audit
from service.engine.bank import NextDeal, next_deal
from service.engine.doubts import reading_doubts, showdown_notes
from service.engine.hands import Hand
from service.engine.holdings import mistold
from service.engine.house_rules import Amount, HouseRules
from service.engine.notes import Note
from service.engine.payment import Verdict, pay
from service.engine.people import Person
from service.engine.rulings import MOST_FAULTS, refuse_any
from service.engine.table import Showdown, Table, show_down


class HandResult(NamedTuple):
    verdict: Verdict
    staked: Amount
    net: Amount


class PlayerResult(NamedTuple):
    who: Person
    hands: list[HandResult]
    staked: Amount
    net: Amount


class Payment(NamedTuple):
    payer: Person
    payee: Person
    amount: Amount


class Settlement(NamedTuple):
    banker: Person
    bankers_hand: Hand
    players: list[PlayerResult]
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
    everyone = [showdown.banker, *showdown.against]
    refuse_any(mistold(everyone, showdown.may_be_unseen(rules)))
    if faults := [*islice(audit(table, showdown, rules), MOST_FAULTS)]:
        # A text that was meant otherwise may be the very cause.
        misread = [doubt for each in everyone for doubt in reading_doubts(each)]
        refuse_any([*faults, *[doubt for doubt in misread if doubt.language is None]])
    return pay_out(table, showdown, rules, tuple(showdown_notes(showdown, rules)))


def pay_out(
    table: Table, showdown: Showdown, rules: HouseRules, notes: Sequence[Note] = ()
) -> Settlement:
    """Settle a deal that is known to be sound."""
    banker = showdown.banker
    players = []
    for player, holdings in zip(table.players, showdown.seats, strict=True):
        hands = []
        all_staked = all_net = 0
        for holding in holdings:
            verdict = pay(holding.hand, banker.hand, rules, table.banker_doubled)
            staked = player.stake + sum(holding.told.buys)
            net = staked * verdict.multiplier
            hands.append(HandResult(verdict, staked, net))
            all_staked += staked
            all_net += net
        players.append(PlayerResult(player.who, hands, all_staked, all_net))
    following = next_deal(showdown, table.deal_number, rules)
    return Settlement(banker.who, banker.hand, players, following, notes)

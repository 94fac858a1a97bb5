"""The money of a whole deal."""

from collections.abc import Sequence
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.people import Person
from service.engine.basics.rulings import Ruling, refuse_any
from service.engine.checks.checker import check_deal
from service.engine.money.next_deal import NextDeal, next_deal
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import insurance_code, insurance_net
from service.engine.rules.payment import Verdict, on_stake, pay
from service.engine.rules.shoot import shoot_net
from service.engine.showdown.assumptions import assumed_in
from service.engine.showdown.finished_deal import FinishedDeal, Player, Showdown, show_down
from service.engine.showdown.holdings import Holding, report_faults


class Kitty(NamedTuple):
    before: Amount
    after: Amount


class SideBetResult(NamedTuple):
    """A shoot or an insurance, and what it won or lost."""

    amount: Amount
    net: Amount


class HandResult(NamedTuple):
    """What one hand wins or loses. `staked` and `net` leave its shoot out."""

    verdict: Verdict
    staked: Amount
    net: Amount
    shoot: SideBetResult | None


class PlayerResult(NamedTuple):
    """What one player wins or loses in all, with any shoots and insurance."""

    who: Person
    hands: list[HandResult]
    staked: Amount
    net: Amount
    insurance: SideBetResult | None

    @property
    def insurance_ruling(self) -> Ruling | None:
        if not self.insurance:
            return None
        net = self.insurance.net
        facts = {"name": self.who, "amount": abs(net)}
        return Ruling(insurance_code(net), "insure", "insurance", facts=facts)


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
        banker = self.banker
        payments = []
        for player in self.players:
            if player.net > 0:
                payments.append(Payment(banker, player.who, player.net))
            elif player.net < 0:
                payments.append(Payment(player.who, banker, -player.net))
        return payments


def settle(deal: FinishedDeal, rules: HouseRules) -> Settlement:
    """Check a finished deal, and work out who pays whom. Amounts are in hundredths.

    A deal that cannot be paid raises a `Refusal`. What may be let stand is among the notes.

    >>> from service.engine.basics.cards import cards_by_code
    >>> from service.engine.rules.house_rules import HOME
    >>> from service.engine.showdown.finished_deal import Banker
    >>> from service.engine.showdown.holdings import ReportedHand
    >>> kari = Banker(Person("Kari"), ReportedHand(cards_by_code("10 8")))
    >>> anna = Player(Person("Anna"), stake=1000, hands=(ReportedHand(cards_by_code("A K")),))
    >>> (payment,) = settle(FinishedDeal(kari, (anna,)), HOME).payments
    >>> payment.payer.name, payment.payee.name, payment.amount
    ('Kari', 'Anna', 2000)
    """
    showdown = show_down(deal, rules)
    refuse_any(report_faults(showdown.all_hands, rules, showdown.may_be_unseen(rules)))
    doubts = doubts_among(check_deal(deal, showdown, rules))
    return pay_out(deal, showdown, rules, (*doubts, *assumed_in(showdown)))


def pay_out(
    deal: FinishedDeal, showdown: Showdown, rules: HouseRules, notes: Sequence[Note] = ()
) -> Settlement:
    """Settle a deal as it stands, without a check."""
    banker = showdown.banker.hand
    players = []
    for player, holdings in zip(deal.players, showdown.hands_by_seat, strict=True):
        hands = [
            _pay_hand(holding, player.stake, banker, deal.banker_doubled, rules)
            for holding in holdings
        ]
        players.append(_pay_player(player, hands, banker))
    kitty = _kitty_after(deal.kitty, players) if rules.shoot else None
    following = next_deal(showdown, deal.deal_number, rules)
    return Settlement(deal.id, showdown, players, kitty, following, notes)


def _pay_hand(
    holding: Holding, stake: Amount, banker: Hand, banker_doubled: bool, rules: HouseRules
) -> HandResult:
    reported = holding.reported
    staked = stake + sum(reported.buys)
    verdict = pay(holding.hand, banker, rules, banker_doubled, reported.surrendered)
    verdict, net = on_stake(verdict, staked, rules)
    shoot = None
    if reported.shoot:
        shoot = SideBetResult(reported.shoot, shoot_net(reported.shoot, verdict))
    return HandResult(verdict, staked, net, shoot)


def _pay_player(player: Player, hands: list[HandResult], banker: Hand) -> PlayerResult:
    """Add up a player's hands, shoots and insurance."""
    staked = 0
    net = 0
    for hand in hands:
        staked += hand.staked
        net += hand.net
        if hand.shoot:
            staked += hand.shoot.amount
            net += hand.shoot.net
    insurance = None
    if player.insurance:
        insurance = SideBetResult(player.insurance, insurance_net(player.insurance, banker))
        staked += insurance.amount
        net += insurance.net
    return PlayerResult(player.who, hands, staked, net, insurance)


def _kitty_after(before: Amount, players: Sequence[PlayerResult]) -> Kitty:
    won = sum(hand.shoot.net for player in players for hand in player.hands if hand.shoot)
    return Kitty(before, before - won)

"""What a settled deal leaves behind: the hands to pay out, and the next pack."""

from service.engine.basics.cards import Cards
from service.engine.deal.state import Deal
from service.engine.money.settlement import Settlement, pay_out
from service.engine.showdown.finished_deal import Banker, FinishedDeal, Player, show_down
from service.engine.showdown.holdings import ReportedHand


def finished_deal_of(deal: Deal) -> FinishedDeal:
    """A deal that was played out, as it would be reported to /settle."""
    players = []
    for seat in deal.players:
        hands = tuple(
            ReportedHand(hand.cards, hand.buys, hand.shoot, surrendered=hand.surrendered)
            for hand in seat.hands
        )
        players.append(Player(seat.who, seat.stake or 0, hands, seat.insurance or 0))
    banker = Banker(deal.seats[-1].who, ReportedHand(deal.dealt(deal.bank).cards))
    return FinishedDeal(banker, tuple(players), deal.doubled, deal.number, deal.opening_kitty)


def settlement_of(deal: Deal) -> Settlement:
    finished = finished_deal_of(deal)
    return pay_out(finished, show_down(finished, deal.rules), deal.rules)


def gathered_pack(deal: Deal) -> Cards:
    """The pack with the table's hands put under it, seat by seat and ending with the banker."""
    on_the_table = [card for each in deal.standing() for card in each.hand.cards]
    return (*deal.pack, *on_the_table, *deal.dealt(deal.bank).cards)

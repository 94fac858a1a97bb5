"""What a settled deal leaves behind: a table to pay out, and the next pack."""

from service.engine.cards import Cards
from service.engine.deal.state import Deal
from service.engine.holdings import ToldHand
from service.engine.settlement import Settlement, pay_out
from service.engine.table import Banker, Player, Table, show_down


def table_of(deal: Deal) -> Table:
    players = []
    for seat in deal.players:
        hands = tuple(ToldHand(hand.cards, hand.buys, hand.shoot) for hand in seat.hands)
        players.append(Player(seat.who, seat.stake or 0, hands))
    banker = Banker(deal.seats[-1].who, ToldHand(deal.dealt(deal.bank).cards))
    return Table(banker, tuple(players), deal.doubled, deal.number, deal.opening_kitty)


def settlement_of(deal: Deal) -> Settlement:
    table = table_of(deal)
    return pay_out(table, show_down(table, deal.rules), deal.rules)


def gathered_pack(deal: Deal) -> Cards:
    """The hands still on the table go under the pack, seat by seat and ending with the banker."""
    on_the_table = [card for each in deal.standing() for card in each.hand.cards]
    return (*deal.pack, *on_the_table, *deal.dealt(deal.bank).cards)

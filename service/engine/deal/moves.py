"""The moves of a deal, and what each does to the table."""

from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.deal import flow
from service.engine.deal.state import CardDue, Deal, DealtHand, Event, HandIndex
from service.engine.rules.actions import CHECKS, check_stick
from service.engine.rules.banker import twists
from service.engine.rules.kinds import DEALT

ACTIONS: Final = ("bet", *CHECKS, "double", "decline")
PRICED: Final = ("bet", "buy", "insure")  # the moves that must say their amount


class Move(NamedTuple):
    action: str
    amount: Amount = 0  # a split may leave it out, and a buy without one doubles the stake
    by: int | None = None  # a seat; the one whose turn it is by default
    shoot: Amount = 0
    id: str | None = None  # the sender's own, by which a repeat is known


def step(deal: Deal, move: Move) -> Deal:
    """Make a legal move, and carry on until someone must choose again.

    `foul_in` says whether a move is legal. A banker who has no choice plays without being asked.
    """
    deal = _make(deal, move)
    while deal.phase == "banker" and (deal.sticks_on or deal.rules.banker_play != "free"):
        deal = _make(deal, cautious_move(deal, deal.sticks_on or 0))
    return deal


def cautious_move(deal: Deal, sticks_on: int) -> Move:
    """The move of a banker who sticks from that total, or of a player who takes no risk.

    Such a player sticks as soon as the rules allow, but not on a hard total that cannot bust.
    """
    position = deal.position(deal.turn)
    if position.role == "banker":
        return Move("twist" if twists(position.hand, deal.rules, sticks_on) else "stick")
    if not position.hand.soft and position.cannot_bust:
        return Move("twist")
    return Move("stick" if check_stick(position, deal.rules).allowed else "twist")


def mover(deal: Deal, move: Move) -> int:
    """The seat that makes a move."""
    return deal.waiting_on.seat if move.by is None else move.by


def with_price(deal: Deal, move: Move) -> Move:
    """The move, with the amount that a double down leaves unsaid."""
    if move.action != "buy" or move.amount:
        return move
    return move._replace(amount=deal.seats[mover(deal, move)].stake or 0)


def amount_added(deal: Deal, move: Move) -> Amount:
    """What a move puts on the table, not counting a shoot."""
    return deal.position(deal.turn).stake if move.action == "split" else move.amount


def _make(deal: Deal, move: Move) -> Deal:
    place = HandIndex(mover(deal, move)) if move.action == "bet" else deal.turn
    turned_up = deal.dealt(place).cards if move.action in ("split", "burn") else ()
    event = Event(move.action, place, turned_up, "all", amount_added(deal, move), move.shoot)
    deal = deal.with_event(event)
    if move.shoot and move.action != "split":  # a split's shoot goes on the new hand
        hand = deal.dealt(place)
        deal = deal.with_hands(place, hand._replace(shoot=hand.shoot + move.shoot))
    return flow.advance(_apply(deal, move, place))


def _apply(deal: Deal, move: Move, place: HandIndex) -> Deal:
    seat = deal.seats[place.seat]
    hand = deal.dealt(place)
    face_up = deal.rules.face_up
    match move.action:
        case "bet":
            return deal.with_seat(place.seat, seat._replace(stake=move.amount))
        case "insure":
            return deal.with_seat(place.seat, seat._replace(insurance=move.amount))
        case "decline" if deal.stage == "insuring":
            return deal.with_seat(place.seat, seat._replace(insurance=0))
        case "double" | "decline":
            return flow.deal_second_cards(deal._replace(doubled=move.action == "double"))
        case "buy":
            deal = deal.with_hands(place, hand._replace(buys=(*hand.buys, move.amount)))
            return deal._replace(cards_due=(CardDue(place, face_up),))
        case "twist":
            deal = deal.with_hands(place, hand._replace(twisted=True))
            return deal._replace(cards_due=(CardDue(place, face_up=True),))
        case "stick":
            return flow.stand(deal, place)
        case "surrender":
            return deal.with_hands(place, hand._replace(finished=True, surrendered=True))
        case "split":
            first = hand._replace(cards=hand.cards[:1], face_up=(True,))
            second = DealtHand(cards=hand.cards[1:], face_up=(True,), shoot=move.shoot)
            next_place = HandIndex(place.seat, place.hand + 1)
            deal = deal.with_hands(place, first, second)
            return deal._replace(cards_due=(CardDue(place, face_up), CardDue(next_place, face_up)))
        case "burn":
            emptied = hand._replace(cards=(), face_up=(), burnt=hand.burnt + hand.cards)
            deal = deal.with_hands(place, emptied).with_cards_under(hand.cards)
            return deal._replace(cards_due=(CardDue(place, face_up),) * DEALT)
    raise ValueError(move)

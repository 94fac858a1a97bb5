"""What has happened in a deal, as one seat or an onlooker saw it at the time."""

from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card
from service.engine.basics.people import Person
from service.engine.deal.moves import ACTIONS
from service.engine.deal.state import Deal
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.side_bets.base import NO_SIDE_BETS, SideBets

EVENT_TYPES: Final = ("card", *ACTIONS, "looked", "bust", "shown", "settled", "void")


class SeenEvent(NamedTuple):
    number: int
    type: str
    who: Person | None = None
    hand_index: int | None = None
    cards: tuple[Card | None, ...] = ()
    face_up: bool = False
    amount: Amount = 0
    side_bets: SideBets = NO_SIDE_BETS
    has_split: bool = False
    hand: Hand | None = None  # that is shown
    by_banker: bool = False


def events_seen(deal: Deal, since: int, viewer: int | None, reveal: bool) -> list[SeenEvent]:
    seen, bank = [], deal.bank.seat
    split: set[int] = set()
    for number, (type_, place, cards, seen_by, amount, side_bets) in enumerate(deal.events):
        if number >= since and place:
            seat, face_up = place.seat, bool(cards) and seen_by == "all"
            looks = reveal or face_up or (seen_by == "holder" and seat == viewer)
            who, visible = deal.seats[seat].who, cards if looks else (None,) * len(cards)
            if type_ == "looked" and deal.rules.face_up:
                visible = (cards[0], *visible[1:])
            hand = evaluate(cards, deal.rules, seat in split) if type_ == "shown" else None
            event = SeenEvent(number, type_, who, place.hand, visible, face_up, amount, side_bets)
            seen.append(event._replace(has_split=seat in split, hand=hand, by_banker=seat == bank))
        elif number >= since:
            seen.append(SeenEvent(number, type_))
        if type_ == "split" and place:
            split.add(place.seat)
    return seen

"""What has happened in a deal, as one seat or an onlooker saw it at the time."""

from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card
from service.engine.basics.people import Person
from service.engine.deal.moves import ACTIONS
from service.engine.deal.state import Deal, Event, HandIndex
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.insurance import INSURANCE_CODES

EVENT_TYPES: Final = (
    "card",
    *ACTIONS,
    "looked",
    "bust",
    "shown",
    *INSURANCE_CODES,
    "settled",
    "void",
)


class SeenEvent(NamedTuple):
    """An event with None for each card that the viewer did not see."""

    number: int
    type: str
    who: Person | None = None
    hand_index: int | None = None
    cards: tuple[Card | None, ...] = ()
    face_up: bool = False
    amount: Amount = 0
    shoot: Amount = 0
    has_split: bool = False
    hand: Hand | None = None  # that is shown
    by_banker: bool = False


def events_seen(deal: Deal, since: int, viewer: int | None, reveal: bool) -> list[SeenEvent]:
    """The deal's events from the number `since` on, as a seat or an onlooker saw them."""
    seen = []
    seats_that_split: set[int] = set()
    for number, event in enumerate(deal.events):
        place = event.place
        if number >= since and place:
            has_split = place.seat in seats_that_split
            sees_hidden = reveal or (event.seen_by == "holder" and place.seat == viewer)
            seen.append(_seen_on_a_hand(deal, number, place, has_split, sees_hidden))
        elif number >= since:
            seen.append(SeenEvent(number, event.type))
        if event.type == "split" and place:
            seats_that_split.add(place.seat)
    return seen


def _seen_on_a_hand(
    deal: Deal, number: int, place: HandIndex, has_split: bool, sees_hidden: bool
) -> SeenEvent:
    event = deal.events[number]
    face_up = bool(event.cards) and event.seen_by == "all"
    hand = evaluate(event.cards, deal.rules, has_split) if event.type == "shown" else None
    return SeenEvent(
        number,
        event.type,
        who=deal.seats[place.seat].who,
        hand_index=place.hand,
        cards=event.cards if face_up or sees_hidden else _from_outside(deal, event),
        face_up=face_up,
        amount=event.amount,
        shoot=event.shoot,
        has_split=has_split,
        hand=hand,
        by_banker=place.seat == deal.bank.seat,
    )


def _from_outside(deal: Deal, event: Event) -> tuple[Card | None, ...]:
    """An event's cards for someone who sees only what lies face up."""
    hidden = (None,) * len(event.cards)
    if event.type == "looked" and deal.rules.face_up:
        return (event.cards[0], *hidden[1:])
    return hidden

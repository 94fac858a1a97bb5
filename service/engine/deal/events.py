"""What has happened in a deal, as one seat or an onlooker saw it at the time."""

from typing import Final, NamedTuple

from service.engine.amounts import Amount
from service.engine.cards import Card
from service.engine.deal.moves import ACTIONS
from service.engine.deal.state import Deal
from service.engine.hands import Hand, evaluate
from service.engine.people import Person

EVENT_TYPES: Final = ("card", *ACTIONS, "looked", "bust", "shown", "settled", "void")


class SeenEvent(NamedTuple):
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


def events_seen(deal: Deal, since: int, viewer: int | None, reveal: bool) -> list[SeenEvent]:
    seen = []
    split: set[int] = set()
    for number, (type_, place, cards, seen_by, amount, shoot) in enumerate(deal.events):
        if number >= since and place:
            seat, face_up = place.seat, bool(cards) and seen_by == "all"
            looks = reveal or face_up or (seen_by == "holder" and seat == viewer)
            seen.append(
                SeenEvent(
                    number,
                    type_,
                    deal.seats[seat].who,
                    place.hand,
                    cards if looks else (None,) * len(cards),
                    face_up,
                    amount,
                    shoot,
                    seat in split,
                    evaluate(cards, deal.rules, seat in split) if type_ == "shown" else None,
                )
            )
        elif number >= since:
            seen.append(SeenEvent(number, type_))
        if type_ == "split" and place:
            split.add(place.seat)
    return seen

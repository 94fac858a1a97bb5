"""What has happened in a deal."""

from schemas.answers import fields
from schemas.answers.base import Answer, Json, write_cards
from schemas.answers.money import write_amount
from service.engine.deal.events import EVENT_TYPES, SeenEvent
from service.wording.locales import Locale
from service.wording.tell_deal import tell_event


class DealEvent(Answer):
    """One thing that happened, as the viewer saw it then. It never changes."""

    index = fields.integer("The same for every seat.")
    type = fields.code(
        EVENT_TYPES,
        "At `looked` the banker sees cards that were dealt earlier, and at `shown` a hand is turned"
        " face up.",
    )
    name = fields.string("Whose hand it concerns; null for `settled` and `void`.", null=True)
    id = fields.seat_id()
    hand_index = fields.integer(
        "As the hands lay then. A split puts its second card in a new hand, right after this one.",
        null=True,
    )
    cards = fields.array(
        fields.string(),
        "The card that is dealt, or the whole hand that is split, burnt, looked at, bust or shown."
        " A card that is not seen is `?`.",
    )
    face_up = fields.boolean("Whether everyone sees those cards.")
    amount = fields.number(
        "What a bet, a buy or a split adds, what is insured for, or what insurance wins or loses.",
        null=True,
    )
    shoot = fields.number("What is shot with it.", null=True)
    text = fields.string("One line of commentary.")


def write_event(event: SeenEvent, locale: Locale) -> Json:
    return {
        "index": event.number,
        "type": event.type,
        "name": event.who and event.who.name,
        "id": event.who and event.who.id,
        "hand_index": event.hand_index,
        "cards": write_cards(event.cards),
        "face_up": event.face_up,
        "amount": write_amount(event.amount) or None,
        "shoot": write_amount(event.shoot) or None,
        "text": tell_event(event, locale),
    }

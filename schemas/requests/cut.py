"""/cut takes those who cut, with or without their cards."""

from typing import Any

from marshmallow import validates_schema

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.cards import CARD_DOC, card_field
from schemas.requests.question import RequestSchema
from schemas.requests.seats import PersonFields, seated
from service.engine.basics.cards import Card
from service.engine.basics.people import MOST_PLAYERS, Person
from service.engine.basics.rulings import field_fault


class CutterInput(PersonFields):
    """Someone who cuts. The bare name will do in place of the object."""

    card = card_field(f"Give everyone's card, or none to have them cut at random. {CARD_DOC}")


class CutRequest(RequestSchema[dict[Person, Card | None]]):
    players = fields.List(fields.Nested(CutterInput), least=2, most=MOST_PLAYERS, required=True)

    @validates_schema
    def all_cards_or_none(self, data: Loaded, **_: Any) -> None:
        lacking = [seat for seat, player in enumerate(data["players"]) if "card" not in player]
        if 0 < len(lacking) < len(data["players"]):
            no_card = field_fault("cut", "card", code="missing_field")
            raise fields.invalid(*(no_card.under("players", seat) for seat in lacking))

    def subject(self, data: Loaded) -> dict[Person, Card | None]:
        players = data["players"]
        return {
            who: players[seat].get("card") for seat, who in enumerate(seated(players, "players"))
        }

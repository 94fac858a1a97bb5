"""/play takes a deal's record. Apps store these, so its fields only ever grow."""

from typing import Any, NamedTuple

from marshmallow import validates_schema

from schemas import fields
from schemas.fields import invalid
from schemas.notation.names import identity
from schemas.notation.synonyms import nearest
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.cards import CARD_DOC, CardList
from schemas.requests.question import RequestSchema
from schemas.requests.seats import (
    DEAL_NUMBER,
    KITTY,
    MOST_PLAYERS,
    SeatInput,
    seated,
    sticks_on_field,
)
from service.engine.amounts import LARGEST_AMOUNT
from service.engine.deal.moves import ACTIONS, Move
from service.engine.deal.record import Record
from service.engine.house_rules import LARGEST_BUY
from service.engine.people import Person
from service.engine.rulings import Fault, Path
from service.wording.locales import digits


class Viewing(NamedTuple):
    record: Record
    viewer: int | None
    reveal: bool


class BankerSeatInput(SeatInput):
    sticks_on = sticks_on_field("Has the service play the banker.")


class MoveInput(InputSchema):
    """The bare action will do in place of the object."""

    action = fields.Choice(ACTIONS, required=True)
    amount = fields.Money(
        "For a bet or a buy, and nothing else. A bet is at most 1000000000.", most=LARGEST_BUY
    )
    shoot = fields.Money(
        "With a bet, a split, or the buy or twist of a fourth card. It needs the setting `shoot`."
    )
    by = fields.NameOrId(
        "A seat's name or, where seats have ids, its id. It is checked where given, and lets the"
        " bets come in any order, unless `shoot` is on."
    )

    def expand(self, bare: object) -> Loaded:
        return {"action": bare} if isinstance(bare, str) else super().expand(bare)

    @validates_schema
    def amount_fits_action(self, data: Loaded, **_: Any) -> None:
        priced = data["action"] in ("bet", "buy")
        if priced and "amount" not in data:
            raise invalid(Fault("missing_field", "", {"field": "amount"}, ("amount",)))
        if "amount" in data and not priced:
            raise invalid(Fault("invalid_value", "amount_not_taken", path=("amount",)))
        if data["action"] == "bet" and data["amount"] > LARGEST_AMOUNT:
            facts = {"given": digits(data["amount"]), "most": LARGEST_AMOUNT}
            raise invalid(Fault("invalid_amount", "range", facts, ("amount",)))


class PlayRequest(RequestSchema[Viewing]):
    banker = fields.nested(BankerSeatInput)
    players = fields.List(
        fields.nested(SeatInput),
        "In seat order, from the banker's left. At most 12 for each pack.",
        least=1,
        most=MOST_PLAYERS,
        required=True,
    )
    pack = CardList(
        "From the top. It may stop short; bust and burnt cards are dealt again only if it is"
        f" complete. {CARD_DOC}",
        required=True,
    )
    moves = fields.List(fields.nested(MoveInput), "Every move so far, in order.", most=1000)
    view = fields.NameOrId(
        "A seat's name or, where seats have ids, its id. The answer adds what that seat knows."
    )
    reveal = fields.Boolean("Shows every card.")
    deal_number = DEAL_NUMBER
    kitty = KITTY

    def subject(self, data: Loaded) -> Viewing:
        bank = data.get("banker", {})
        banker, *players = seated(data["players"], "players", bank)
        seats = [*players, banker]
        moves = []
        for index, move in enumerate(data.get("moves", ())):
            seat = _seat_of(move.get("by"), seats, ("moves", index, "by"))
            moves.append(Move(move["action"], move.get("amount", 0), seat, move.get("shoot", 0)))
        sticks_on, number = bank.get("sticks_on"), data.get("deal_number", 1)
        record = Record(
            banker, players, data["pack"], moves, sticks_on, number, data.get("kitty", 0)
        )
        viewer = _seat_of(data.get("view"), seats, ("view",))
        return Viewing(record, viewer, data.get("reveal", False))


def _seat_of(given: str | None, seats: list[Person], path: Path) -> int | None:
    if given is None:
        return None
    if seats[0].id:
        ids = [who.id for who in seats]
        if given not in ids:
            raise invalid(Fault("invalid_value", "id_not_seated", path=path))
        return ids.index(given)
    names = [who.name for who in seats]
    people = [identity(each) for each in names]
    if identity(given) in people:
        return people.index(identity(given))
    near = nearest(given, people)
    meant = [names[people.index(near)]] if near else names
    raise invalid(Fault("invalid_value", "not_seated", {"given": given, "known": meant}, path))

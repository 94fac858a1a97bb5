"""/ledger takes an evening of deals."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from marshmallow import post_load, validates_schema

from schemas import fields
from schemas.notation.text import plain_word
from schemas.requests.base import Loaded
from schemas.requests.evening import name_doubts, same_people
from schemas.requests.question import NotedRequest
from schemas.requests.settle import TableFields, make_table
from service.engine.ledger import PlayedDeal
from service.engine.notes import MOST_NOTES, Note
from service.engine.rulings import Fault


class DealInput(TableFields):
    """A request to /settle, without `rules` and `strict`."""

    id = fields.Id("Your own id for this deal. A deal that is sent twice under one id is refused.")

    def unknown_field(self, given: str) -> Fault:
        if plain_word(given) == "rules":
            return Fault("unknown_field", "rules_in_deal", path=(given,))
        return super().unknown_field(given)

    @post_load
    def make_deal(self, data: Loaded, **_: Any) -> PlayedDeal:
        return PlayedDeal(make_table(data), data.get("id"))


class LedgerRequest(NotedRequest[list[PlayedDeal]]):
    deals = fields.List(
        fields.nested(DealInput),
        "In the order played. An id, or without ids a name, is one person throughout.",
        most=1000,
        required=True,
    )

    @validates_schema
    def no_deal_twice(self, data: Loaded, **_: Any) -> None:
        first: dict[str, int] = {}
        for index, deal in enumerate(data["deals"]):
            if deal.id and first.setdefault(deal.id, index) != index:
                facts = {"number": first[deal.id] + 1}
                raise fields.invalid(Fault("duplicate_id", "deal", facts, ("deals", index, "id")))

    def subject(self, data: Loaded) -> list[PlayedDeal]:
        tables = same_people([deal.table for deal in data["deals"]])
        return list(map(PlayedDeal, tables, [deal.id for deal in data["deals"]]))

    def notes(self, subject: list[PlayedDeal]) -> Iterable[Note]:
        return islice(name_doubts([deal.table for deal in subject]), MOST_NOTES)

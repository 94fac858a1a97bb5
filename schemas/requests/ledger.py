"""/ledger takes an evening: deals, a tally, debts and repayments."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Final

from marshmallow import post_load, validates_schema

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.evening import name_doubts, with_same_people
from schemas.requests.question import NotedRequest, RulesInput
from schemas.requests.seats import ID
from schemas.requests.settle import TableFields, make_table
from service.engine.amounts import LARGEST_SUM
from service.engine.ledger import Balance, Evening, PlayedDeal
from service.engine.notes import MOST_NOTES, Note
from service.engine.people import Person
from service.engine.rulings import Fault
from service.engine.settlement import Payment

MOST_ENTRIES: Final = 1000
_LISTS: Final = ("deals", "balances", "debts", "paid")


class DealInput(TableFields):
    """A request to /settle, without `strict`.

    While the banker is the same, a `deal_number` or `kitty` left out runs on from the deal before.
    """

    id = fields.Id("Your own id for this deal. A deal that is sent twice under one id is refused.")
    rules = fields.nested(RulesInput, "They replace the evening's, for this deal.")

    @post_load
    def make_deal(self, data: Loaded, **_: Any) -> PlayedDeal:
        told = "deal_number" in data, "kitty" in data
        return PlayedDeal(make_table(data), data.get("id"), data.get("rules"), *told)


class BalanceInput(InputSchema):
    name = fields.Name(required=True)
    net = fields.Money("Negative for a loss.", required=True, most=LARGEST_SUM, least=-LARGEST_SUM)
    id = ID

    @post_load
    def make_balance(self, data: Loaded, **_: Any) -> Balance:
        return Balance(Person(data["name"], data.get("id")), data["net"])


class PaymentInput(InputSchema):
    payer = fields.NameOrId("A name or, where people have ids, one of those.", required=True)
    payee = fields.NameOrId("The same for the other side.", required=True)
    amount = fields.Money(required=True, most=LARGEST_SUM)

    @post_load
    def make_payment(self, data: Loaded, **_: Any) -> Payment:
        return Payment(Person(data["payer"]), Person(data["payee"]), data["amount"])


class LedgerRequest(NotedRequest[Evening]):
    """At least one of the four lists. An id, or without ids a name, is one person throughout."""

    deals = fields.List(fields.nested(DealInput), "In the order played.", most=MOST_ENTRIES)
    balances = fields.List(
        fields.nested(BalanceInput), "A tally brought in. It must sum to 0.", most=MOST_ENTRIES
    )
    debts = fields.List(
        fields.nested(PaymentInput),
        "Owed outside the deals, as for a sold bank.",
        most=MOST_ENTRIES,
    )
    paid = fields.List(fields.nested(PaymentInput), "Already handed over.", most=MOST_ENTRIES)

    @validates_schema(skip_on_field_errors=False, pass_original=True)
    def something_to_square_up(self, data: Loaded, original: object, **_: Any) -> None:
        if not self.normalise(original).keys() & _LISTS:
            raise invalid(Fault("missing_field", "evening", {"fields": _LISTS}, ("deals",)))

    @validates_schema
    def no_deal_twice(self, data: Loaded, **_: Any) -> None:
        first: dict[str, int] = {}
        for index, deal in enumerate(data.get("deals", ())):
            if deal.id and first.setdefault(deal.id, index) != index:
                facts = {"number": first[deal.id] + 1}
                raise invalid(Fault("duplicate_id", "deal", facts, ("deals", index, "id")))

    def subject(self, data: Loaded) -> Evening:
        return with_same_people(Evening(*[data.get(name, ()) for name in _LISTS]))

    def notes(self, subject: Evening) -> Iterable[Note]:
        return islice(name_doubts(subject), MOST_NOTES)

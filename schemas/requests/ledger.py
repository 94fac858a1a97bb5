"""/ledger takes an evening: deals, a tally, debts and repayments."""

from collections.abc import Iterable
from typing import Any, Final

from marshmallow import post_load, pre_load, validates_schema

from schemas import fields
from schemas.fields import invalid
from schemas.notation.text import is_number
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.evening import check_names, with_same_people
from schemas.requests.question import MoneyRequest, RulesInput
from schemas.requests.seats import ID
from schemas.requests.settle import TableFields, make_table
from service.engine.amounts import LARGEST_SUM
from service.engine.ledger import Balance, Evening, PlayedDeal
from service.engine.people import Person
from service.engine.rulings import Fault, Path
from service.engine.settlement import Payment

MOST_ENTRIES: Final = 1000
_LISTS: Final = ("deals", "balances", "debts", "paid")


class DealInput(TableFields):
    """A request to /settle.

    While the banker is the same, a `deal_number` or `kitty` left out runs on from the deal before.
    """

    rules = fields.nested(RulesInput, "They replace the evening's, for this deal.")
    strict = fields.Boolean("It replaces the evening's, for this deal.")

    @post_load
    def make_deal(self, data: Loaded, **_: Any) -> PlayedDeal:
        told = "deal_number" in data, "kitty" in data
        return PlayedDeal(make_table(data), data.get("rules"), data.get("strict"), *told)


class BalanceInput(InputSchema):
    name = fields.Name(required=True)
    net = fields.Money("Negative for a loss.", required=True, most=LARGEST_SUM, least=-LARGEST_SUM)
    id = ID

    @post_load
    def make_balance(self, data: Loaded, **_: Any) -> Balance:
        return Balance(Person(data["name"], data.get("id")), data["net"])


class PaymentInput(InputSchema):
    """An entry of an answer's `payments` will do as it is."""

    payer = fields.NameOrId(
        "A name. Where people have ids and `payer_id` is left out, it is an id.", required=True
    )
    payee = fields.NameOrId("The same for the other side.", required=True)
    amount = fields.Money(required=True, most=LARGEST_SUM)
    payer_id = fields.Id("The payer's id, where people have ids.")
    payee_id = fields.Id("The same for the other side.")

    @pre_load
    def normalise(self, raw: object, **_: Any) -> Loaded:
        data: Loaded = super().normalise(raw)
        as_answered = isinstance(raw, dict) and raw.keys() == self.fields.keys()
        if as_answered and is_number(data.get("amount")):
            data["amount"] = fields.Answered(data["amount"])
        return data

    @post_load
    def make_payment(self, data: Loaded, **_: Any) -> Payment:
        payer, payee = (Person(data[side], data.get(f"{side}_id")) for side in ("payer", "payee"))
        return Payment(payer, payee, data["amount"])


class LedgerRequest(MoneyRequest[Evening]):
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
            if (given := deal.table.id) and first.setdefault(given, index) != index:
                facts = {"number": first[given] + 1}
                raise invalid(Fault("duplicate_id", "deal", facts, ("deals", index, "id")))

    def subject(self, data: Loaded) -> Evening:
        return with_same_people(Evening(*[data.get(name, ()) for name in _LISTS]))

    def findings(self, subject: Evening) -> Iterable[Fault]:
        return check_names(subject)

    def strictness(self, data: Loaded) -> dict[Path, bool]:
        deals = enumerate(data.get("deals", ()))
        own = {("deals", index): deal.strict for index, deal in deals if deal.strict is not None}
        return super().strictness(data) | own

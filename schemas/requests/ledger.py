"""/ledger takes an evening: deals, a tally, debts and repayments."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final

from marshmallow import validates_schema

from schemas import fields
from schemas.fields import RequestObject, invalid
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.evening import check_names, with_same_people
from schemas.requests.question import MoneyRequest, RulesInput
from schemas.requests.seats import ID
from schemas.requests.settle import DealFields, finished_deal
from schemas.requests.strictness import Strictness
from service.engine.basics.amounts import LARGEST_SUM, ONE, Amount
from service.engine.basics.people import Person
from service.engine.basics.rulings import Fault, Path, field_fault
from service.engine.money.ledger import Balance, Evening, EveningDeal
from service.engine.money.settlement import Payment
from service.notation.amounts import CurrencyCheck
from service.notation.table_text.blocks import MOST_ENTRIES
from service.notation.text import is_number

_LISTS: Final = ("deals", "balances", "debts", "paid")
_FIGURES: Final = ("net", "bought_in", "cashed_out")


class DealInput(DealFields):
    """A request to /settle.

    While the banker is the same, a `deal_number` or `kitty` left out runs on from the deal before.
    """

    rules = fields.Nested(RulesInput, "They replace the evening's, for this deal.")
    strict = fields.Boolean("It replaces the evening's, for this deal.")

    def build(self, data: Loaded) -> EveningDeal:
        return EveningDeal(
            finished_deal(data),
            rules=data.get("rules"),
            strict=data.get("strict"),
            numbered="deal_number" in data,
            kitty_given="kitty" in data,
        )


class BalanceInput(InputSchema):
    """A `net`, or in its place `bought_in` and `cashed_out`. One person's entries add up."""

    name = fields.Name(required=True)
    net = fields.Money("Negative for a loss.", most=LARGEST_SUM, least=-LARGEST_SUM, countable=True)
    bought_in = fields.Money("A rebuy may be an entry of its own.", least=0, countable=True)
    cashed_out = fields.Money(
        "Someone who bought in needs one, even of 0.", most=LARGEST_SUM, least=0, countable=True
    )
    id = ID

    def build(self, data: Loaded) -> Balance:
        given = [name for name in _FIGURES if name in data]
        if not given:
            raise invalid(field_fault("", "net", code="missing_field"))
        if "net" in data and len(given) > 1:
            raise invalid(Fault("invalid_value", "one_of", {"fields": given[:2]}))
        net = data.get("net", data.get("cashed_out", 0) - data.get("bought_in", 0))
        return Balance(Person(data["name"], data.get("id")), net, given[-1])


class PaymentInput(InputSchema):
    """An entry of an answer's `payments` will do as it is."""

    payer = fields.NameOrId(
        "A name. Where people have ids and `payer_id` is left out, it is an id.", required=True
    )
    payee = fields.NameOrId("The same for the other side.", required=True)
    amount = fields.Money(required=True, most=LARGEST_SUM)
    payer_id = fields.Id("The payer's id, where people have ids.", null=True)
    payee_id = fields.Id("The same for the other side.", null=True)

    def normalise(self, raw: object, currency: CurrencyCheck) -> RequestObject:
        data = super().normalise(raw, currency)
        as_answered = isinstance(raw, dict) and raw.keys() == self.fields.keys()
        if as_answered and is_number(data.get("amount")):
            data["amount"] = fields.Answered(data["amount"])
        return data

    def build(self, data: Loaded) -> Payment:
        payer = Person(data["payer"], data.get("payer_id"))
        payee = Person(data["payee"], data.get("payee_id"))
        return Payment(payer, payee, data["amount"])


def _in_money(counts: Sequence[Balance], chip_value: Amount) -> Iterator[Balance]:
    if not counts:
        raise invalid(field_fault("no_chips", "chip_value"))
    for index, count in enumerate(counts):
        net, rest = divmod(count.net * chip_value, ONE)
        if rest or abs(net) > LARGEST_SUM:
            facts = {"max": LARGEST_SUM}
            raise invalid(Fault("invalid_amount", "worth", facts, ("balances", index)))
        yield count._replace(net=net)


class LedgerRequest(MoneyRequest[Evening]):
    """At least one of the four lists. An id, or without ids a name, is one person throughout."""

    deals = fields.List(fields.Nested(DealInput), "In the order played.", most=MOST_ENTRIES)
    balances = fields.List(
        fields.Nested(BalanceInput), "A tally brought in. It must sum to 0.", most=MOST_ENTRIES
    )
    debts = fields.List(
        fields.Nested(PaymentInput),
        "Owed outside the deals, as for a sold bank.",
        most=MOST_ENTRIES,
    )
    paid = fields.List(fields.Nested(PaymentInput), "Already handed over.", most=MOST_ENTRIES)
    chip_value = fields.Money("What one chip is worth. The figures of `balances` then count chips.")
    through = fields.NameOrId(
        "One of the people, who holds the cash and with whom everyone settles. Where people have"
        " ids, it is an id."
    )

    def normalise(self, raw: object, currency: CurrencyCheck) -> RequestObject:
        data = super().normalise(raw, currency)
        currency.counts_chips = "chip_value" in data
        return data

    @validates_schema(skip_on_field_errors=False, pass_original=True)
    def something_to_square_up(self, data: Loaded, original: Loaded, **_: Any) -> None:
        if not original.keys() & _LISTS:
            raise invalid(Fault("missing_field", "evening", {"fields": _LISTS}, ("deals",)))

    @validates_schema
    def no_deal_twice(self, data: Loaded, **_: Any) -> None:
        first: dict[str, int] = {}
        for index, deal in enumerate(data.get("deals", ())):
            given = deal.finished.id
            if given and first.setdefault(given, index) != index:
                facts = {"given": given, "number": first[given] + 1}
                raise invalid(Fault("duplicate_id", "deal", facts, ("deals", index, "id")))

    def subject(self, data: Loaded) -> Evening:
        deals, balances, debts, paid = (data.get(name, ()) for name in _LISTS)
        if "chip_value" in data:
            balances = [*_in_money(balances, data["chip_value"])]
        through = Person(data["through"]) if "through" in data else None
        return with_same_people(Evening(deals, balances, debts, paid, through))

    def findings(self, subject: Evening) -> Iterable[Fault]:
        return check_names(subject)

    def strictness(self, data: Loaded) -> Strictness:
        of_deals: dict[Path, bool] = {
            ("deals", index): deal.strict
            for index, deal in enumerate(data.get("deals", ()))
            if deal.strict is not None
        }
        return super().strictness(data)._replace(of_deals=of_deals)

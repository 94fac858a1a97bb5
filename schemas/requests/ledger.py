"""/ledger takes an evening of deals."""

from typing import Any

from marshmallow import post_load

from schemas import fields
from schemas.notation.names import identity
from schemas.notation.text import plain_word
from schemas.requests.base import Loaded
from schemas.requests.question import RequestSchema
from schemas.requests.settle import TableFields, make_table
from service.engine.rulings import Fault
from service.engine.table import Banker, Player, Table


class DealInput(TableFields):
    """A request to /settle, without `rules`."""

    def unknown_field(self, given: str) -> Fault:
        if plain_word(given) == "rules":
            return Fault("unknown_field", "rules_in_deal", path=(given,))
        return super().unknown_field(given)

    @post_load
    def make_deal(self, data: Loaded, **_: Any) -> Table:
        return make_table(data)


class LedgerRequest(RequestSchema[list[Table]]):
    deals = fields.List(
        fields.nested(DealInput),
        "In the order played. A name is one person throughout, ignoring case.",
        most=1000,
        required=True,
    )

    def subject(self, data: Loaded) -> list[Table]:
        spellings: dict[str, str] = {}

        def as_first_spelt(name: str) -> str:
            return spellings.setdefault(identity(name), name)

        return [
            Table(
                Banker(as_first_spelt(banker.name), banker.claim),
                tuple(Player(as_first_spelt(name), stake, hands) for name, stake, hands in players),
                banker_doubled,
            )
            for banker, players, banker_doubled in data["deals"]
        ]

"""/ledger"""

from collections.abc import Iterable
from dataclasses import replace

from schemas.amount_notation import write_amount
from schemas.answer import Answer, Json, flag, many, number, one, string
from schemas.fields import Part, Several
from schemas.names import identity
from schemas.request import Loaded
from schemas.rules import Question, RuledAnswer
from schemas.settle import PaymentAnswer, write_payment
from schemas.table import TableFields
from schemas.typed_text import plain_word
from service.engine.house_rules import Amount
from service.engine.ledger import Ledger
from service.engine.rulings import Fault
from service.engine.table import Table
from service.wording.voice import Voice


class DealInput(TableFields):
    """A request to /settle, without `rules`."""

    def unknown_field(self, given: str) -> Fault:
        if plain_word(given) == "rules":
            return Fault("unknown_field", "rules_in_deal", path=(given,))
        return super().unknown_field(given)

    def build(self, loaded: Loaded) -> Table:
        return self.table(loaded)


class LedgerRequest(Question):
    deals = Several(
        Part(DealInput),
        "In the order played. A name is one person throughout, ignoring case.",
        most=1000,
        required=True,
    )

    def build(self, loaded: Loaded) -> Loaded:
        first_spelt: dict[str, str] = {}
        return loaded | {"deals": [_respelt(table, first_spelt) for table in loaded["deals"]]}


def _respelt(table: Table, first_spelt: dict[str, str]) -> Table:
    given = [table.banker.name, *[player.name for player in table.players]]
    names = [first_spelt.setdefault(identity(name), name) for name in given]
    if names == given:
        return table
    players = (
        replace(player, name=name) for player, name in zip(table.players, names[1:], strict=True)
    )
    return table._replace(banker=table.banker._replace(name=names[0]), players=tuple(players))


class Net(Answer):
    name = string()
    net = number()


class LedgerDeal(Answer):
    nets = many(one(Net), "The banker's first.")
    next_banker = string()
    bank_out_of_turn = flag("Whether someone else was due to bank, as when the bank is sold.")


class LedgerAnswer(RuledAnswer):
    deals = many(one(LedgerDeal))
    balances = many(one(Net), "In order of first appearance.")
    payments = many(one(PaymentAnswer), "Fewer than there are people; they clear every balance.")


def write_ledger(ledger: Ledger, voice: Voice) -> Json:
    return {
        "deals": [
            {
                "nets": _write_nets(entry.nets),
                "next_banker": entry.next_banker,
                "bank_out_of_turn": entry.bank_out_of_turn,
            }
            for entry in ledger.entries
        ],
        "balances": _write_nets(ledger.balances.items()),
        "payments": [write_payment(payment) for payment in ledger.payments],
    }


def _write_nets(nets: Iterable[tuple[str, Amount]]) -> list[Json]:
    return [{"name": name, "net": write_amount(net)} for name, net in nets]

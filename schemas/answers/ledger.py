"""The answer of /ledger."""

from collections.abc import Iterable

from schemas.answers import fields
from schemas.answers.base import Answer, Json, Named, write_person
from schemas.answers.money import CURRENCY, write_amount, write_currency
from schemas.answers.notes import AnswerWithNotes
from schemas.answers.settle import DEAL_ID, KITTY, PaymentAnswer, write_kitty, write_payment
from service.engine.basics.amounts import Amount
from service.engine.basics.people import Person
from service.engine.money.ledger import Ledger
from service.wording.locales import Locale


class Net(Named):
    net = fields.number()


class LedgerDeal(Answer):
    id = DEAL_ID
    nets = fields.array(fields.nested(Net), "The banker's first.")
    kitty = KITTY
    next_banker = fields.string()
    next_banker_id = fields.seat_id()
    next_deal_number = fields.integer("1 where the bank passes.")
    bank_out_of_turn = fields.boolean(
        "Whether someone else was due to bank, as when the bank is sold."
    )


class LedgerAnswer(AnswerWithNotes):
    deals = fields.array(fields.nested(LedgerDeal))
    balances = fields.array(fields.nested(Net), "What is left, in order of first appearance.")
    payments = fields.array(
        fields.nested(PaymentAnswer),
        "Fewer than there are people; they clear every balance. Any of them may be sent back in"
        " `paid` as it is, and the others then stay as they were.",
    )
    fewest = fields.boolean(
        "Whether it is certain that no fewer payments would do. It is, unless more than 14 people"
        " have a balance, the plan is what is left of one that was made for so many, or paying"
        " `through` someone takes more."
    )
    currency = CURRENCY


def write_ledger(ledger: Ledger, locale: Locale) -> Json:
    return {
        "deals": [
            {
                "id": entry.deal.id,
                "nets": _write_nets(entry.nets),
                "kitty": write_kitty(entry.kitty),
                "next_banker": entry.next_deal.banker.name,
                "next_banker_id": entry.next_deal.banker.id,
                "next_deal_number": entry.next_deal.deal_number,
                "bank_out_of_turn": entry.bank_out_of_turn,
            }
            for entry in ledger.entries
        ],
        "balances": _write_nets(ledger.balances.items()),
        "payments": [write_payment(payment) for payment in ledger.payments],
        "fewest": ledger.fewest,
        "currency": write_currency(locale),
    }


def _write_nets(nets: Iterable[tuple[Person, Amount]]) -> list[Json]:
    return [{**write_person(who), "net": write_amount(net)} for who, net in nets]

"""An evening of deals, squared up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from service.engine.house_rules import Amount, HouseRules
from service.engine.notes import Note, gathered
from service.engine.people import Person
from service.engine.rulings import MOST_FAULTS, Fault, Refusal, refuse_any
from service.engine.settlement import Payment, settle
from service.engine.table import Table


class PlayedDeal(NamedTuple):
    table: Table
    id: str | None = None


class Entry(NamedTuple):
    id: str | None
    nets: list[tuple[Person, Amount]]  # the banker's first
    next_banker: Person
    bank_out_of_turn: bool


class Ledger(NamedTuple):
    entries: list[Entry]
    balances: dict[Person, Amount]
    payments: list[Payment]
    notes: list[Note]


def square_up(deals: Sequence[PlayedDeal], rules: HouseRules) -> Ledger:
    """Each person must be the same `Person` throughout `deals`."""
    entries: list[Entry] = []
    balances: dict[Person, Amount] = defaultdict(int)
    faults: list[Fault] = []
    notes: list[Note] = []
    for index, deal in enumerate(deals):
        try:
            settlement = settle(deal.table, rules)
        except Refusal as refusal:
            faults += (fault.under("deals", index) for fault in refusal.faults)
            if len(faults) >= MOST_FAULTS:
                break
            continue
        nets = [(settlement.banker, settlement.banker_net)]
        nets += [(player.who, player.net) for player in settlement.players]
        for who, net in nets:
            balances[who] += net
        out_of_turn = bool(entries) and entries[-1].next_banker != settlement.banker
        entries.append(Entry(deal.id, nets, settlement.next_deal.banker, out_of_turn))
        if settlement.notes:
            notes = gathered([*notes, *[note.under("deals", index) for note in settlement.notes]])
    refuse_any(faults)
    return Ledger(entries, dict(balances), clearing_payments(balances), notes)


def clearing_payments(balances: Mapping[Person, Amount]) -> list[Payment]:
    """Fewer payments than people, since each clears someone and the last clears two.

    The very fewest is NP-hard to find, so this pairs equal debts and then goes largest first.
    """
    owed = {who: net for who, net in balances.items() if net > 0}
    owed_exactly: dict[Amount, list[Person]] = defaultdict(list)
    for who in reversed(owed):
        owed_exactly[owed[who]].append(who)

    payments = []
    debts = {}
    for who, net in balances.items():
        if matches := owed_exactly.get(-net):
            payee = matches.pop()
            payments.append(Payment(who, payee, owed.pop(payee)))
        elif net < 0:
            debts[who] = -net

    payees = sorted(owed, key=owed.__getitem__)
    for payer in sorted(debts, key=debts.__getitem__, reverse=True):
        while debts[payer]:
            payee = payees[-1]
            amount = min(debts[payer], owed[payee])
            payments.append(Payment(payer, payee, amount))
            debts[payer] -= amount
            owed[payee] -= amount
            if not owed[payee]:
                payees.pop()
    return payments

"""An evening of deals, squared up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from service.engine.house_rules import Amount, HouseRules
from service.engine.rulings import MOST_FAULTS, Fault, Refusal, refuse_any
from service.engine.settlement import Payment, settle
from service.engine.table import Table


class Entry(NamedTuple):
    nets: list[tuple[str, Amount]]  # the banker's first
    next_banker: str
    bank_out_of_turn: bool


class Ledger(NamedTuple):
    entries: list[Entry]
    balances: dict[str, Amount]
    payments: list[Payment]


def square_up(deals: Sequence[Table], rules: HouseRules) -> Ledger:
    """Each person must have one spelling throughout `deals`."""
    entries: list[Entry] = []
    balances: dict[str, Amount] = defaultdict(int)
    faults: list[Fault] = []
    for index, table in enumerate(deals):
        try:
            settlement = settle(table, rules)
        except Refusal as refusal:
            faults += (fault.under("deals", index) for fault in refusal.faults)
            if len(faults) >= MOST_FAULTS:
                break
            continue
        nets = [(settlement.banker_name, settlement.banker_net)]
        nets += [(player.name, player.net) for player in settlement.players]
        for name, net in nets:
            balances[name] += net
        out_of_turn = bool(entries) and entries[-1].next_banker != settlement.banker_name
        entries.append(Entry(nets, settlement.next_deal.banker, out_of_turn))
    refuse_any(faults)
    return Ledger(entries, dict(balances), clearing_payments(balances))


def clearing_payments(balances: Mapping[str, Amount]) -> list[Payment]:
    """Fewer payments than people, since each clears someone and the last clears two.

    The very fewest is NP-hard to find, so this pairs equal debts and then goes largest first.
    """
    owed = {name: net for name, net in balances.items() if net > 0}
    owed_exactly: dict[Amount, list[str]] = defaultdict(list)
    for name in reversed(owed):
        owed_exactly[owed[name]].append(name)

    payments = []
    debts = {}
    for name, net in balances.items():
        if matches := owed_exactly.get(-net):
            payee = matches.pop()
            payments.append(Payment(name, payee, owed.pop(payee)))
        elif net < 0:
            debts[name] = -net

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

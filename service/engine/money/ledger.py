"""An evening, squared up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from service.engine.basics.amounts import LARGEST_SUM, Amount
from service.engine.basics.notes import MOST_NOTES, Note, doubts_among
from service.engine.basics.people import THE_BANKER, Person
from service.engine.basics.rulings import MOST_FAULTS, Fault, Path, Refusal, refuse_any
from service.engine.money.clearing import balances_after, clearing_plan, plan_through
from service.engine.money.next_deal import Seating
from service.engine.money.settlement import Kitty, Payment, settle
from service.engine.rules.house_rules import HouseRules
from service.engine.showdown.finished_deal import FinishedDeal


class EveningDeal(NamedTuple):
    finished: FinishedDeal
    rules: HouseRules | None = None  # in place of the evening's
    strict: bool | None = None  # and so is this
    # Left unsaid, these run on from the deal before while the banker is the same.
    numbered: bool = False
    kitty_given: bool = False


class Balance(NamedTuple):
    who: Person
    net: Amount
    given_as: Literal["net", "bought_in", "cashed_out"] = "net"  # the last, where it has both


class Evening(NamedTuple):
    """All that is to be squared up. Each person is the same `Person` throughout."""

    deals: Sequence[EveningDeal]
    balances: Sequence[Balance]
    debts: Sequence[Payment]
    paid: Sequence[Payment]
    through: Person | None = None  # who holds the cash

    @property
    def people(self) -> list[Person]:
        """Everyone, in order of first appearance."""
        people = [who for deal in self.deals for who in deal.finished.people]
        people += [balance.who for balance in self.balances]
        people += [who for each in (*self.debts, *self.paid) for who in (each.payer, each.payee)]
        return list(dict.fromkeys(people))


class Entry(NamedTuple):
    """One settled deal of an evening."""

    deal: FinishedDeal
    rules: HouseRules
    nets: list[tuple[Person, Amount]]  # the banker's first
    kitty: Kitty | None
    next_deal: Seating
    bank_out_of_turn: bool


class Ledger(NamedTuple):
    entries: list[Entry]
    balances: dict[Person, Amount]
    payments: list[Payment]
    fewest: bool
    through: Person | None
    notes: list[Note]


def square_up(evening: Evening, rules: HouseRules) -> Ledger:
    """Settle an evening's deals, add its tally and debts, and find the fewest payments.

    >>> from service.engine.rules.house_rules import HOME
    >>> anna, bo, cy = map(Person, ["Anna", "Bo", "Cy"])
    >>> debts = [Payment(anna, bo, 500), Payment(bo, cy, 500)]
    >>> ledger = square_up(Evening(deals=[], balances=[], debts=debts, paid=[]), HOME)
    >>> ledger.payments == [Payment(anna, cy, 500)]
    True
    """
    refuse_any(_faults_beside_deals(evening))
    entries, notes = _settle_each(evening.deals, rules)
    owed = dict.fromkeys(evening.people, 0)
    for entry in entries:
        for who, net in entry.nets:
            owed[who] += net
    for balance in evening.balances:
        owed[balance.who] += balance.net
    for payer, payee, amount in evening.debts:
        owed[payer] -= amount
        owed[payee] += amount
    if any(not who.unnamed for who in owed):
        notes = [*doubts_among(_unnamed_seats(evening.deals, entries)), *notes]
    left = balances_after(owed, evening.paid)
    plan = clearing_plan(owed, evening.paid)
    if evening.through:
        plan = plan_through(evening.through, left, plan)
    return Ledger(entries, left, plan.payments, plan.fewest, evening.through, notes)


def _unnamed_seats(deals: Sequence[EveningDeal], entries: Sequence[Entry]) -> Iterator[Fault]:
    """Where others have names, a seat without one may well be one of them."""
    found: set[tuple[Person, bool | None]] = set()
    due = None
    for index, (deal, entry) in enumerate(zip(deals, entries, strict=True)):
        for seat, who in deal.finished.seats:
            if not who.unnamed or who.id:
                continue
            path: Path = ("deals", index, *seat, "name")
            if due and who == THE_BANKER:
                yield Fault("unnamed_seat", "banker", {"due": due}, path)
            elif (who, deal.strict) not in found:  # one deal that stands excuses no other
                found.add((who, deal.strict))
                yield Fault("unnamed_seat", "", {"name": who}, path)
        bank_has_been_named = due or deal.finished.banker.who != THE_BANKER
        if bank_has_been_named and entry.next_deal.banker != THE_BANKER:
            due = entry.next_deal.banker


def _faults_beside_deals(evening: Evening) -> Iterator[Fault]:
    missing_cash_outs = list(_missing_cash_outs(evening.balances))
    yield from missing_cash_outs
    excess = sum(balance.net for balance in evening.balances)
    if excess and not missing_cash_outs:
        facts = {"excess": excess, "amount": abs(excess)}
        yield Fault("unbalanced", "gains" if excess > 0 else "losses", facts, ("balances",))
    for field, payments in (("debts", evening.debts), ("paid", evening.paid)):
        for index, (payer, payee, _) in enumerate(payments):
            if payer == payee:
                yield Fault("invalid_value", "to_oneself", {"name": payer}, (field, index, "payee"))


def _missing_cash_outs(balances: Sequence[Balance]) -> Iterator[Fault]:
    accounted = {balance.who for balance in balances if balance.given_as == "cashed_out"}
    for index, (who, _, given_as) in enumerate(balances):
        if given_as == "bought_in" and who not in accounted:
            accounted.add(who)
            facts = {"name": who, "fields": ["cashed_out"]}
            yield Fault("missing_field", "cashed_out", facts, ("balances", index, "cashed_out"))


def _settle_each(deals: Sequence[EveningDeal], rules: HouseRules) -> tuple[list[Entry], list[Note]]:
    entries: list[Entry] = []
    faults: list[Fault] = []
    notes: list[Note] = []
    # No answer lists more doubts than MOST_NOTES, but those that stand must hide none that do not.
    doubts: Counter[bool | None] = Counter()
    finished = None
    kitty = 0
    for index, deal in enumerate(deals):
        own = deal.rules or rules
        finished = _run_on(deal, finished, kitty if own.shoot else 0)
        try:
            settlement = settle(finished, own)
        except Refusal as refusal:
            kitty = LARGEST_SUM  # it is not known, and no later side bet is to be blamed for that
            faults += (it.under("deals", index)._replace(terms=own.terms) for it in refusal.faults)
            if len(faults) >= MOST_FAULTS:
                break
            continue
        nets = [(settlement.banker, settlement.banker_net)]
        nets += [(player.who, player.net) for player in settlement.players]
        out_of_turn = bool(entries) and entries[-1].next_deal.banker != settlement.banker
        seating = settlement.next_deal.seating
        entries.append(Entry(finished, own, nets, settlement.kitty, seating, out_of_turn))
        kitty = settlement.kitty.after if settlement.kitty else 0
        for note in settlement.notes:
            doubts[deal.strict] += note.is_doubt
            if not note.is_doubt or doubts[deal.strict] <= MOST_NOTES:
                notes.append(note.under("deals", index)._replace(terms=own.terms))
    if faults:
        raise Refusal(*faults, *notes)
    return entries, notes


def _run_on(deal: EveningDeal, before: FinishedDeal | None, kitty: Amount) -> FinishedDeal:
    """The deal, with any number and kitty that it left unsaid taken over from the deal before."""
    finished = deal.finished
    if not before or before.banker.who != finished.banker.who:
        return finished
    return finished._replace(
        deal_number=finished.deal_number if deal.numbered else before.deal_number + 1,
        kitty=finished.kitty if deal.kitty_given else kitty,
    )

"""The payments that clear a set of balances."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

from service.engine.amounts import Amount
from service.engine.people import Person
from service.engine.settlement import Payment

MOST_SEARCHED: Final = 14  # the search doubles with each person

Balances = Mapping[Person, Amount]


def clearing_payments(balances: Balances) -> tuple[list[Payment], bool]:
    """The payments, and whether it is certain that no fewer would do.

    A group whose nets sum to 0 needs one payment less than it has people, so the fewest payments
    come from the most such groups. Two whose nets are opposite may always be one of them.
    """
    payments, rest = _pair_opposites(balances)
    searched = len(rest) <= MOST_SEARCHED
    for group in _most_groups(rest) if searched else [rest]:
        payments += _largest_first(group)
    # Everyone on the larger side needs a payment of their own.
    up = sum([net > 0 for net in balances.values()])
    down = sum([net < 0 for net in balances.values()])
    return payments, searched or len(payments) == max(up, down)


def _pair_opposites(balances: Balances) -> tuple[list[Payment], Balances]:
    rest = {who: net for who, net in balances.items() if net}
    owed_exactly: dict[Amount, list[Person]] = defaultdict(list)
    for who in reversed(rest):
        if rest[who] > 0:
            owed_exactly[rest[who]].append(who)
    payments = []
    for who, net in balances.items():
        if matches := owed_exactly.get(-net):
            payee = matches.pop()
            payments.append(Payment(who, payee, -net))
            del rest[who], rest[payee]
    return payments, rest


def _most_groups(balances: Balances) -> Iterator[Balances]:
    """Each subset of the people is a number, with a bit for each of them."""
    people = {1 << place: who for place, who in enumerate(balances)}
    sums = [0]
    for net in balances.values():
        sums += [each + net for each in sums]
    groups = [0] * len(sums)  # the most that a subset holds
    for subset in range(1, len(sums)):
        best = max([groups[subset ^ bit] for bit in people if subset & bit])
        groups[subset] = best + (sums[subset] == 0)

    left = begun = len(sums) - 1
    while left:
        left = max([left ^ bit for bit in people if left & bit], key=groups.__getitem__)
        if sums[left] == 0:
            yield {who: balances[who] for bit, who in people.items() if (begun ^ left) & bit}
            begun = left


def _largest_first(balances: Balances) -> Iterator[Payment]:
    """Fewer payments than people, since each clears someone and the last clears two."""
    owed = {who: net for who, net in balances.items() if net > 0}
    debts = {who: -net for who, net in balances.items() if net < 0}
    payees = sorted(owed, key=owed.__getitem__)
    for payer in sorted(debts, key=debts.__getitem__, reverse=True):
        while debts[payer]:
            payee = payees[-1]
            amount = min(debts[payer], owed[payee])
            yield Payment(payer, payee, amount)
            debts[payer] -= amount
            owed[payee] -= amount
            if not owed[payee]:
                payees.pop()

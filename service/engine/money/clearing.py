"""The payments that clear a set of balances. Paying any of them leaves the others as they were.

A group whose nets sum to 0 needs one payment less than it has people, so the fewest payments come
from the most such groups. Of the shortest plans, the one is taken that has the first debtor pay the
first creditor the most, and so on. No two plans tie on that, and a better way to clear what is
left after one line would have made a better whole. So the rest of the best plan is still the best.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.people import Person
from service.engine.money.settlement import Payment

MOST_SEARCHED: Final = 14  # the search doubles with each person

Balances = Mapping[Person, Amount]


class Plan(NamedTuple):
    payments: list[Payment]
    fewest: bool  # whether it is certain that no fewer would do


def clearing_plan(owed: Balances, paid: Sequence[Payment] = ()) -> Plan:
    """The payments that are still to make. `owed` has everyone's net before anything was paid."""
    left = balances_after(owed, paid)
    plan = _for_a_crowd(owed, left, paid) or Plan(_best(left), fewest=True)
    place = {who: place for place, who in enumerate(owed)}
    plan.payments.sort(key=lambda each: (place[each.payer], place[each.payee]))
    return plan


def plan_through(holder: Person, left: Balances, shortest: Plan) -> Plan:
    """Everyone settles with the one who holds the cash, and those who owe go first."""
    others = [(who, net) for who, net in left.items() if who != holder]
    payments = [Payment(who, holder, -net) for who, net in others if net < 0]
    payments += [Payment(holder, who, net) for who, net in others if net > 0]
    return Plan(payments, shortest.fewest and len(payments) == len(shortest.payments))


def balances_after(owed: Balances, paid: Iterable[Payment]) -> dict[Person, Amount]:
    left = dict(owed)
    for payer, payee, amount in paid:
        left[payer] += amount
        left[payee] -= amount
    return left


def _in_order(people: Sequence[Person], balances: Balances) -> Iterator[Payment]:
    """The debtors pay the creditors off one by one, so that each payment clears someone."""
    left = {who: balances[who] for who in people}
    payees = [who for who in reversed(people) if left[who] > 0]
    for payer in people:
        while left[payer] < 0:
            payee = payees[-1]
            amount = min(-left[payer], left[payee])
            yield Payment(payer, payee, amount)
            left[payer] += amount
            left[payee] -= amount
            if not left[payee]:
                payees.pop()


def _best(balances: Balances) -> list[Payment]:
    return [each for group in _best_groups(balances) for each in _in_order(group, balances)]


def _best_groups(balances: Balances) -> list[list[Person]]:
    """Divide the people into as many groups as possible whose nets each sum to 0.

    A set of people is held as a number, with a bit for each of them.
    """
    bits = {who: 1 << place for place, who in enumerate(filter(balances.get, balances))}
    sums = [0]
    for who in bits:
        sums += [each + balances[who] for each in sums]
    smallest: dict[int, list[int]] = defaultdict(list)  # groups that hold no other, by first bit
    for subset in range(1, len(sums)):
        if not sums[subset] and all(group & ~subset for group in smallest[subset & -subset]):
            smallest[subset & -subset].append(subset)

    def members(group: int) -> list[Person]:
        return [who for who, bit in bits.items() if group & bit]

    @cache
    def lines(group: int) -> list[tuple[int, int, Amount]]:
        payments = _in_order(members(group), balances)
        return [(bits[payer], bits[payee], -amount) for payer, payee, amount in payments]

    @cache
    def best(subset: int) -> list[int]:
        firsts = [group for group in smallest[subset & -subset] if not group & ~subset]
        ways = [[group, *best(subset ^ group)] for group in firsts] or [[]]
        most = max(map(len, ways))
        shortest = (way for way in ways if len(way) == most)
        return min(shortest, key=lambda way: sorted([each for it in way for each in lines(it)]))

    return [*map(members, best(len(sums) - 1))]


def _for_a_crowd(owed: Balances, left: Balances, paid: Sequence[Payment]) -> Plan | None:
    """The plan for too many people to search, or None if the search can be used.

    They pay in an order that is fixed before any repayment, so that no repayment disturbs it. The
    plan holds even when few are left, for as long as they pay by it.
    """
    since = _paid_since_a_crowd(left, paid)
    if since is None:
        return None
    order, searched = _good_order(owed)
    undone = [Payment(payee, payer, amount) for payer, payee, amount in since]
    if not {*since} <= {*_in_order(order, balances_after(left, undone))}:
        return None
    payments = [*_in_order(order, left)]
    if searched and {*payments} <= {*_in_order(order, owed)}:
        return Plan(payments, fewest=True)
    # Everyone on the larger side needs a payment of their own.
    creditors = sum(net > 0 for net in left.values())
    debtors = sum(net < 0 for net in left.values())
    return Plan(payments, fewest=len(payments) == max(creditors, debtors))


def _paid_since_a_crowd(left: Balances, paid: Sequence[Payment]) -> Sequence[Payment] | None:
    """The repayments since there were last too many to search, if there ever were."""
    nets = dict(left)
    count = len(paid)
    people = sum(map(bool, nets.values()))
    while people <= MOST_SEARCHED:
        if not count:
            return None
        count -= 1
        payer, payee, amount = paid[count]
        for who, undone in ((payer, -amount), (payee, amount)):
            people += bool(nets[who] + undone) - bool(nets[who])
            nets[who] += undone
    return paid[count:]


def _good_order(balances: Balances) -> tuple[list[Person], bool]:
    """The people in an order that needs few payments, and whether no order needs fewer.

    Two opposite nets may always be taken as a group, and the rest are searched if they are few.
    """
    waiting: dict[Amount, list[Person]] = defaultdict(list)
    rest = dict(balances)
    order = []
    for who, net in balances.items():
        if waiting[-net]:
            other = waiting[-net].pop(0)
            order += [other, who]
            del rest[other], rest[who]
        else:
            waiting[net].append(who)
    searched = sum(map(bool, rest.values())) <= MOST_SEARCHED
    if searched:
        order += [who for group in _best_groups(rest) for who in group]
    return [*dict.fromkeys([*order, *rest])], searched

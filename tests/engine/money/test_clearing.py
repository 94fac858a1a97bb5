from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.engine.money.clearing import balances_after, clearing_plan, plan_through
from service.engine.money.settlement import Payment


def balanced(nets):
    return {f"P{seat}": net for seat, net in enumerate([*nets, -sum(nets)])}


def fewest_by_brute_force(nets):
    """Someone settles up with each of the others in turn, who takes over what is left."""
    first, *rest = [net for net in nets if net] or [0]
    tries = (
        [*rest[:at], other + first, *rest[at + 1 :]]
        for at, other in enumerate(rest)
        if other * first < 0
    )
    return min((1 + fewest_by_brute_force(each) for each in tries), default=0)


@given(st.lists(st.integers(-5, 5) | st.integers(-(10**15), 10**15), max_size=20))
def test_few_payments_clear_every_balance(nets):
    balances = balanced(nets)
    payments, fewest = clearing_plan(balances)
    left = Counter(balances)
    for payer, payee, amount in payments:
        assert amount > 0
        assert balances[payer] < 0 < balances[payee]
        left.update({payer: amount, payee: -amount})
    assert not any(left.values())
    people = sum(map(bool, balances.values()))
    assert len(payments) < max(1, people)
    assert fewest or people > 14


def test_the_payments_are_the_fewest():
    rng = Random(8)
    for _ in range(300):
        balances = balanced([rng.randint(-9, 9) for _ in range(rng.randint(1, 8))])
        payments, fewest = clearing_plan(balances)
        assert (len(payments), fewest) == (fewest_by_brute_force(balances.values()), True)


def test_fourteen_are_searched_and_fifteen_are_not():
    fourteen = [60, 50, -40, -30, -20, -20, 6000, 5000, -4000, -3000, -2000, -2000 + 7, -8]
    payments, fewest = clearing_plan(balanced(fourteen))
    assert (len(payments), fewest) == (10, True)
    assert clearing_plan(balanced([*fourteen, 100_000]))[1] is False


def test_many_are_certain_where_each_on_one_side_pays_once():
    for sign in (1, -1):
        payments, fewest = clearing_plan(balanced([sign * net for net in range(30)]))
        assert (len(payments), fewest) == (29, True)


def test_opposite_nets_are_paired_before_the_search():
    pairs = [sign * net for net in range(1, 21) for sign in (1, -1)]
    payments, fewest = clearing_plan(balanced([*pairs, 600, 500, -400, -300, -200]))
    assert (len(payments), fewest) == (24, True)


def test_equal_debts_are_paired():
    payments, _ = clearing_plan({"a": -7, "b": -4, "c": -4, "d": 8, "e": 7})
    assert sorted(payments) == [("a", "e", 7), ("b", "d", 4), ("c", "d", 4)]


def random_balances(rng, people):
    """Small nets, so that many plans are equally short."""
    most = rng.choice([4, 9, 60])
    return balanced([rng.randint(-most, most) for _ in range(people - 1)])


def pay_line_by_line(rng, owed, paid):
    """In a random order. Gives each plan on the way."""
    plan = clearing_plan(owed, paid)
    while plan.payments:
        yield plan
        lines = [*plan.payments]
        paid = [*paid, lines.pop(rng.randrange(len(lines)))]
        plan = clearing_plan(owed, paid)
        assert plan.payments == lines
    assert not any(balances_after(owed, paid).values())


def test_paying_any_line_leaves_the_others_and_they_are_still_the_fewest():
    rng = Random(21)
    for _ in range(200):
        owed = random_balances(rng, rng.randint(2, 8))
        for payments, fewest in pay_line_by_line(rng, owed, []):
            left = balances_after(dict.fromkeys(owed, 0), payments)
            assert (len(payments), fewest) == (fewest_by_brute_force(left.values()), True)


@pytest.mark.parametrize("people", [6, 12, 15, 17, 30])
def test_a_plan_survives_being_paid_whatever_was_paid_before_it(people):
    rng = Random(people)
    for _ in range(12):
        owed = random_balances(rng, people)
        paid = [
            Payment(*rng.sample([*owed], 2), rng.randint(1, 9)) for _ in range(rng.randrange(4))
        ]
        for payments, fewest in pay_line_by_line(rng, owed, paid):
            left = balances_after(dict.fromkeys(owed, 0), payments)
            if fewest and len(payments) <= 6:
                assert len(payments) == fewest_by_brute_force(left.values())


def test_whoever_holds_the_cash_passes_on_even_a_hundredth():
    left = {"a": 1, "b": -1, "c": 0, "holder": 0}
    plan = plan_through("holder", left, clearing_plan(left))
    assert plan == ([("b", "holder", 1), ("holder", "a", 1)], False)

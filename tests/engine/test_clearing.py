from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from service.engine.clearing import clearing_payments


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
    payments, fewest = clearing_payments(balances)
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
        payments, fewest = clearing_payments(balances)
        assert (len(payments), fewest) == (fewest_by_brute_force(balances.values()), True)


def test_fourteen_are_searched_and_fifteen_are_not():
    fourteen = [60, 50, -40, -30, -20, -20, 6000, 5000, -4000, -3000, -2000, -2000 + 7, -8]
    payments, fewest = clearing_payments(balanced(fourteen))
    assert (len(payments), fewest) == (10, True)
    assert clearing_payments(balanced([*fourteen, 100_000]))[1] is False


def test_many_are_certain_where_each_on_one_side_pays_once():
    for sign in (1, -1):
        payments, fewest = clearing_payments(balanced([sign * net for net in range(30)]))
        assert (len(payments), fewest) == (29, True)


def test_opposite_nets_are_paired_before_the_search():
    pairs = [sign * net for net in range(1, 21) for sign in (1, -1)]
    payments, fewest = clearing_payments(balanced([*pairs, 600, 500, -400, -300, -200]))
    assert (len(payments), fewest) == (24, True)


def test_equal_debts_are_paired():
    payments, _ = clearing_payments({"a": -7, "b": -4, "c": -4, "d": 8, "e": 7})
    assert sorted(payments) == [("a", "e", 7), ("b", "d", 4), ("c", "d", 4)]

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from service.engine.ledger import clearing_payments


@given(st.lists(st.integers(-5, 5) | st.integers(-(10**15), 10**15), max_size=12))
def test_few_payments_clear_every_balance(nets):
    balances = {f"P{seat}": net for seat, net in enumerate([*nets, -sum(nets)])}
    payments = clearing_payments(balances)
    left = Counter(balances)
    for payer, payee, amount in payments:
        assert amount > 0
        assert balances[payer] < 0 < balances[payee]
        left.update({payer: amount, payee: -amount})
    assert not any(left.values())
    assert len(payments) < max(1, sum(map(bool, balances.values())))


def test_equal_debts_are_paired():
    payments = clearing_payments({"a": -7, "b": -4, "c": -4, "d": 8, "e": 7})
    assert sorted(payments) == [("a", "e", 7), ("b", "d", 4), ("c", "d", 4)]

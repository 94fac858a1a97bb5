"""An answer's parts go back into a request as they are."""

import pytest

from tests.support.answers import payments

NETS = {"Kari": -18, "Anna": -10, "Bo": -2, "Cyrus": 19, "Di": 13, "Ed": -2}


def tally(ids):
    return [{"name": name, "net": net, "id": ids and name[::-1]} for name, net in NETS.items()]


@pytest.mark.parametrize("ids", [None, True])
def test_paying_a_line_of_the_plan_leaves_the_others(answer, ids):
    plan = answer("/ledger", {"balances": tally(ids)})["payments"]
    for line in plan:
        left = answer("/ledger", {"balances": tally(ids), "paid": [line]})["payments"]
        assert left == [each for each in plan if each != line]
    assert answer("/ledger", {"balances": tally(ids), "paid": plan})["payments"] == []


@pytest.mark.parametrize("ids", [None, True])
def test_the_payments_of_a_deal_are_the_debts_of_an_evening(answer, ids):
    deal = {
        "banker": {"name": "Kari", "total": 18, "id": ids and "k"},
        "players": [{"name": "Bo", "total": 19, "stake": 2.5, "id": ids and "b"}],
    }
    owed = answer("/settle", deal)["payments"]
    assert answer("/ledger", {"debts": owed})["payments"] == owed


def test_an_answered_amount_is_in_pounds_even_beside_pence(answer, errors):
    evening = {"balances": [{"name": "Anna", "net": "50p"}, {"name": "Bo", "net": "-50p"}]}
    ledger = answer("/ledger", evening)
    assert (payments(ledger), ledger["currency"]) == ([("Bo", "Anna", 0.5)], "GBP")
    assert answer("/ledger", evening | {"paid": ledger["payments"]})["payments"] == []
    typed = {"payer": "Bo", "payee": "Anna", "amount": 50}
    assert errors("/ledger", evening | {"paid": [typed]})[0][0] == "invalid_amount"


def test_a_deal_keeps_its_id(answer):
    deal = {"banker": 18, "players": [{"total": 19, "stake": 1}]}
    assert answer("/settle", deal | {"id": "d7"})["id"] == "d7"
    assert answer("/settle", deal)["id"] is None


@pytest.mark.parametrize(
    ("stake", "currency"),
    [
        *[(each, "GBP") for each in ("£5", "50p", "5 GBP")],
        *[(each, "kr") for each in ("5 kr", "50 øre")],
        *[("5 NOK", "NOK"), ("€5", "EUR"), ("$5", "$"), ("5 USD", "USD"), (5, None)],
    ],
)
def test_an_answer_with_money_names_its_currency(answer, stake, currency):
    deal = {"banker": 18, "players": [{"total": 19, "stake": stake}]}
    for path, body in [
        ("/settle", deal),
        ("/ledger", {"deals": [deal]}),
        ("/compare", {"player": 19, "banker": 18, "stake": stake}),
        ("/actions", {"cards": "9 5", "stake": stake}),
        ("/advise", {"cards": "9 5", "stake": stake}),
        (
            "/play",
            {"players": ["Bo"], "pack": "5 6", "moves": [{"action": "bet", "amount": stake}]},
        ),
    ]:
        assert answer(path, body)["currency"] == currency, path

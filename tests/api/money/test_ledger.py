from collections import Counter
from random import Random

import pytest

from tests.support.answers import nets, payments
from tests.support.tables import random_deal


def deal(banker, player, hand):
    return {
        "banker": {"name": banker, "total": 18},
        "players": [{"name": player, "stake": 10} | hand],
    }


def test_an_evening_is_the_sum_of_its_deals(answer, client):
    rng = Random(4)
    deals = [random_deal(rng, rng.randint(1, 7)) for _ in range(40)]
    ledger = answer("/ledger", {"deals": deals, "rules": {"ties": "push"}})
    balances = Counter()
    for body, entry in zip(deals, ledger["deals"], strict=True):
        settled = client.post("/settle", json=body | {"rules": {"ties": "push"}}).json
        nets = {seat["name"]: seat["net"] for seat in (settled["banker"], *settled["players"])}
        assert [(each["name"], each["net"]) for each in entry["nets"]] == list(nets.items())
        assert entry["next_banker"] == settled["next_banker"]["name"]
        balances.update(nets)
    assert [(each["name"], each["net"]) for each in ledger["balances"]] == list(balances.items())


def test_a_name_is_one_person_as_first_spelt(answer):
    deals = [deal("Åse", "Bo", {"kind": "pontoon"}), deal(" BO ", "a\u030ase", {"total": 19})]
    ledger = answer("/ledger", {"deals": deals})
    assert nets(ledger) == [("Åse", -10), ("Bo", 10)]
    assert payments(ledger) == [("Åse", "Bo", 10)]
    assert [each["bank_out_of_turn"] for each in ledger["deals"]] == [False, False]


def test_a_bank_out_of_turn_is_flagged_and_still_settled(answer):
    body = {"deals": [deal("Kari", "Bo", {"total": 19}), deal("Bo", "Kari", {"total": 19})]}
    assert [each["bank_out_of_turn"] for each in answer("/ledger", body)["deals"]] == [False, True]
    told = answer("/ledger?format=text", body)
    assert "Bo banked deal 2, although it was Kari's turn to bank." in told
    assert "Nobody owes anything." in told


def test_errors_point_into_the_deals_that_are_wrong(errors):
    deals = [deal("Kari", "Bo", {"total": total}) for total in (19, 12, 20, 14)]
    assert errors("/ledger", {"deals": deals}) == [
        ("below_stick_minimum", "/deals/1/players/0/total"),
        ("below_stick_minimum", "/deals/3/players/0/total"),
    ]


def test_the_turn_to_bank_follows_from_the_deal_just_before(answer):
    passing, staying = {"kind": "pontoon"}, {"total": 19}
    deals = [
        deal("Kari", "Bo", passing),
        deal("Bo", "Cy", passing),
        deal("Cy", "Bo", staying),
        deal("Bo", "Cy", staying),
        deal("Bo", "Cy", staying),
    ]
    entries = answer("/ledger", {"deals": deals})["deals"]
    assert [each["next_banker"] for each in entries] == ["Bo", "Cy", "Cy", "Bo", "Bo"]
    assert [each["bank_out_of_turn"] for each in entries] == [False, False, False, True, False]


def test_a_ledger_of_many_broken_deals_lists_the_first_twenty(errors):
    listed = errors("/ledger", {"deals": [deal("Kari", "Bo", {"total": 12})] * 25})
    assert listed == [("below_stick_minimum", f"/deals/{n}/players/0/total") for n in range(20)]


def test_a_double_counts_in_its_own_deal_only(answer):
    won = deal("Banker", "Bo", {"total": 19})
    evening = {
        "deals": [won | {"banker_doubled": True}, won],
        "rules": {"banker_may_double": True},
    }
    assert payments(answer("/ledger", evening)) == [("Banker", "Bo", 30)]


def owes(payer, payee, amount):
    return {"payer": payer, "payee": payee, "amount": amount}


def test_a_tally_debts_and_repayments_count_beside_the_deals(answer):
    evening = {
        "deals": [deal("Kari", "Bo", {"total": 19})],
        "balances": [
            {"name": "bo", "net": "-2,50"},
            {"name": "Cy", "net": 2.5},
            {"name": "Di", "net": 0},
        ],
        "debts": [owes("Cy", " KARI ", 100)],
        "paid": [owes("Cy", "Kari", 40), owes("Eli", "Bo", 1)],
    }
    ledger = answer("/ledger", evening)
    assert nets(ledger) == [("Kari", 50), ("Bo", 6.5), ("Cy", -57.5), ("Di", 0), ("Eli", 1)]
    assert payments(ledger) == [("Cy", "Kari", 50), ("Cy", "Bo", 6.5), ("Cy", "Eli", 1)]
    assert payments(answer("/ledger", {"balances": ledger["balances"]})) == payments(ledger)


def test_a_deals_own_rules_replace_the_evenings(answer):
    tie, pontoon = deal("Kari", "Bo", {"total": 18}), deal("Kari", "Bo", {"kind": "pontoon"})
    own = {"rules": {"pontoon_pays": 3}}
    evening = {"deals": [tie, tie | own, pontoon, pontoon | own], "rules": {"ties": "push"}}
    assert [each["nets"][1]["net"] for each in answer("/ledger", evening)["deals"]] == [
        0,
        -10,
        20,
        30,
    ]


def test_with_ids_a_debt_is_between_ids(answer, errors):
    balances = [{"name": "Anna", "id": each, "net": 0} for each in ("a", "b" * 100)]
    ledger = answer("/ledger", {"balances": balances, "debts": [owes("b" * 100, "a", 5)]})
    assert [(each["payer_id"], each["payee_id"]) for each in ledger["payments"]] == [
        ("b" * 100, "a")
    ]
    by_name = {"balances": balances, "paid": [owes("a", "Anna", 5)]}
    assert errors("/ledger", by_name) == [("invalid_value", "/paid/0/payee")]
    mixed = {"balances": [*balances, {"name": "Bo", "net": 0}]}
    assert errors("/ledger", mixed) == [("missing_field", "/balances/2/id")]


def test_what_cannot_be_squared_up_is_refused(errors):
    assert errors("/ledger", {"rules": "home"}) == [("missing_field", "/deals")]
    assert errors("/ledger", {"debts": [owes("Bo", "bo", 1)]}) == [
        ("invalid_value", "/debts/0/payee")
    ]
    assert errors("/ledger", {"debts": [owes("a\nb", "Bo", 1)]}) == [
        ("invalid_value", "/debts/0/payer")
    ]
    assert errors("/ledger", {"paid": [owes("Al", "Bo", -1)]}) == [
        ("invalid_amount", "/paid/0/amount")
    ]


def test_like_names_in_one_tally_or_debt_are_two_people_without_a_doubt(answer, errors):
    tally = [{"name": "Maria", "net": 1}, {"name": "Marie", "net": -1}]
    assert answer("/ledger", {"balances": tally})["notes"] == []
    assert answer("/ledger", {"debts": [owes("Maria", "Marie", 1)]})["notes"] == []
    slip = {"balances": tally, "paid": [owes("Marie", "Mraia", 1)]}
    assert errors("/ledger", slip) == [("similar_names", "/paid/0/payee")]


def test_every_deal_that_is_refused_is_named_with_the_doubts_of_the_others(errors):
    def deal(**player):
        return {"banker": 18, "players": [{"total": 19, "stake": 1} | player], "kitty": None}

    deals = [deal(stake=99), deal(total=12), deal(stake=99), deal(shoot=5)]
    assert errors("/ledger", {"deals": deals, "rules": {"max_stake": 10, "shoot": True}}) == [
        ("stake_outside_limits", "/deals/0/players/0/stake"),
        ("stake_outside_limits", "/deals/2/players/0/stake"),
        ("below_stick_minimum", "/deals/1/players/0/total"),
    ]


def test_a_thousand_bad_deals_get_twenty_errors(errors):
    deal = {"banker": 18, "players": [{"total": 19, "stake": 99}]}
    assert len(errors("/ledger", {"deals": [deal] * 1000, "rules": {"max_stake": 10}})) == 20


def test_a_hundredth_too_much_is_told_as_a_gain(ask):
    def detail(net):
        tally = [{"name": "Anna", "net": net}, {"name": "Bo", "net": -5}]
        return ask("/ledger", {"balances": tally}).json["detail"]

    assert detail(5.01).replace("0.01", "1") == detail(6) != detail(4)


def test_nobody_repays_themselves(errors):
    paid = [{"payer": "Bo", "payee": "Bo", "amount": 1}]
    assert errors("/ledger", {"paid": paid}) == [("invalid_value", "/paid/0/payee")]


def test_a_missing_cash_out_is_told_once_for_each_person(errors):
    rebuys = [{"name": "Bo", "bought_in": 5}] * 2
    assert errors("/ledger", {"balances": rebuys}) == [("missing_field", "/balances/0/cashed_out")]


def test_a_name_that_one_deal_lets_stand_is_still_doubted_in_the_next(errors):
    def deal(name, **more):
        player = {"name": name, "total": 19, "stake": 1}
        return {"banker": {"name": "Kari", "total": 18}, "players": [player], **more}

    deals = [deal("Anna"), deal("Ana", strict=False), deal("Ana")]
    assert errors("/ledger", {"deals": deals}) == [("similar_names", "/deals/2/players/0/name")]


def test_seats_with_ids_and_no_names_keep_their_ids(answer):
    deals = [
        {"banker": {"id": "k", "total": 18}, "players": [{"id": who, "total": 19, "stake": 1}]}
        for who in "ab"
    ]
    balances = answer("/ledger", {"deals": deals})["balances"]
    assert [(each["id"], each["net"]) for each in balances] == [("k", -2), ("a", 1), ("b", 1)]


@pytest.mark.parametrize(
    "annas",
    [
        [{"net": 5}, {"bought_in": 20}],
        [{"bought_in": 20}, {"net": 5}],
        [{"net": 0}, {"bought_in": 10}, {"bought_in": 5}],
    ],
)
def test_a_net_is_no_cash_out(errors, answer, annas):
    """Each tally sums to 0, so that nothing but the missing cash-out refuses it."""
    tally = [{"name": "Anna"} | each for each in annas] + [{"name": "Bo", "net": 15}]
    assert [code for code, _ in errors("/ledger", {"balances": tally})] == ["missing_field"]
    cashed_out = [*tally, {"name": "Anna", "cashed_out": 0}]
    assert nets(answer("/ledger", {"balances": cashed_out})) == [("Anna", -15), ("Bo", 15)]

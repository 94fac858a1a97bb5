from collections import Counter
from random import Random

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

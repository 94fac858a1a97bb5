"""Payouts such as 3:2, and how they are rounded."""

import pytest

from tests.support.tables import bet

AS_JSON = {"headers": {"Accept": "application/json"}}


@pytest.mark.parametrize(
    "typed", [1.5, "1.5", "1,50", "3:2", "3/2", "3 to 2", " 3 : 2", "3 til 2", "6:4"]
)
def test_three_to_two_however_it_is_written(answer, typed):
    assert answer("/rules", {"rules": {"pontoon_pays": typed}})["rules"]["pontoon_pays"] == 1.5
    text = f"Bank: 18; Anna: A K, stake 10; rules: pontoon pays {typed}, ties push"
    assert answer("/settle", text, **AS_JSON)["players"][0]["net"] == 15


@pytest.mark.parametrize(
    "typed",
    [
        0.99,
        10.01,
        1.005,
        1e300,
        True,
        "7:3",
        "2:3",
        "3:0",
        "3:",
        "3:2:1",
        "1,500",
        "-3:-2",
        "3 2",
        [],
    ],
)
def test_what_is_no_multiplier(errors, typed):
    asked = {"rules": {"pontoon_pays": typed}}
    assert errors("/rules", asked) == [("invalid_value", "/rules/pontoon_pays")]


def test_a_whole_multiplier_stays_whole_in_the_answer(ask):
    text = ask("/compare?player=A,K&banker=18&pontoon_pays=3.0&twenty_one_pays=4:2").text
    assert '"multiplier":3,' in text
    assert '"pontoon_pays":3,"twenty_one_pays":2}' in text


@pytest.mark.parametrize(
    ("player", "banker", "stake", "chip", "net", "rounded"),
    [
        ("A K", 20, 10, 1, 11, True),
        ("A K", 20, 100, 1, 115, False),  # a float would make it 114
        ("A K", 20, 2, 5, 2, True),  # never less than an ordinary win
        ("A K", 20, 12, 5, 12, True),
        ("A K", 20, 14, 5, 15, True),
        ("A K", 20, 0.1, 0.01, 0.11, True),
        ("A K", 20, 10**9, 0.01, 1_150_000_000, False),
        (20, "A K", 5, 1, -8, True),
        (20, "A K", 4, 1, -6, False),
        (20, "A K", 1, 25, -2, True),
        (20, 19, 2.5, 1, 2.5, False),
        ({"total": 16, "surrendered": True}, 19, 5, 1, -3, True),
        ({"total": 16, "surrendered": True}, 19, 1, 5, -1, True),
    ],
)
def test_the_banker_has_the_rounding_and_the_ruling_says_so(
    answer, player, banker, stake, chip, net, rounded
):
    rules = {
        "pontoon_pays": 1.15,
        "banker_pontoon_collects": 1.5,
        "surrender": True,
        "smallest_chip": chip,
    }
    paid = answer("/compare", {"player": player, "banker": banker, "stake": stake, "rules": rules})
    assert paid["net"] == net
    assert (paid["ruling"]["setting"] == "smallest_chip") == rounded
    assert ("rounded" in paid["ruling"]["text"]) == rounded


@pytest.mark.parametrize(("pays", "net"), [(1.2, 2), (1.5, 2), (2.25, 4), (2.99, 5), (9.5, 18)])
def test_no_win_is_rounded_below_the_whole_multiplier_under_it(answer, pays, net):
    assert (
        answer(f"/compare?player=A,K&banker=20&stake=2&smallest_chip=5&pontoon_pays={pays}")["net"]
        == net
    )


def test_each_hand_is_rounded_by_itself(answer):
    text = "Bank: 18; Anna: A K / A Q, stake 5; rules: pontoon pays 3:2, smallest chip 1"
    settled = answer("/settle", text, **AS_JSON)
    assert [hand["net"] for hand in settled["players"][0]["hands"]] == [7, 7]
    assert settled["banker"]["net"] == -14


def test_a_double_that_makes_the_multiplier_whole_leaves_nothing_to_round(answer):
    text = "Bank: 18, doubled; Anna: A K, stake 2.5"
    text += "; rules: vingt_un, pontoon pays 1.5, smallest chip 1"
    assert answer("/settle", text, **AS_JSON)["players"][0]["net"] == 7.5


def test_a_bank_covers_just_what_it_can_pay_at_three_to_two(answer):
    table = {"banker": {"chips": 15}, "players": ["Anna"], "pack": "A 9 K 9", "rules": "blackjack"}
    assert answer("/play", table)["turn"]["actions"]["bet"]["max"] == 10
    assert answer("/play", table | {"moves": [bet(10), "stand"]})["banker"]["chips"] == 0


@pytest.mark.parametrize(
    ("pays", "least_stake", "players", "needed"),
    [(1.5, 10, 1, 15), (1.5, 10, 3, 45), (1.2, 5, 2, 12), (2.75, 4, 1, 11), (1.5, 0.01, 1, 0.02)],
)
def test_a_deal_begins_with_just_the_chips_that_a_fraction_can_cost_the_bank(
    answer, errors, pays, least_stake, players, needed
):
    rules = {"preset": "blackjack", "pontoon_pays": pays, "min_stake": least_stake}
    table = {"players": [{}] * players, "seed": "a", "rules": rules}
    offered = answer("/play", table | {"banker": {"chips": needed}})["turn"]["actions"]["bet"]
    assert (offered["min"], offered["max"]) == (least_stake, least_stake)
    short = table | {"banker": {"chips": round(needed - 0.01, 2)}}
    assert errors("/play", short) == [("cannot_cover", "/banker/chips")]

"""The review of a seat's choices, and the hint on insurance that it needs."""

import pytest

from tests.support.tables import CARDS_COME_ROUND, INSURE, bet, buy

ONE_PACK = {"preset": "blackjack", "packs": 1}


@pytest.fixture
def seen_by_anna(answer):
    def seen_by_anna(pack, *moves, **more):
        record = {"banker": "Kari", "players": ["Anna"], "pack": pack, "moves": moves}
        return answer("/play", record | {"view": "Anna"} | more)["you"]

    return seen_by_anna


def nets(advice):
    return {(each["action"], each["amount"]): each["expected_net"] for each in advice["options"]}


def test_each_choice_is_held_against_the_hint_of_its_time(seen_by_anna):
    pack = "5 10 6 8 9 A"
    moves = [bet(10), buy(20), "twist", "stick"]
    first, second = seen_by_anna(pack, *moves, review=True)["review"]  # 21 leaves no choice
    assert (first["move"], first["action"], first["best"], first["cost"]) == (1, "buy", "buy", 0)
    assert (second["move"], second["action"], second["best"]) == (2, "twist", "stick")
    then = nets(seen_by_anna(pack, *moves[:2], hint=True)["advice"])
    assert second["cost"] == pytest.approx(then["stick", None] - then["twist", None])
    assert f"better to stick, by {second['cost']:.2f} on average" in second["text"]


def test_it_is_null_unless_asked_for_and_empty_without_a_choice(seen_by_anna):
    assert seen_by_anna("K 10 Q 8 9", bet(10), "twist")["review"] is None
    assert seen_by_anna("A 10 K 8", bet(10), "stick", review=True)["review"] == []


@pytest.mark.parametrize("price", [10, 12.5, 20])
def test_a_buy_counts_at_the_price_that_was_paid(seen_by_anna, price):
    """With one buy and a hard 20, the value is in proportion to all that is staked."""
    table = {"rules": {"max_buys": 1}}
    then = nets(seen_by_anna("K 10 Q 8 9", bet(10), hint=True, **table)["advice"])
    (choice,) = seen_by_anna("K 10 Q 8 9", bet(10), buy(price), review=True, **table)["review"]
    assert choice["cost"] == pytest.approx(
        then["stick", None] - then["buy", 10] * (10 + price) / 20
    )


def test_the_right_move_at_the_wrong_price_costs_something(seen_by_anna):
    (choice,) = seen_by_anna("5 10 6 8 9", bet(10), buy(10), review=True)["review"]
    assert (choice["action"], choice["best"], choice["cost"] > 0) == ("buy", "buy", True)
    assert "better to buy for 20" in choice["text"]


def test_a_move_keeps_its_index_when_an_earlier_one_was_sent_twice(seen_by_anna):
    moves = [bet(10, id="m1"), bet(10, id="m1"), "twist"]
    assert seen_by_anna("K 10 Q 8 9", *moves, review=True)["review"][0]["move"] == 2
    assert seen_by_anna("K 10 Q 8 9", *moves, review=True, host=True)["review"][0]["move"] == 1


def test_a_host_gets_each_persons_own_review_and_no_other(hosted):
    table = {"players": ["Anna", {"name": "Bo", "computer": "best"}], "joining": ["Cy"]}
    played = hosted(
        "K K 10 9 Q 9 5", bet(10), bet(1), "stick", "stick", "twist", review=True, **table
    )
    anna, kari, cy = (each["view"]["you"] for each in played["host"]["views"])
    assert [(each["move"], each["best"]) for each in anna["review"]] == [(2, "stick")]
    assert [(each["move"], each["best"]) for each in kari["review"]] == [(4, "stick")]
    assert (cy, played["you"]) == (None, None)


def test_what_came_later_changes_no_entry(seen_by_anna):
    lucky, unlucky = (
        seen_by_anna(pack, bet(10), "twist", review=True)["review"]
        for pack in ("K 10 Q 8 A", "K 2 Q 3 9")
    )
    assert lucky == unlucky


def test_a_choice_whose_odds_could_not_be_known_says_so(answer):
    review = answer("/play", CARDS_COME_ROUND | {"view": "Player 12", "review": True})["you"][
        "review"
    ]
    assert (review[-1]["best"], review[-1]["cost"]) == (None, None)


def test_a_hint_declines_insurance_from_a_full_pack(seen_by_anna):
    advice = seen_by_anna("9 A 7 8", bet(10), hint=True, rules=ONE_PACK)["advice"]
    assert advice["best"]["action"] == "decline"
    assert nets(advice)["insure", 5] == pytest.approx(5 * (2 * 16 - 33) / 49)


@pytest.mark.parametrize(
    ("move", "missed"), [("decline", 5), (INSURE | {"amount": 2}, 3), (INSURE, 0)]
)
def test_sixteen_tens_among_37_unseen_cards_are_worth_insuring(seen_by_anna, move, missed):
    pack = "2 2 2 2 3 3 3 A 3 4 4 4 4 5 5 9"
    table = {"players": ["Anna", *({} for _ in range(6))], "rules": ONE_PACK}
    gain = (2 * 16 - 21) / 37
    best = seen_by_anna(pack, *[bet(10)] * 7, hint=True, **table)["advice"]["best"]
    assert (best["action"], best["amount"]) == ("insure", 5)
    assert best["expected_net"] == pytest.approx(5 * gain)
    (choice,) = seen_by_anna(pack, *[bet(10)] * 7, move, review=True, **table)["review"]
    assert (choice["best"], choice["cost"]) == ("insure", pytest.approx(missed * gain))


def test_insurance_counts_only_the_cards_that_make_a_pontoon_here(seen_by_anna):
    rules = ONE_PACK | {"ace_ten_is_pontoon": False}
    advice = seen_by_anna("9 A 7 8", bet(10), hint=True, rules=rules)["advice"]
    assert nets(advice)["insure", 5] == pytest.approx(5 * (2 * 12 - 37) / 49)

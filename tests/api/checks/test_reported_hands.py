"""Hands that are empty, told twice or unseen."""

import pytest

from tests.support.answers import notes, payments

JAVA = {"cards": [], "buys": [], "hands": []}  # what its client sends for lists that are left out
ENDED = {"preset": "traditional"}


def table(banker, *players, **rules):
    return {"banker": banker, "players": [each | {"stake": 10} for each in players], "rules": rules}


@pytest.mark.parametrize(
    ("hand", "net"),
    [
        (JAVA | {"total": 19}, 10),
        (JAVA | {"kind": "pontoon"}, 20),
        (JAVA | {"cards": ["K", "7"]}, -10),
        (JAVA | {"hands": [{"cards": [], "total": 19}, {"cards": ["A", "K"], "buys": []}]}, 30),
        ({"cards": "A 8", "total": 19, "kind": "points"}, 10),
        ({"cards": "A K", "kind": "pontoon"}, 20),
        ({"cards": "7 7 7", "kind": "twenty_one"}, 10),
        ({"cards": "K Q 5", "total": 25, "kind": "sprakk"}, -10),
    ],
)
def test_an_empty_list_is_absent_and_a_second_telling_may_agree(answer, hand, net):
    assert answer("/settle", table({"cards": [], "total": 18}, hand))["players"][0]["net"] == net


@pytest.mark.parametrize(
    ("hand", "rules", "detail"),
    [
        ({"cards": "A 8", "total": 9}, {}, "Ace and eight is 19, and not 9."),
        (
            {"cards": "K 9", "kind": "bust"},
            {},
            "king and nine is of the kind points, and not bust.",
        ),
        (
            {"cards": "K 9", "kind": "unseen"},
            {},
            "king and nine is of the kind points, and not unseen.",
        ),
        ({"cards": "A K", "kind": "twenty_one"}, {}, "of the kind pontoon, and not twenty_one."),
        (
            {"cards": "A 10", "kind": "pontoon"},
            {"ace_ten_is_pontoon": False},
            "of the kind twenty_one, and not pontoon.",
        ),
        ({"total": 21, "kind": "pontoon"}, {}, "kind and total are given together."),
        ({"kind": "unseen", "hands": [19]}, {}, "hands and kind are given together."),
        ({"total": 19, "hands": [19]}, {}, "hands and total are given together."),
    ],
)
def test_a_second_telling_that_disagrees_is_refused(ask, hand, rules, detail):
    (error,) = ask("/settle", table(18, hand, **rules)).json["errors"]
    assert (error["code"], error["pointer"]) == ("invalid_value", "/players/0")
    assert detail in error["detail"]


def test_the_other_routes_take_hands_in_the_same_ways(answer, errors):
    assert answer("/actions", {"cards": [], "total": 14, "buys": []})["legal"] == ["buy", "twist"]
    assert answer("/actions?cards=A,6&total=17")["hand"]["soft"] is True
    assert errors("/actions?cards=A,6&total=7") == [("invalid_value", "")]
    assert errors("/actions", {"cards": []}) == [("too_few_cards", "/cards")]
    wrong = {"cards": "K 9", "kind": "pontoon"}
    assert errors("/rank", {"hands": [19, wrong]}) == [("invalid_value", "/hands/1")]
    assert errors("/compare", {"player": 19, "banker": wrong}) == [("invalid_value", "/banker")]


def test_a_pointer_passes_over_an_empty_list(errors):
    low = table(18, JAVA | {"total": 12})
    assert errors("/settle", low) == [("below_stick_minimum", "/players/0/total")]


@pytest.mark.parametrize("banker", [None, {}, {"cards": []}, {"kind": "unseen"}, "unseen", "usett"])
def test_the_banker_need_not_show_where_all_are_bust(answer, banker):
    deal = table(banker, {"total": 25}, {"hands": ["K Q 5", "bust"]}, preset="casino")
    settled = answer("/settle", deal | {"strict": True})
    assert (settled["banker"]["kind"], settled["banker"]["total"]) == ("unseen", None)
    assert payments(settled) == [("Player 1", "Banker", 10), ("Player 2", "Banker", 20)]
    assert [code for code, _ in notes(settled)] == ["hand_unseen"]


@pytest.mark.parametrize("hand", [{}, JAVA, {"kind": "unseen"}, {"hands": [{}]}])
def test_players_need_not_show_where_the_bankers_pontoon_ended_the_deal(answer, hand):
    deal = table("A K", hand, {"cards": "A Q"}, pontoon_tie="push", **ENDED)
    unseen, shown = answer("/settle", deal | {"strict": True})["players"]
    assert (unseen["hands"][0]["kind"], unseen["net"], shown["net"]) == ("unseen", -20, 0)


def test_compare_takes_an_unseen_hand_in_the_same_two_cases(answer, errors):
    assert answer("/compare?player=23&stake=10")["net"] == -10
    assert answer("/compare?banker=A,K&stake=10&preset=traditional")["net"] == -20
    assert errors("/compare?banker=A,K") == [("missing_field", "/player")]
    assert errors("/compare?player=19&banker=unseen") == [("invalid_value", "/banker")]
    assert errors("/compare?stake=1") == [
        ("missing_field", "/player"),
        ("missing_field", "/banker"),
    ]
    assert errors("/rank?hands=unseen") == [("invalid_value", "/hands/0")]


@pytest.mark.parametrize(
    ("deal", "error"),
    [
        (table(None, {"total": 25}, {"kind": "pontoon"}), "missing_field /banker"),
        (table({"name": "Kari"}, {"total": 19}), "missing_field /banker/cards"),
        (table({"cards": []}, {"total": 19}), "too_few_cards /banker/cards"),
        (table({"kind": "unseen"}, {"total": 19}), "invalid_value /banker/kind"),
        (table("A K", {}), "missing_field /players/0/cards"),
        (table("K Q", {}, **ENDED), "missing_field /players/0/cards"),
        (table("A 10", {}, ace_ten_is_pontoon=False, **ENDED), "missing_field /players/0/cards"),
        (table("A K", {"buys": [10]}, **ENDED), "missing_field /players/0/cards"),
        (table("A K", {"hands": [19, {}]}, **ENDED), "missing_field /players/0/hands/1/cards"),
        (table(18, {"hands": []}), "invalid_value /players/0/hands"),
        (table(18, JAVA), "too_few_cards /players/0/cards"),
    ],
)
def test_a_hand_that_bears_on_the_result_must_be_told(errors, deal, error):
    assert errors("/settle", deal) == [tuple(error.split())]


BLACKJACK = {"preset": "blackjack", "surrender": True}


@pytest.mark.parametrize("banker", ["K", "K ?", "? KH", ["K"], ["K", "?"], {"cards": "3"}, "10 ?"])
def test_the_open_card_will_do_against_hands_that_have_lost(answer, banker):
    settled = answer("/settle", table(banker, {"total": 23}, {"surrendered": True}, **BLACKJACK))
    assert (settled["banker"]["kind"], settled["banker"]["net"]) == ("unseen", 15)
    assert [code for code, _ in notes(settled)] == ["hand_unseen"]


@pytest.mark.parametrize(
    ("banker", "player", "rules", "net"),
    [
        ("6 ?", {"cards": "A K"}, {}, 15),
        ("10 ?", {"cards": "A K"}, {"ace_ten_is_pontoon": False}, 15),
        ("A", {"cards": "7 7 7"}, {"royal_pontoon": True}, 30),
        ("A", {"total": 25}, {}, -10),
        ("10 ?", {"cards": "A K"}, {}, None),
        ("A", {"cards": "A K"}, {}, None),
        ("A", {"total": 25, "insurance": 5}, {}, None),
        ("6 ?", {"total": 21}, {}, None),
        ("6 ?", {"total": 12}, {}, None),
        ("6 ?", {"hands": ["A K", "A K"]}, {}, None),
        ("K", {"total": 25}, {"dealing": "face_down", "insurance": False}, None),
    ],
)
def test_the_open_card_will_do_only_where_no_other_could_change_a_payment(
    answer, errors, banker, player, rules, net
):
    deal = table(banker, player, **BLACKJACK | rules)
    if net is None:
        assert errors("/settle", deal | {"strict": False}) == [("too_few_cards", "/banker")]
    else:
        assert answer("/settle", deal)["players"][0]["net"] == net
        assert answer("/ledger", {"deals": [deal]})["balances"][1]["net"] == net


def test_the_open_card_counts_as_a_card_and_is_only_the_bankers(errors):
    one_pack = BLACKJACK | {"packs": 1}
    twice = table("KS", {"cards": "KS Q 5"}, **one_pack)
    assert errors("/settle", twice) == [("impossible_cards", "/players/0/cards")]
    beside_a_total = table({"cards": "K", "total": 10}, {"total": 25}, **BLACKJACK)
    assert errors("/settle", beside_a_total) == [("too_few_cards", "/banker/cards")]
    assert errors("/compare?player=K&banker=A,K&preset=blackjack") == [("too_few_cards", "/player")]
    assert errors("/rank?hands=K&preset=blackjack") == [("too_few_cards", "/hands/0")]


def test_in_a_short_question_a_mark_apart_is_the_hidden_card(ask, answer):
    assert ask("/compare", "rules: blackjack; A K vs 10 ?").status_code == 422
    assert answer("/compare?format=json", "rules: blackjack; A K vs 6 ?")["multiplier"] == 1.5
    assert answer("/compare?format=json", "A K vs 10?")["banker"]["total"] == 10

"""Open cards, doubling down, split aces, surrender and insurance, on every route."""

import pytest

from tests.support.tables import bet, buy

AS_JSON = {"headers": {"Accept": "application/json"}}
RULES = {"preset": "blackjack", "surrender": True}


def insure(amount):
    return {"action": "insure", "amount": amount}


@pytest.fixture
def play(answer):
    def play(pack, *moves, players=("Anna",), rules=None, **more):
        table = {"banker": "Kari", "players": players, "pack": pack, "moves": moves}
        return answer("/play", table | {"rules": RULES | (rules or {})} | more)

    return play


@pytest.mark.parametrize(
    ("text", "nets"),
    [
        ("Dealer: 10 9; A: A K; B: K 9; C: 6 5 10, buy 10; D: 10 6, surrendered", [15, 0, 20, -5]),
        ("Dealer: 10 9; A: A K / A 7; B: A A / 21", [0, 0]),
        (
            "Dealer: blackjack; A: 10 9, insurance 5; B: Blackjack, insurance 4; C: ?, insurance 1",
            [0, 8, -8],
        ),
        ("Dealer: A 7; A: K Q 5, insurance 5; B: surrendered, insurance 5", [-15, -10]),
        ("Dealer: 10 2; A: bust; B: 16, surrendered", [-10, -5]),
        (
            "Dealer: 19; A: 6 5 9, doubled; B: 20 doubled down; C: 5 5 2, double for 10",
            [20, 20, -20],
        ),
        ("Dealer: 19; A: 8 3 K, doubled / 8 K", [10]),
    ],
)
def test_a_deal_pays_the_same_in_a_ledger(answer, text, nets):
    text += "; bet 10; rules: blackjack, surrender"
    assert [each["net"] for each in answer("/settle", text, **AS_JSON)["players"]] == nets
    named = text.replace("Dealer:", "Dealer Kari:")
    assert [it["net"] for it in answer("/ledger", named, **AS_JSON)["balances"]] == [
        -sum(nets),
        *nets,
    ]


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("split aces", {"split": "aces"}),
        ("split aces one card", {"split_aces": "one_card"}),
        ("split=aces, split_aces=one_card", {"split": "aces", "split_aces": "one_card"}),
        ("buy on 9 to 11, terms blackjack", {"buy_on": "9_to_11", "terms": "blackjack"}),
    ],
)
def test_settings_as_they_are_jotted(answer, typed, rules):
    assert (
        answer("/actions", f"8 8; rules: {typed}", **AS_JSON)["rules"] == {"preset": "home"} | rules
    )


def test_a_setting_with_choices_needs_one(errors):
    assert errors("/actions", "8 8; rules: split_aces", **AS_JSON) == [
        ("invalid_value", "/rules/split_aces")
    ]


def test_a_players_sums_take_in_the_insurance(answer):
    players = [{"cards": "10 9", "stake": 10, "insurance": 5}, {"cards": "10 9", "stake": 10}]
    insured, other = answer("/settle", {"banker": "A K", "players": players, "rules": RULES})[
        "players"
    ]
    assert [insured[key] for key in ("staked", "net", "returned")] == [15, 0, 15]
    assert insured["insurance"].pop("ruling")["code"] == "insurance_won"
    assert (insured["insurance"], other["insurance"]) == ({"amount": 5, "net": 10}, None)


def test_in_the_european_game_a_blackjack_takes_doubles_and_splits_but_half_a_surrender(answer):
    text = "Dealer: A K; A: 6 5 9, doubled; B: 8 K / 8 9; C: 10 6, surrendered; bet 10"
    text += "; rules: blackjack, surrender, banker pontoon ends deal off"
    assert [it["net"] for it in answer("/settle", text, **AS_JSON)["players"]] == [-20, -20, -5]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Dealer: ?; A: bust, insurance 5", "missing_field"),
        ("Dealer: 19; A: 2 3 4 K, doubled", "impossible_hand"),
        ("Dealer: 19; A: 6 5 9, doubled, buy 10", "invalid_value"),
        ("Dealer: 19; A: 6 5 9, doubled to 20", "invalid_amount"),
        ("Dealer: 19; A: 6 5 9, doubled 20", "buy_outside_limits"),
        ("Dealer: 19; A: 8 8, surrendered / 8 K", "surrender_not_allowed"),
        ("Dealer: 19; A: bust, surrendered", "impossible_hand"),
        ("Dealer: 19; A: A 2 7 / A 9", "impossible_hand"),
        ("Dealer: A 8; A: 19, insurance 2, insurance 3", "invalid_value"),
        ("Dealer: A 8, insurance 5; A: 19", "invalid_value"),
    ],
)
def test_what_is_not_paid(errors, text, code):
    found = errors("/settle", f"{text}; bet 10; rules: blackjack, surrender", **AS_JSON)
    assert [each for each, _ in found] == [code]


def test_insurance_on_a_bankers_bare_21_says_what_it_assumes(answer):
    text = "Dealer: 21; A: bust, bet 10, insurance 5; rules: blackjack"
    assert [it["code"] for it in answer("/settle", text, **AS_JSON)["notes"]] == [
        "total_assumed_hard"
    ]


def test_a_surrendered_pontoon_takes_no_bank(answer):
    text = "Bank Kari: 18; Anna: A K, surrendered, stake 10; rules: surrender"
    assert answer("/settle", text, **AS_JSON)["next_banker"]["name"] == "Kari"


def test_a_comparison_drops_nothing_that_follows_its_stake(answer, errors):
    assert (
        answer("/compare", "16 vs 19, stake 10, surrendered; rules: surrender", **AS_JSON)["net"]
        == -5
    )
    assert errors("/compare", "A 5 4 vs 19, stake 10, buy 5", **AS_JSON) == [("invalid_value", "")]


def test_a_comparison_knows_no_buys_and_so_allows_for_one_that_ended_the_hand(answer, errors):
    assert answer("/compare?player=6,5,2&banker=19&buy_ends_hand=true")["winner"] == "banker"
    assert errors("/compare?player=6,7&banker=19&buy_ends_hand=true") == [
        ("below_stick_minimum", "/player")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "10 6 vs K",
        "10 6, dealer shows king",
        "10 6 against the dealer: K, bet 1",
        "ti seks mot en konge",
    ],
)
def test_sixteen_against_a_ten(answer, text):
    best = answer("/advise", f"{text}; rules: blackjack, surrender", **AS_JSON)["best"]
    assert best == {"action": "surrender", "amount": None, "expected_net": -0.5, "exact": True}


def test_the_open_card_is_counted_with_the_others(errors):
    asked = "/advise?preset=blackjack&packs=1&cards=AS,6&banker_shows=AS"
    assert errors(asked) == [("impossible_cards", "/banker_shows")]


def test_the_stakes_come_before_any_card_and_only_the_bankers_second_is_hidden(play):
    assert play("")["turn"]["legal"] == ["bet"]
    table = play("6 10 5 7", bet(10))
    assert table["players"][0]["hands"][0]["cards"] == ["6", "5"]
    assert table["banker"]["hand"]["cards"] == ["10", "?"]
    assert table["turn"]["legal"] == ["buy", "twist", "stick", "surrender"]


@pytest.mark.parametrize("move", [buy(10), "double_down", {"action": "Double down", "amount": 10}])
def test_a_double_ends_the_hand(play, move):
    table = play("6 10 5 7 9", bet(10), move, host=True)
    assert table["settlement"]["players"][0]["net"] == 20
    assert table["host"]["record"]["moves"][1] == buy(10)


def test_a_double_down_that_is_sent_again_counts_once(play):
    again = {"action": "double_down", "id": "a"}
    assert play("6 10 5 7 9", bet(10), buy(10, id="a"), again)["foul"] is None
    assert play("6 10 5 7 9", bet(10), again, again)["foul"] is None


def test_each_player_is_asked_in_turn_before_the_banker_looks(play):
    def after(*moves):
        return play(
            "10 9 A 9 9 K", bet(10), bet(20), *moves, players=["Anna", "Bo"], view="Kari", since=0
        )

    first = after()
    assert (first["phase"], first["turn"]["legal"]) == ("insuring", ["insure", "decline"])
    assert after(insure(10) | {"by": "Bo"})["foul"]["ruling"]["code"] == "not_allowed"
    second = after("decline")
    assert second["turn"]["actions"]["insure"]["max"] == 10
    assert second["banker"]["hand"]["cards"] == ["A", "?"]
    assert "K" not in [card for event in second["events"] for card in event["cards"]]
    assert [each["net"] for each in after("decline", insure(10))["settlement"]["players"]] == [
        -10,
        0,
    ]


def test_insurance_takes_only_the_chips_that_are_left(play):
    def offers(*moves):
        table = play("6 A 5 7", bet(10), *moves, players=[{"chips": 22}])
        return table["turn"]

    assert "buy" in offers(insure(2))["legal"]
    assert "buy" not in offers(insure(3))["legal"]
    assert (
        play("6 A 5 7", bet(10), players=[{"chips": 13}])["turn"]["actions"]["insure"]["max"] == 3
    )


def test_a_banker_does_not_draw_against_a_surrender(play):
    table = play("10 10 6 2", bet(10), "surrender")
    assert table["players"][0]["hands"][0]["surrendered"]
    assert (table["banker"]["hand"]["total"], table["settlement"]["banker"]["net"]) == (12, 5)


def test_split_aces_take_one_card_and_may_be_split_again_where_the_rules_say(play):
    assert play("A 10 A 7 A 9", bet(10), "split")["phase"] == "settled"
    again = {"split_aces": "one_card_or_split"}
    assert play("A 10 A 7 A 9", bet(10), "split", rules=again)["turn"]["legal"] == [
        "stick",
        "split",
    ]
    assert (
        play("A 10 A 7 A 9", bet(10), "split", rules=again | {"max_hands": 2})["phase"] == "settled"
    )
    assert "twist" in play("8 10 8 7 A 9", bet(10), "split")["turn"]["legal"]


def test_a_hint_is_the_advice_for_the_open_cards(play, answer):
    table = play("10 5 9 6 K 7", bet(10), bet(10), players=["Anna", "Bo"], view="Anna", hint=True)
    asked = {"cards": "10 6", "stake": 10, "banker_shows": "9", "seen": "5 K", "rules": RULES}
    assert table["you"]["advice"] == answer("/advise", asked)


def test_the_computer_takes_no_insurance_and_surrenders_where_that_is_best(play):
    table = play("10 A 6 7", players=[{"computer": "best"}], host=True)
    assert [it["action"] for it in table["host"]["record"]["moves"]] == [
        "bet",
        "decline",
        "surrender",
    ]


def test_a_pontoon_table_hears_nothing_of_it_until_it_borrows_a_rule(answer):
    def foreign(query):
        return {each["name"] for each in answer(f"/rules?{query}")["settings"] if each["foreign"]}

    assert foreign("preset=casino&pontoon_pays=1.5") >= {"terms", "dealing", "surrender", "buy_on"}
    assert foreign("surrender=true") == set()
    assert "surrender" not in answer("/rules?format=text").lower()


CHARLIE = "rules: blackjack, five_card_trick true, five_card_trick_pays 1, banker_trick false"


def test_a_five_card_charlie_is_the_players_alone(answer):
    deal = f"Dealer: 2 3 2 4 6; Anna: K Q, bet 10; Bo: 2 3 2 4 5, bet 10; {CHARLIE}"
    assert [each["net"] for each in answer("/settle?format=json", deal)["players"]] == [10, 10]


def test_a_dealer_need_not_draw_against_a_charlie_alone(answer, errors):
    deal = f"Dealer: K 6; Bo: 2 3 2 4 5, bet 10; {CHARLIE}"
    assert answer("/settle?format=json", deal)["players"][0]["net"] == 10
    with_anna = f"Anna: K Q, bet 10; {deal}"
    assert errors("/settle?format=json", with_anna) == [("banker_must_twist", "/banker/cards")]


def test_a_dealer_without_the_trick_draws_a_sixth_card(answer):
    rules = {"preset": "blackjack", "five_card_trick": True, "banker_trick": False}
    moves = [{"action": "bet", "amount": 10}, "stand"]
    record = {"players": ["Bo"], "pack": "K 2 9 3 2 4 3 6", "moves": moves, "rules": rules}
    settlement = answer("/play", record)["settlement"]
    assert (len(settlement["banker"]["cards"]), settlement["banker"]["net"]) == (6, 10)

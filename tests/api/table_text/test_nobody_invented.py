"""Typed lines bring in nobody by a stray word, and drop no rule."""

import pytest

from service.engine.rules.house_rules import SETTINGS
from tests.support.answers import nets, payments


@pytest.fixture
def error(ask):
    def error(path, text):
        response = ask(f"{path}?format=json&strict=false", text)
        assert response.status_code == 422, text
        return response.json["errors"][0]

    return error


STRAYS = [
    *("Wager", "ANTE", "Average", "Net", "Final Score", "Notes", "Tips", "Snitt", "Stick Minimum"),
    *("Anna, Bo", "Anna/Bo", "Anna + Bo", "Anna (split)", "Anna (2)", "Anna [Twist]"),
    *("Anna split", "Anna has", "Anna's second hand", "Saldo Anna", "Anna So Far"),
    *("Stick on", "Min Bet", "The rest", "Resten", "Anna again", "Second Hand", "Anna Net"),
]


def test_no_known_word_or_setting_takes_a_seat(error):
    for name in (*STRAYS, *SETTINGS):
        assert error("/settle", f"Bank: 18; Bo: 19; {name}: 20; stake 5")["line"] == 3, name


def test_a_verb_is_not_the_bankers_name(error):
    assert error("/settle", "Dealer shows: K 8; Anna: 19; stake 5")["line"] == 1


@pytest.mark.parametrize("name", ["Wager", "Average", "Anna (2)", "Saldo Anna"])
def test_nor_does_one_get_a_balance_or_a_debt(error, name):
    assert error("/ledger", f"Anna +5; {name} -5")["line"] == 2
    assert error("/ledger", f"Anna 0; Anna owes {name} 5")["line"] == 2


@pytest.mark.parametrize(
    "name",
    [
        "Player",
        "Spiller 2",
        "You",
        "Even",
        "Dag",
        "Meg",
        "Per",
        "Bo (dad)",
        "Jo Banks",
        "Ola Due",
        "Max",
        "max",
        "Max Berg",
        "Andre",
        "Johnny Cash",
    ],
)
def test_a_name_that_only_looks_like_such_a_word_does(answer, name):
    settled = answer("/settle?format=json", f"Bank Anna: 20; {name}: 19, stake 5")
    assert payments(settled) == [(name, "Anna", 5)]


@pytest.mark.parametrize("thing", ["Cy", "cy's pizza", "pizza split with di", "beer and Di"])
def test_a_debt_is_for_a_thing_that_names_nobody(error, thing):
    assert error("/ledger", f"Cy 0; Bo owes Anna 20 for {thing}")["line"] == 2


@pytest.mark.parametrize(
    ("hand", "nets_of_readings"),
    [("10/9", None), ("K/9", None), ("8/18", None), ("6 5 7 D", [-10, 20])],
)
def test_a_hand_with_two_readings_is_refused_with_both(answer, error, hand, nets_of_readings):
    deal = "Dealer: 17; Anna: {}, bet 10; rules: blackjack".format
    refused = error("/settle", deal(hand))
    assert (refused["code"], len(refused["facts"]["readings"])) == ("second_reading", 2)
    for reading, net in zip(refused["facts"]["readings"], nets_of_readings or (), strict=False):
        assert answer("/settle?format=json", deal(reading))["players"][0]["net"] == net


def test_a_lone_d_is_a_queen_in_pontoon_and_a_slash_between_totals_a_split(answer):
    settled = answer("/settle?format=json", "Bank: 18; Anna: 9 D; Bo: 19/20; stake 5")
    assert [player["net"] for player in settled["players"]] == [5, 10]


TIE = "Bank Kari: 18\nAnna: 18, stake 10"


def test_rules_inside_a_deal_are_refused_with_both_ways_if_the_next_deal_has_none(answer, error):
    refused = error("/ledger", f"rules: ties push\n{TIE}\n\n{TIE}")
    own, usual = refused["facts"]["readings"]
    assert (refused["code"], refused["line"]) == ("second_reading", 1)
    for text, net in (
        (f"{own}\n\n{TIE}\n\n{TIE}", 0),
        (f"{own}\n{TIE}\n\n{usual}\n\n{TIE}", -10),
        (f"{TIE}\n\n{own}\n{TIE}", -10),
    ):
        assert dict(nets(answer("/ledger?format=json", text)))["Anna"] == net


def test_the_evenings_rules_say_what_a_double_is(answer):
    text = "rules: blackjack\n\nDealer Bo: 10 8\nAnna: 6 5 9, bet 5, doubled"
    assert payments(answer("/ledger?format=json", text)) == [("Bo", "Anna", 10)]


@pytest.mark.parametrize("dealer", ["A 9", "A K", "BJ", "A 2 4"])
@pytest.mark.parametrize(("hand", "stake", "net"), [("A K", "5", 5), ("BJ", "50p", 0.5)])
def test_even_money_pays_the_stake_whatever_the_dealer_has(answer, dealer, hand, stake, net):
    text = f"Dealer: {dealer}; Anna: {hand}, bet {stake}, even money; rules: blackjack"
    assert answer("/settle?format=json", text)["players"][0]["net"] == net


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ("K 9", ""),
        ("A 5 5", ""),
        ("A K", " 6:5"),
        ("A K", ", smallest chip 5"),
        ("A K", ", ties banker"),
    ],
)
def test_even_money_is_refused_where_insurance_would_not_come_to_it(error, hand, rules):
    text = f"Dealer: A 9; Anna: {hand}, bet 5, even money; rules: blackjack{rules}"
    assert error("/settle", text)["line"] == 2


@pytest.mark.parametrize("rules", ["blackjack 6:5", "blackjack, 6:5", "Blackjack pays 6 to 5"])
def test_a_ratio_after_the_preset_is_what_a_blackjack_pays(answer, rules):
    settled = answer("/settle?format=json", f"Dealer: 19; Anna: BJ, bet 10; rules: {rules}")
    assert settled["players"][0]["net"] == 12


@pytest.mark.parametrize(
    ("rule", "setting"),
    [
        ("dealer hits soft 17", "banker_play"),
        ("h17", "banker_play"),
        ("double after split", "buy_after_split"),
        ("five card charlie", "five_card_trick"),
        ("banken vinner likt", "ties"),
        ("6 decks", "packs"),
    ],
)
def test_an_unknown_house_rule_is_answered_with_the_nearest(error, rule, setting):
    refused = error("/settle", f"Dealer: 18; Anna: 19; rules: blackjack, {rule}")
    assert (refused["code"], refused["facts"]["fields"][0]) == ("unknown_field", setting)
    assert setting in refused["detail"]


@pytest.mark.parametrize("title", ["Cumulative", "Stilling", "Owed", "Losses", "Total to pay"])
def test_a_title_that_says_the_figures_are_no_results_is_refused(error, title):
    assert error("/ledger", f"{title}\nAnna +5\nBo -5\n\nAnna +7\nBo -7")["line"] == 1


def test_the_norwegian_minus(answer):
    assert payments(answer("/ledger?format=json", "Anna +5,-; Bo ÷5,-")) == [("Bo", "Anna", 5)]


@pytest.mark.parametrize("tally", ["Bjørn +5; BjÃ¸rn -5", "Anna owes Åse 5; Ã…se owes Anna 5"])
def test_a_name_that_a_wrong_charset_has_spoilt_is_doubted(errors, tally):
    assert errors("/ledger?format=json", tally)[0][0] == "similar_names"

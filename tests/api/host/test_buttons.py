"""What an answer offers can be shown and sent as it is, and nobody is asked without a choice."""

import pytest

from tests.support.tables import INSURE, bet

TWO = [{"name": "Anna"}, {"name": "Bo"}]


def test_a_split_takes_the_amount_that_was_offered_or_hinted_and_no_other(answer):
    def after(*moves):
        record = {"players": ["Anna"], "pack": "8 10 8 9 5 5", "view": "Anna", "hint": True}
        return answer("/play", record | {"moves": [bet(4), *moves]})

    you = after()["you"]
    (hinted,) = (each for each in you["advice"]["options"] if each["action"] == "split")
    assert you["actions"]["split"]["min"] == hinted["amount"] == 4
    assert after({"action": "split", "amount": 4}) == after("split")
    for amount in (3.99, 8):
        foul = after({"action": "split", "amount": amount})["foul"]
        assert (foul["move"], foul["ruling"]["code"]) == (1, "stake_outside_limits")


@pytest.mark.parametrize(
    ("preset", "language", "labels"),
    [
        ("home", "en", ["Stake", "Buy", "Twist", "Stick", "Do not double"]),
        ("home", "nb", ["Sats", "Kjøp", "Twist", "Stå", "Ikke doble"]),
        ("blackjack", "en", ["Bet", "Double", "Hit", "Stand", "No insurance"]),
        ("blackjack", "nb", ["Sats", "Doble", "Trekk", "Stå", "Ingen forsikring"]),
    ],
)
def test_each_action_has_its_own_word_in_the_tables_terms(answer, preset, language, labels):
    record = {"players": ["Anna"], "seed": "abc", "view": "Anna", "rules": preset}
    played = answer(f"/play?lang={language}", record)
    words = {action: each["label"] for action, each in played["you"]["actions"].items()}
    assert [words[action] for action in ("bet", "buy", "twist", "stick", "decline")] == labels
    assert len(set(words.values())) == len(words)
    assert played["turn"]["actions"] == played["you"]["actions"]
    asked = answer(f"/actions?lang={language}&preset={preset}&cards=10,6")["actions"]
    assert {action: each["label"] for action, each in asked.items()}.items() <= words.items()


def test_the_host_stands_on_a_blackjack_and_a_record_that_did_so_itself_is_the_same(hosted):
    unasked = hosted("A 9 K 8 2", bet(10), rules="blackjack", since=0)
    assert unasked["settlement"]["players"][0]["net"] == 15
    assert unasked["host"]["record"]["moves"][1:] == [{"by": "Anna", "action": "stick"}]
    stand = {"by": "Anna", "action": "stick"}
    assert hosted("A 9 K 8 2", bet(10), stand, rules="blackjack", since=0) == unasked


@pytest.mark.parametrize(
    ("pack", "moves", "more", "made"),
    [
        ("10 9 5 8 6", ["hit"], {}, ["stick"]),  # on a drawn 21
        ("10 A 6 8", [], {"players": [{"chips": 10}]}, ["decline"]),
        ("2 9 3 8 4 6", [], {"rules": {"dealing": "face_up", "max_buys": 0}}, ["twist", "twist"]),
        ("A A K 8", [], {}, []),  # a blackjack may still insure
        ("A 9 K 8", [], {"rules": "home"}, []),  # a hidden Pontoon is not given away
    ],
)
def test_it_makes_any_move_that_is_the_only_one_where_cards_are_open(
    hosted, pack, moves, more, made
):
    record = hosted(pack, bet(10), *moves, **{"rules": "blackjack"} | more)["host"]["record"]
    assert [move["action"] for move in record["moves"][1 + len(moves) :]] == made


def test_it_puts_up_nobodys_money_and_takes_away_no_shoot(hosted):
    one_stake = {"preset": "blackjack", "min_stake": 5, "max_stake": 5}
    assert hosted("10 9 5 8", rules=one_stake)["phase"] == "betting"
    rules = {"preset": "shoot", "dealing": "face_up", "max_buys": 0}
    you = hosted("2 9 3 8 4 6", bet(10), rules=rules, kitty=50, view="Anna")["you"]
    assert (you["legal"], you["actions"]["twist"]["shoot_max"]) == (["twist"], 50)


def test_without_a_host_a_blackjack_is_still_declared(answer):
    record = {"players": ["Anna"], "pack": "A 9 K 8", "moves": [bet(10)], "rules": "blackjack"}
    assert answer("/play", record)["turn"]["legal"] == ["stick"]


def insurance_events(played):
    return [
        (event["type"], event["name"], event["amount"])
        for event in played["events"]
        if event["type"].startswith("insurance")
    ]


def test_insurance_is_lost_as_soon_as_the_dealer_has_looked(hosted):
    moves = bet(10), bet(10), INSURE, "decline"
    played = hosted("10 9 A 6 9 8", *moves, players=TWO, rules="blackjack", since=0)
    assert (played["phase"], played["events"][-2]["type"]) == ("playing", "looked")
    lost = [("insurance_lost", "Anna", 5)]
    assert insurance_events(played) == lost
    over = hosted("10 9 A 6 9 8", *moves, "stand", "stand", players=TWO, rules="blackjack", since=0)
    assert insurance_events(over) == lost
    ruling = over["settlement"]["players"][0]["insurance"]["ruling"]
    assert (ruling["code"], ruling["text"]) == ("insurance_lost", played["events"][-1]["text"])


def test_insurance_is_won_when_the_blackjack_is_shown(hosted):
    played = hosted("10 A 6 K", bet(10), INSURE, rules="blackjack", since=0)
    assert [each["type"] for each in played["events"][-3:]] == ["shown", "insurance_won", "settled"]
    assert insurance_events(played) == [("insurance_won", "Anna", 10)]


@pytest.mark.parametrize(("hidden", "told"), [("K", "insurance_won"), ("8", "insurance_lost")])
def test_where_a_blackjack_waits_insurance_gives_nothing_away(hosted, hidden, told):
    table = {"rules": {"preset": "blackjack", "banker_pontoon_ends_deal": False}, "since": 0}
    assert insurance_events(hosted(f"10 A 6 {hidden}", bet(10), INSURE, **table)) == []
    over = hosted(f"10 A 6 {hidden}", bet(10), INSURE, "stand", **table)
    assert [kind for kind, _, _ in insurance_events(over)] == [told]

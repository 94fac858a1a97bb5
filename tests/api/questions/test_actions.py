import pytest


@pytest.mark.parametrize(
    ("query", "legal"),
    [
        ("cards=A,K", "stick"),
        ("cards=A,K&draw_on_soft_21=true", "stick"),
        ("cards=A,10&draw_on_soft_21=true&ace_ten_is_pontoon=false", "buy twist stick"),
        ("cards=K,5,6&draw_on_soft_21=true", "stick"),
        ("cards=K,Q,5", ""),
        ("cards=7,7&burn=hard_14", "buy twist split burn"),
        ("cards=A,3&burn=hard_14", "buy twist"),
        ("cards=8,8&split=aces", "buy twist stick"),
        ("cards=2,3,4&twisted=false", "buy twist"),
        ("cards=A,6&role=banker&banker_play=stick_on_17", "stick"),
        ("cards=A,6&role=banker&banker_play=twist_soft_17", "twist"),
        ("cards=K,7&role=banker&banker_play=twist_soft_17&banker_minimum=20", "stick"),
        ("total=11&buys=1&buys=1&buy_certain_trick=false", "twist"),
        ("total=11&buys=1&twisted=true&buy_after_twist=true&buy_certain_trick=false", "twist"),
        ("total=22", ""),
    ],
)
def test_what_is_legal(answer, query, legal):
    assert answer(f"/actions?{query}")["legal"] == legal.split()


@pytest.mark.parametrize(
    ("query", "price"),
    [
        ("cards=2,3", (1, 2)),
        ("cards=2,3&min_stake=5", (5, 10)),
        ("cards=2,3&max_stake=0.25", (0.25, 0.5)),
        ("cards=2,3,4&stake=10&buys=12", (10, 20)),
        ("cards=2,3,4&stake=10&twisted=false&preset=traditional", (10, 20)),
        ("cards=2,3,4,5&stake=10&buys=12&twisted=false&preset=traditional", (10, 12)),
    ],
)
def test_the_price_of_a_card(answer, query, price):
    buy = answer(f"/actions?{query}")["actions"]["buy"]
    assert (buy["min"], buy["max"]) == price


def test_every_drawn_card_may_have_been_bought_up_to_the_limit(answer, errors):
    assert answer("/actions?cards=2,3,4&twisted=false&max_buys=1")["legal"] == ["twist"]
    assert errors("/actions?cards=2,3,4,5&twisted=false&max_buys=1") == [
        ("invalid_value", "/twisted")
    ]


def test_a_banker_has_twisted_whatever_was_drawn(answer, errors):
    assert answer("/actions?cards=K,8&role=banker&twisted=false")["legal"] == ["twist", "stick"]
    assert errors("/actions?cards=K,5,3&role=banker&twisted=false") == [
        ("invalid_value", "/twisted")
    ]


@pytest.mark.parametrize("route", ["/value?cards=8,K", "/compare?player=8,K&banker=17"])
def test_a_hand_comes_of_no_more_splits_than_the_rules_allow(answer, errors, route):
    assert answer(f"{route}&splits=1&max_hands=2") == answer(f"{route}&max_hands=2")
    assert errors(f"{route}&splits=2&max_hands=2") == [("illegal_split", "/splits")]
    assert errors(f"{route}&splits=1&split=none") == [("illegal_split", "/splits")]


@pytest.mark.parametrize(
    ("pack", "moves", "told"),
    [
        ("9 A 4 8 10 6", ["decline", "burn"], {"cards": "10 6", "banker_shows": "A"}),
        ("8 10 8 9 5 3 A 7", ["split", "burn"], {"cards": "A 7", "splits": 1}),
    ],
)
def test_after_a_burn_the_actions_and_the_advice_are_those_of_play(answer, pack, moves, told):
    rules = {"preset": "blackjack", "burn": "hard_13", "surrender": True}
    record = {"players": ["Anna"], "pack": pack, "rules": rules}
    legal = answer("/play", record | {"moves": [{"action": "bet", "amount": 2}, *moves]})["turn"][
        "legal"
    ]
    hand = {"stake": 2, "banker_shows": "10", "rules": rules} | told
    assert answer("/actions", hand | {"burnt": True})["legal"] == legal
    assert answer("/actions", hand)["legal"] != legal
    options = answer("/advise", hand | {"burnt": True})["options"]
    assert {option["action"] for option in options} == set(legal)

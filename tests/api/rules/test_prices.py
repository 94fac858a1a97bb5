"""What may be staked and paid for a card, under `stake_step` and each `buy_limit`."""

import pytest

BET = {"action": "bet", "amount": 10}


@pytest.fixture
def play(answer):
    def play(*moves, **rules):
        record = {"players": ["Anna"], "pack": "2 K 3 8 4 5 6", "moves": moves, "rules": rules}
        return answer("/play", record | {"reveal": True})

    return play


def price(actions, action):
    return actions[action]["min"], actions[action]["max"]


@pytest.mark.parametrize(
    ("limits", "stakes"),
    [((0.01, 99), (5, 95)), ((5, 100), (5, 100)), ((5.01, 14.99), (10, 10))],
)
def test_the_stakes_offered_are_narrowed_to_multiples(play, limits, stakes):
    table = play(min_stake=limits[0], max_stake=limits[1], stake_step=5)
    assert price(table["turn"]["actions"], "bet") == stakes


@pytest.mark.parametrize(
    ("moves", "code", "setting"),
    [
        ([BET | {"amount": 7}], "stake_outside_limits", "stake_step"),
        ([BET, {"action": "buy", "amount": 12}], "buy_outside_limits", "stake_step"),
        ([BET, {"action": "buy", "amount": 25}], "buy_outside_limits", "buy_limit"),
    ],
)
def test_an_amount_off_the_step_is_a_foul(play, moves, code, setting):
    ruling = play(*moves, stake_step=5)["foul"]["ruling"]
    assert (ruling["code"], ruling["setting"]) == (code, setting)


def test_it_is_refused_on_every_route(ask, errors):
    rules = {"rules": {"stake_step": 5}}
    bought = {"cards": "2 7 K", "stake": 10, "buys": [12]}
    assert errors("/actions", bought | rules) == [("buy_outside_limits", "/buys/0")]
    assert errors("/advise?cards=K,5&stake=7&stake_step=5") == [("stake_outside_limits", "/stake")]
    assert errors("/compare?player=19&banker=18&stake=7&stake_step=5") == [
        ("stake_outside_limits", "/stake")
    ]
    (error,) = ask("/settle", {"banker": 18, "players": [bought]} | rules).json["errors"]
    assert (error["reason"], error["setting"]) == ("off_step", "stake_step")


@pytest.mark.parametrize(("step", "stake"), [(0.01, 1), (0.3, 0.9), (5, 5)])
def test_the_default_stake_is_one_that_may_be_placed(answer, step, stake):
    assert price(answer(f"/actions?cards=8,8&stake_step={step}")["actions"], "split") == (
        stake,
        stake,
    )


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("buy_limit=twice_staked", "one to two stakes"),
        ("buy_limit=up_to_stake", "0.01 to 1"),
        ("stake_step=0.5", "1 to 2, in steps of 0.50"),
    ],
)
def test_a_price_that_hangs_on_an_amount_is_not_told_in_stakes(answer, query, sentence):
    ruling = answer(f"/actions?cards=2,3&{query}")["actions"]["buy"]["ruling"]
    assert ruling["text"] == f"You may buy a card face down for {sentence}."


def test_the_cheapest_card_is_the_least_stake_that_may_be_placed(play):
    table = play(BET, buy_limit="up_to_stake", min_stake=3, stake_step=2)
    assert price(table["turn"]["actions"], "buy") == (4, 10)


def test_the_dearest_cards_of_the_largest_stake_are_offered_and_paid(answer, play):
    billion, rules = 10**9, {"buy_limit": "twice_staked"}
    moves = [BET | {"amount": billion}]
    for _ in range(3):
        dearest = play(*moves, **rules)["turn"]["actions"]["buy"]["max"]
        moves.append({"action": "buy", "amount": dearest})
    buys = [move["amount"] for move in moves[1:]]
    assert buys == [2 * billion, 6 * billion, 18 * billion]
    assert play(*moves, "stick", **rules)["settlement"]["banker"]["net"] == -54 * billion
    table = {"banker": 18, "players": [{"kind": "femkort", "stake": billion, "buys": buys}]}
    assert answer("/settle", table | {"rules": rules})["banker"]["net"] == -54 * billion


def test_hands_are_compared_without_a_stake_whatever_the_step(answer):
    assert answer("/compare?player=19&banker=18&stake_step=5")["multiplier"] == 1

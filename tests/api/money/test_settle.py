"""The money, with each fault that card engines are known for taken as a whole kind."""

import json
from decimal import Decimal
from itertools import permutations, product
from random import Random

import pytest

from service.engine.basics.cards import RANKS
from tests.support.answers import payments
from tests.support.tables import random_deal, random_settings

BUSTS = ["K Q 2", "9 8 7", "2 3 4 5 K", 22, 30, "bust"]


def table(banker, *players, **more):
    return {"banker": banker, "players": [{"stake": 10} | player for player in players], **more}


def held(hand):
    return {"total" if isinstance(hand, int) else "cards" if " " in hand else "kind": hand}


@pytest.fixture
def nets(answer):
    def nets(banker, *players, **more):
        settled = answer("/settle", table(banker, *players, **more))
        return [hand["net"] for player in settled["players"] for hand in player["hands"]]

    return nets


@pytest.mark.parametrize("ties", ["banker", "push"])
def test_a_bust_loses_whatever_the_banker_holds(nets, ties):
    rules = {"ties": ties, "packs": 2, "banker_pontoon_collects": 2, "banker_trick_collects": 2}
    for banker in [*BUSTS, "pontoon", "five_card_trick", 12]:
        assert nets(banker, *map(held, BUSTS), rules=rules) == [-10] * len(BUSTS)


@pytest.mark.parametrize(
    ("player", "banker"),
    [
        *((total, total) for total in range(15, 22)),
        ("A 7", "9 4 5"),
        ("7 7 7", "A 4 6"),
        ("2 3 4 5 7", "A A 2 2 3"),
        ("A K", "A 10"),
    ],
)
def test_a_tie_is_never_paid(nets, player, banker):
    assert nets(banker, held(player)) == [-10]
    assert nets(banker, held(player), rules={"ties": "push"}) == [0]


@pytest.mark.parametrize("trick", ["A 2 2 2 2", "A A A A 2", "2 2 2 2 3", "A A 2 3 5", "A 2 3 5 K"])
def test_a_trick_is_a_trick_however_low(nets, trick):
    assert nets("9 8 4", held(trick), rules={"stick_minimum": 21}) == [20]
    assert nets(trick, held("9 8 4"), rules={"banker_play": "free", "banker_minimum": 21}) == [-10]


def test_several_aces_are_paid_on_their_best_total(nets):
    hands = map(held, ["A A 9", "A A 8", "A A A 5", "A A K 7"])
    assert nets(19, *hands, rules={"packs": 3}) == [10, 10, -10, -10]


def test_split_hands_are_settled_one_by_one(answer):
    hands = [
        {"cards": "A K"},
        {"cards": "A 9 K 5", "buys": [20]},
        {"cards": "A 7"},
        {"cards": "A 2 2 3 3", "buys": [10, 15]},
    ]
    player = answer("/settle", table(18, {"hands": hands}))["players"][0]
    money = [(hand["staked"], hand["net"], hand["returned"]) for hand in player["hands"]]
    assert money == [(10, 20, 30), (30, -30, 0), (10, -10, 0), (35, 70, 105)]
    assert (player["staked"], player["net"], player["returned"]) == (85, 50, 135)


@pytest.mark.slow
def test_a_split_is_offered_only_on_two_cards_of_one_rank(answer):
    for first, second in product(RANKS, repeat=2):
        offered = "split" in answer(f"/actions?cards={first},{second}")["legal"]
        assert offered == (first == second)
    for hand in permutations(["4", "4", "2"]):
        assert "split" not in answer("/actions", {"cards": hand})["legal"]


def test_a_stake_is_counted_once(answer):
    settled = answer("/settle", table(18, {"hands": [{"cards": "4 5 K", "buys": [15]}]}))
    player = settled["players"][0]
    assert (player["staked"], player["net"], player["returned"]) == (25, 25, 50)
    assert payments(settled) == [("Banker", "Player 1", 25)]


def test_more_than_the_stake_may_be_owed(answer):
    settled = answer("/settle", table("A K", held(12), rules="traditional"))
    assert settled["players"][0]["returned"] == -10


@pytest.mark.slow
def test_every_small_amount_is_exact(ask):
    for first in range(1, 300, 30):
        stakes = [Decimal(hundredths) / 100 for hundredths in range(first, first + 30)]
        body = table(18, *({"total": 19, "stake": float(stake)} for stake in stakes))
        body["rules"] = {"packs": 2}
        settled = json.loads(ask("/settle", body).text, parse_float=Decimal)
        assert [player["net"] for player in settled["players"]] == stakes
        assert settled["banker"]["net"] == -sum(stakes)


@pytest.mark.slow
def test_sums_beyond_a_float_keep_their_digits(client):
    player = {"kind": "five_card_trick", "stake": "499999999.99", "buys": ["999999999.97"] * 3}
    deals = [table(18, *[player] * 29)] * 333
    evening = {"deals": deals, "rules": {"five_card_trick_pays": 9, "packs": 8}}
    text = client.post("/ledger", json=evening).text
    banker = json.loads(text, parse_float=Decimal)["balances"][0]
    assert banker["net"] == -Decimal("3499999999.90") * 9 * 29 * 333


@pytest.mark.parametrize("amount", [0, -1, "-0.01", 0.001, 18_000_000_000.01, True, "", "ten", [1]])
def test_no_amount_is_zero_negative_or_rounded(errors, amount):
    bought = {"cards": "4 5 K", "buys": [amount]}
    for path, body, pointer in [
        ("/settle", table(18, {"total": 19, "stake": amount}), "/players/0/stake"),
        ("/settle", table(18, bought), "/players/0/buys/0"),
        ("/compare", {"player": 19, "banker": 18, "stake": amount}, "/stake"),
        ("/actions", {"total": 15, "rules": {"min_stake": amount}}, "/rules/min_stake"),
    ]:
        assert errors(path, body) == [("invalid_amount", pointer)]


def test_a_buy_may_be_twice_the_largest_stake_and_nothing_else_may(answer, errors):
    bet, dear = {"action": "bet", "amount": 10**9}, {"action": "buy", "amount": 2 * 10**9}
    record = {"players": ["Bo"], "pack": "4 K 5 8 K", "reveal": True}
    offer = answer("/play", record | {"moves": [bet]})["turn"]["actions"]["buy"]
    assert offer["max"] == dear["amount"]
    played = answer("/play", record | {"moves": [bet, dear, "stick", "stick"]})["settlement"]
    bought = {"cards": "4 5 K", "stake": 10**9, "buys": [2 * 10**9]}
    assert answer("/settle", table(18, bought))["banker"]["net"] == -3 * 10**9
    assert played["banker"]["net"] == -3 * 10**9
    assert answer("/actions", bought)["legal"] == ["buy", "twist", "stick"]
    over = 1_000_000_000.01
    assert errors("/play", record | {"moves": [bet | {"amount": over}]}) == [
        ("invalid_amount", "/moves/0/amount")
    ]
    assert errors("/settle", table(18, held(19) | {"stake": over})) == [
        ("invalid_amount", "/players/0/stake")
    ]


def test_the_double_changes_only_single_wins_and_losses(nets):
    hands = map(held, [24, 19, 17, "pontoon", "five_card_trick"])
    rules = {"banker_may_double": True, "five_card_trick_pays": 1, "pontoon_pays": 3}
    assert nets(18, *hands, banker_doubled=True, rules=rules) == [-20, 20, -20, 30, 20]


@pytest.mark.parametrize(
    ("banker", "players", "rules", "expected"),
    [
        ("A K", [held(12)], {"banker_pontoon_ends_deal": True}, [-10]),
        (12, [held(24), held("pontoon")], {"banker_minimum": 17}, [-10, 20]),
        ("K 7 2", [held(18)], {"banker_play": "stick_on_17"}, [-10]),
        ("A 6 4", [held(18)], {"banker_play": "twist_soft_17"}, [-10]),
        (18, [{"hands": ["9 K", "8 J"]}], {"burn": "hard_13"}, [10, -10]),
        (18, [{"hands": ["9 K", "J A"]}], {"split": "same_points"}, [10, 20]),
        (21, [{"hands": ["pontoon", 20]}], {"split_pontoon": False}, [-10, -10]),
        ("KS 8", [held("KS Q 5")], {"burn": "hard_14"}, [-10]),
        ("pontoon", [held("A K")], {"pontoon_tie": "push"}, [0]),
        (18, [{"cards": "2 3 4 K", "buys": [20, 15]}], {"buy_limit": "previous_buy"}, [45]),
    ],
)
def test_odd_but_sound_deals_are_settled(nets, banker, players, rules, expected):
    assert nets(banker, *players, rules=rules) == expected


def test_each_hand_says_whether_it_won_lost_or_pushed(answer):
    rules = {"ties": "push"}
    players = answer("/settle", table(18, *map(held, [19, 18, 17, 22]), rules=rules))["players"]
    assert [each["hands"][0]["outcome"] for each in players] == ["win", "push", "lose", "lose"]
    compared = [answer(f"/compare?player={total}&banker=18&ties=push") for total in (19, 18, 17)]
    assert [each["winner"] for each in compared] == ["player", "push", "banker"]


def test_the_first_pontoon_on_the_left_takes_the_bank_and_the_seats_turn(answer):
    settled = answer("/settle", table(18, *map(held, [19, "A K", 20, "A Q"])))
    assert settled["next_banker"]["name"] == "Player 2"
    assert settled["next_players"] == ["Player 3", "Player 4", "Banker", "Player 1"]


def test_a_split_pontoon_calls_for_a_shuffle_and_other_good_hands_do_not(answer):
    def due(*players, **rules):
        rules |= {"shuffle": "after_pontoon", "royal_pontoon": True}
        return answer("/settle", table(18, *players, rules=rules))["shuffle_due"]

    split = {"hands": ["A 9", "A Q"]}
    assert due(held(19), split) is True
    assert due(split, held("7 7 7"), held("five_card_trick"), split_pontoon=False) is False


def test_a_split_or_royal_pontoon_does_not_take_the_bank(answer):
    body = table(18, {"hands": ["A K", "A Q"]}, held("7 7 7"), rules={"royal_pontoon": True})
    assert answer("/settle", body)["next_banker"]["ruling"]["code"] == "bank_stays"


def random_tables(seed, count):
    """Sound deals under random rules of ranking and payment."""
    rng = Random(seed)
    bearing_on_play = (
        "buy",
        "split",
        "hands",
        "minimum",
        "banker_play",
        "ends_deal",
        "preset",
        "insurance",
    )
    for _ in range(count):
        rules = {
            name: value
            for name, value in random_settings(rng).items()
            if name == "split_pontoon" or not any(word in name for word in bearing_on_play)
        }
        yield rng, random_deal(rng, rng.randint(1, 7)) | {"rules": rules}


def hands_of(player):
    return player.get("hands", [player])


@pytest.mark.slow
def test_nets_sum_to_zero_and_the_payments_carry_them(ask):
    for _, body in random_tables(1, 100):
        settled = json.loads(ask("/settle", body).text, parse_float=Decimal)
        seats = [settled["banker"], *settled["players"]]
        assert sum(seat["net"] for seat in seats) == 0
        for seat in seats:
            assert seat["net"] == sum(
                each["amount"] * ((each["payee"] == seat["name"]) - (each["payer"] == seat["name"]))
                for each in settled["payments"]
            )


@pytest.mark.slow
def test_card_order_and_suits_change_nothing(client):
    def without_cards(body):
        text = client.post("/settle", json=body).text
        return json.loads(text, object_hook=lambda each: each | {"cards": None})

    for rng, body in random_tables(2, 100):
        before = without_cards(body)
        assert "payments" in before
        for hand in [
            body["banker"],
            *(hand for each in body["players"] for hand in hands_of(each)),
        ]:
            hand["cards"] = [code[:-1] for code in rng.sample(hand["cards"], len(hand["cards"]))]
        assert without_cards(body) == before


@pytest.mark.slow
def test_rank_compare_and_settle_agree(client):
    for _, body in random_tables(3, 60):
        rules, banker = body["rules"], body["banker"]["cards"]
        settled = client.post("/settle", json=body).json
        for player in settled["players"]:
            for hand in player["hands"]:
                splits = len(player["hands"]) - 1
                asked = {"player": hand["cards"], "banker": banker, "stake": hand["staked"]}
                compared = client.post(
                    "/compare", json=asked | {"splits": splits, "rules": rules}
                ).json
                assert compared["net"] == hand["net"]
                assert compared["ruling"]["code"] == hand["ruling"]["code"]
                if splits or hand["kind"] == "bust":
                    continue
                pair = {"hands": [hand["cards"], banker], "rules": rules}
                place = {
                    each["index"]: each["place"]
                    for each in client.post("/rank", json=pair).json["ranking"]
                }
                code = hand["ruling"]["code"]
                assert (place[0] < place[1]) == (code in ("player_higher", "banker_bust"))
                assert (place[0] == place[1]) == code.startswith("tie")


def test_a_doubled_loss_cites_the_double(answer):
    query = "player=19&banker=pontoon&banker_doubled=true&banker_may_double=true"
    compared = answer(f"/compare?{query}")
    assert (compared["multiplier"], compared["ruling"]["setting"]) == (-2, "banker_may_double")


def test_three_sevens_are_only_21_to_the_banker(answer, nets):
    rules = {"royal_pontoon": True}
    assert nets("7 7 7", held("A K"), held("2 2 3 3 4"), rules=rules) == [20, 20]
    assert answer("/value?cards=7,7,7&role=banker&royal_pontoon=true")["kind"] == "twenty_one"


def test_the_smallest_win_is_paid_the_right_way(answer):
    deal = table(18, held(19) | {"stake": 0.01}, held(17) | {"stake": 0.02})
    assert answer("/settle?format=text", deal).splitlines()[3:6] == [
        "The bank pays Player 1 0.01.",
        "Player 2 pays the bank 0.02.",
        "The bank is up 0.01.",
    ]


def test_a_whole_amount_is_written_without_decimals(ask):
    assert '"net":-10,' in ask("/compare?player=17&banker=18&stake=10.00").text

from random import Random

import pytest

from tests.support.random_play import random_evening
from tests.support.tables import VOID_DEAL, as_requested, completed

BET = {"action": "bet", "amount": 10}


def buy(amount):
    return {"action": "buy", "amount": amount}


@pytest.fixture
def play(answer):
    def play(pack, *moves, players=("Anna",), banker="Kari", **more):
        record = {"banker": banker, "players": players, "pack": pack, "moves": moves}
        assert answer("/play?format=text&lang=nb", record | more)
        return answer("/play", record | more)

    return play


def seen(table):
    hands = [hand for player in table["players"] for hand in player["hands"]]
    return [" ".join(hand["cards"]) for hand in (*hands, table["banker"]["hand"])]


def test_cards_go_round_from_the_left_and_stakes_come_after_one(play):
    seats = {"players": ("Anna", "Bo"), "reveal": True}
    assert seen(play("2 3 4 5 6 7", BET, **seats)) == ["2", "3", "4"]
    assert seen(play("2 3 4 5 6 7", BET, BET, **seats)) == ["2 5", "3 6", "4 7"]


def test_bets_come_in_any_order_but_once_each(play):
    bo = BET | {"by": " bo"}
    table = play("2 3 4", bo, bo, players=("Anna", "Bo"), view="Bo")
    assert [player["stake"] for player in table["players"]] == [None, 10]
    assert (table["turn"]["name"], table["foul"]["ruling"]["code"]) == ("Anna", "out_of_turn")


def test_the_banker_does_not_look_until_the_rules_say_so(play):
    doubling = {"view": "Kari", "rules": {"banker_may_double": True}}
    assert seen(play("2 3 4 5", **doubling)) == ["?", "?"]
    assert seen(play("2 3 4", BET, view="Kari")) == ["? ?", "?"]
    assert seen(play("2 3 4 5", BET, view="Kari")) == ["? ?", "3 5"]
    table = play("2 3 4 5", BET, **doubling)
    assert (seen(table), table["turn"]["legal"]) == (["?", "3"], ["double", "decline"])


def test_a_buy_is_face_down_and_a_twist_face_up(play):
    table = play("2 K 3 8 4 5", BET, buy(15), "twist")
    hand = table["players"][0]["hands"][0]
    assert (hand["cards"], hand["staked"], hand["kind"]) == (["?", "?", "?", "5"], 25, None)
    turn = {"name": "Anna", "id": None, "hand_index": 0, "legal": [], "actions": None}
    assert table["turn"] == turn


def test_a_further_split_is_played_next(play):
    table = play("8 K 8 7 8 2 3 4", BET, "split", "split", view="Anna")
    assert seen(table) == ["8 3", "8 4", "8 2", "? ?"]
    assert seen(play("8 K 8 7 8 2 3 4", BET, "split", "split")) == ["8 ?", "8 ?", "8 ?", "? ?"]


def test_a_declared_pontoon_is_shown_and_five_cards_are_not(play):
    moves = (BET, BET, "stick", buy(10), buy(10), buy(10))
    table = play("A 2 K J 2 7 3 3 4", *moves, players=("Anna", "Bo"))
    assert (seen(table), table["phase"]) == (["A J", "? ? ? ? ?", "K 7"], "banker")


def test_the_banker_does_not_play_when_all_are_bust(play):
    table = play("K 2 Q 3 J", BET, "twist", rules={"banker_play": "stick_on_17"})
    assert (table["phase"], seen(table)) == ("settled", ["K Q J", "2 3"])


@pytest.mark.parametrize(
    ("banker", "rules", "cards"),
    [
        ({"sticks_on": 17}, {}, "A 6"),
        ({"sticks_on": 12}, {"banker_minimum": 19}, "A 6 A A"),
        ({"sticks_on": 12}, {"banker_play": "twist_soft_17"}, "A 6 A"),
        ({}, {"banker_play": "stick_on_17"}, "A 6"),
        ({"sticks_on": 21}, {"banker_may_double": True}, "A 6 A A A"),
    ],
)
def test_the_service_plays_the_banker(play, banker, rules, cards):
    table = play("K A Q 6 A A A", BET, "stick", banker=banker, rules=rules)
    assert (table["phase"], seen(table)[-1]) == ("settled", cards)


def test_the_double_reaches_the_money(play):
    table = play("K 9 Q 9", BET, "double", "stick", "stick", rules={"banker_may_double": True})
    assert (table["banker"]["doubled"], table["settlement"]["players"][0]["net"]) == (True, 20)


def test_a_banker_who_declines_plays_for_the_single_stake(play):
    table = play("K 9 Q 9", BET, "decline", "stick", "stick", rules={"banker_may_double": True})
    assert (table["banker"]["doubled"], table["settlement"]["players"][0]["net"]) == (False, 10)


def test_after_a_foul_a_seat_still_sees_its_own_cards(play):
    table = play("2 K 3 8", BET, "stick", view="Anna")
    assert (seen(table), table["foul"]["move"]) == (["2 3", "? ?"], 1)


def test_a_twist_bars_a_buy(play):
    foul = play("2 K 3 8 4 5", BET, "twist", buy(10), view="Anna")["foul"]
    assert (foul["move"], foul["ruling"]["code"]) == (2, "buy_after_twist")


def test_a_split_counts_towards_the_limit_and_against_a_pontoon(play):
    rules = {"max_hands": 2, "split_pontoon": False}
    table = play("A 9 A 9 A K", BET, "split", "split", rules=rules, reveal=True)
    assert (table["foul"]["move"], table["foul"]["ruling"]["code"]) == (2, "too_many_hands")
    assert [hand["kind"] for hand in table["players"][0]["hands"]] == ["points", "twenty_one"]
    unsplit = play("A 9 K 9", BET, rules=rules, reveal=True)
    assert unsplit["players"][0]["hands"][0]["kind"] == "pontoon"


def test_the_bankers_three_sevens_are_no_royal_pontoon(play):
    table = play("K 7 Q 7 7", BET, "stick", "twist", rules={"royal_pontoon": True})
    assert table["banker"]["hand"]["kind"] == "twenty_one"


def test_the_banker_plays_while_either_split_hand_stands(play):
    assert play("8 9 8 9 K Q J", BET, "split", "twist", "stick")["phase"] == "banker"


def test_a_bust_hand_does_not_go_under_a_short_pack(play):
    table = play("K 2 9 Q 3 9 J", BET, BET, "twist", "twist", players=("Anna", "Bo"))
    assert (table["phase"], table["turn"]["name"]) == ("needs_card", "Bo")


def test_each_pack_seats_twelve_and_counts_towards_a_complete_one(play, errors):
    rules = {"packs": 2, "shuffle": "after_pontoon"}
    assert len(play("2", players=[{}] * 24, rules=rules)["players"]) == 24
    table = play(completed("K 9 Q 9") * 2, BET, "stick", "stick", rules=rules, reveal=True)
    assert len(table["next_pack"]) == 104
    record = {"players": ["Anna"], "pack": ["AS", "K", "AS"]}
    assert errors("/play", record) == [("impossible_cards", "/pack/2")]


def test_a_short_pack_waits_for_its_card_and_the_move_stands(play):
    table = play("2 K 3 8", BET, buy(20), view="Anna")
    assert (table["phase"], table["foul"], table["turn"]["legal"]) == ("needs_card", None, [])
    assert table["players"][0]["hands"][0]["staked"] == 30


def test_the_next_pack_is_the_rest_then_what_went_under_then_the_hands(play):
    pack = completed("9 K 10 4 Q 7 K 5 J")
    table = play(
        pack,
        *(BET, BET, "burn", "stick", "twist", "stick"),
        players=("Anna", "Bo"),
        rules={"burn": "hard_13", "shuffle": "after_pontoon"},
        reveal=True,
    )
    assert table["players"][0]["hands"][0]["burnt"] == ["9", "4"]
    assert table["next_pack"] == [*pack[9:], "9", "4", "K", "Q", "J", "K", "5", "10", "7"]


@pytest.mark.parametrize("view", [None, "Anna", "Kari"])
def test_no_seat_sees_the_next_pack(play, view):
    deal = completed("K 9 Q 9"), BET, "stick", "stick"
    asked = {"view": view, "rules": {"shuffle": "after_pontoon"}}
    assert play(*deal, **asked)["next_pack"] is None
    assert len(play(*deal, **asked, reveal=True)["next_pack"]) == 52


def test_there_is_no_next_pack_from_a_short_one_or_before_a_shuffle(play):
    asked = {"reveal": True, "rules": {"shuffle": "after_pontoon"}}
    for pack in ("K 9 Q 9 2 3", completed("K A Q J"), completed("A 9 Q 9")):
        table = play(pack, BET, "stick", "stick", **asked)
        assert (table["phase"], table["next_pack"]) == ("settled", None)


def test_a_complete_pack_that_runs_out_voids_the_deal(answer):
    table = answer("/play", VOID_DEAL)
    assert table["foul"] is None
    assert (table["phase"], table["turn"], table["settlement"]) == ("void", None, None)


@pytest.mark.slow
def test_whatever_play_settles_settle_accepts_with_the_same_money(client):
    rng = Random(5)
    for record, deal in (each for _ in range(20) for each in random_evening(rng, 2)):
        shared = {"kitty": record.kitty / 100, "deal_number": record.deal_number}
        shared["rules"] = as_requested(deal.rules)
        moves = [
            {
                "action": move.action,
                "amount": move.amount / 100 if move.action in ("bet", "buy", "insure") else None,
                "shoot": move.shoot / 100 or None,
            }
            for move in record.moves
        ]
        body = {
            "banker": {"name": "B", "sticks_on": record.sticks_on},
            "players": [participant.who.name for participant in record.players],
            "pack": [card.code for card in record.pack],
        }
        table = client.post("/play", json=body | {"moves": moves} | shared).json
        told = {
            "banker": {"name": "B", "cards": table["banker"]["hand"]["cards"]},
            "banker_doubled": table["banker"]["doubled"],
            "players": [
                {key: player[key] for key in ("name", "stake", "insurance")}
                | {
                    "hands": [
                        {key: each[key] for key in ("cards", "buys", "shoot", "surrendered")}
                        for each in player["hands"]
                    ]
                }
                for player in table["players"]
            ],
        }
        assert (
            client.post("/settle", json=told | shared | {"strict": True}).json
            == table["settlement"]
        )


def test_the_deal_number_counts_on_while_the_bank_stays(answer):
    for pack, following in (("K 10 9 8", 4), ("A 10 K 8", 1)):
        record = {
            "players": ["Anna"],
            "pack": pack,
            "moves": [BET, "stick", "stick"],
            "deal_number": 3,
        }
        assert answer("/play", record)["settlement"]["next_deal_number"] == following


def after_annas_foul(annas_cards, action, **asked):
    pack = f"{annas_cards[0]} 9 8 {annas_cards[1]} 9 8"
    moves = [BET, BET, action]
    return {"banker": "Kari", "players": ["Anna", "Bo"], "pack": pack, "moves": moves} | asked


@pytest.mark.parametrize("action", ["split", "stick", "burn"])
@pytest.mark.parametrize("view", [None, "Bo", "Kari"])
def test_a_foul_tells_an_onlooker_or_another_seat_nothing_of_her_cards(answer, action, view):
    one, other = (after_annas_foul(held, action, view=view, since=0) for held in ("K3", "24"))
    for path in ("/play", "/play?format=text"):
        assert answer(path, one) == answer(path, other)
    assert answer("/play", one)["foul"]["ruling"]["code"] == "not_allowed"


@pytest.mark.parametrize(
    "asked", [{"view": "Anna"}, {"reveal": True}, {"host": True}, {"host": True, "view": "Bo"}]
)
def test_the_reason_for_a_foul_goes_to_those_who_know_the_cards(answer, asked):
    foul = answer("/play", after_annas_foul("K3", "split", **asked))["foul"]
    assert foul["ruling"]["code"] == "not_a_pair"

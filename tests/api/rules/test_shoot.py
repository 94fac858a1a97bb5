"""Shoot Pontoon: the second bet and the kitty, in a finished deal and move by move."""

import pytest

from service.engine.basics.people import THE_BANKER, numbered_player
from service.engine.deal.moves import Move
from service.engine.deal.record import Participant, Record, replay
from service.engine.deal.view import view_of
from service.engine.rules.house_rules import PRESETS
from tests.support.answers import nets, payments
from tests.support.tables import VOID_DEAL, cards


def deal(kitty, *hands, banker=18, **more):
    players = [
        {"name": name, "stake": 10, "hand": hand, "shoot": shoot}
        for name, (hand, shoot) in zip("ABC", hands, strict=False)
    ]
    seats = {"banker": {"name": "K", "hand": banker}, "players": players}
    return seats | {"kitty": kitty, "rules": "shoot"} | more


def test_a_shoot_is_counted_in_for_the_player_and_left_out_of_the_hand(answer):
    hands = [{"cards": "8 2 3 4 2", "buys": [10], "shoot": 30}, {"cards": "8 9", "shoot": 2.5}]
    table = deal(100) | {
        "players": [
            {"name": "A", "stake": 10, "hands": hands},
            {"name": "B", "stake": 1, "total": 19},
        ]
    }
    settled = answer("/settle", table)
    split, plain = settled["players"]
    assert [
        (each["staked"], each["net"], each["returned"], each["shoot"]) for each in split["hands"]
    ] == [
        (20, 40, 60, {"amount": 30, "net": 30}),
        (10, -10, 0, {"amount": 2.5, "net": -2.5}),
    ]
    assert (split["staked"], split["net"], split["returned"]) == (62.5, 57.5, 120)
    assert plain["hands"][0]["shoot"] is None
    assert payments(settled) == [("K", "A", 57.5), ("K", "B", 1)]
    assert (settled["banker"]["net"], settled["kitty"]) == (-58.5, {"before": 100, "after": 72.5})


@pytest.mark.parametrize(
    ("hand", "banker", "settings", "net"),
    [
        ("A K", 18, {"pontoon_pays": 5}, 50 + 7),
        (19, 18, {}, 20 + 7),
        (25, 25, {}, -20 - 7),
        (19, "femkort", {"double_covers": "everything"}, -40 - 7),
        ("unseen", "A K", {}, -20 - 7),
        (18, 18, {"ties": "push"}, 0),
    ],
)
def test_it_is_even_money_whatever_the_multiplier_or_the_double(
    answer, hand, banker, settings, net
):
    rules = {"preset": "shoot", "banker_may_double": True} | settings
    table = deal(7, (hand, 7), banker=banker, banker_doubled=True, rules=rules)
    assert answer("/settle", table)["players"][0]["net"] == net


@pytest.mark.parametrize(
    ("hands", "refused"),
    [
        ([(19, 60), (17, 40)], []),
        ([(19, 60), (17, 40.01)], [1]),
        ([(25, 60), (19, 160)], []),
        ([(25, 60), (19, 160.01)], [1]),
        ([(19, 160), (25, 60)], [0]),  # a later bust makes no room
        ([(25, 101), (19, 100), (19, 1)], [0, 2]),
        ([(19, 70), (25, 30), (19, 60)], []),
    ],
)
def test_the_kitty_must_cover_each_shoot_in_its_turn(ask, hands, refused):
    found = ask("/settle", deal(100, *hands)).json.get("errors", [])
    assert [(each["code"], each["pointer"]) for each in found] == [
        ("shoot_outside_limits", f"/players/{seat}/shoot") for seat in refused
    ]


def test_the_stake_limits_do_not_bind_it(answer):
    rules = {"shoot": True, "min_stake": 10, "max_stake": 10}
    assert answer("/settle", deal(100, (19, 99), (19, 1), rules=rules))["banker"]["net"] == -120


def test_an_empty_kitty_may_be_sent_under_any_rules(answer):
    assert answer("/settle", deal(0, (19, None), rules="home"))["kitty"] is None
    assert answer("/settle", deal(None, (19, None)))["kitty"] == {"before": 0, "after": 0}


def test_in_a_ledger_the_kitty_runs_on_while_the_banker_is_the_same(answer, errors):
    deals = [
        deal(100, (17, 50)),
        deal(None, (19, 150)),
        deal(40, (19, 10)),
        deal(None, (19, None), rules="home"),
        deal(None, (19, None)),
    ]
    ledger = answer("/ledger", {"deals": deals})
    assert [each["kitty"] and tuple(each["kitty"].values()) for each in ledger["deals"]] == [
        (100, 150), (150, 0), (40, 30), None, (0, 0),
    ]  # fmt: skip
    assert nets(ledger) == [("K", -140), ("A", 140)]
    other = deal(None, (19, 1)) | {"banker": {"name": "X", "total": 18}}
    assert errors("/ledger", {"deals": [deals[0], other]}) == [
        ("shoot_outside_limits", "/deals/1/players/0/shoot")
    ]


def test_a_refused_deal_is_not_blamed_on_the_next_ones_shoot(errors):
    assert errors("/ledger", {"deals": [deal(100, (12, 50)), deal(None, (19, 150))]}) == [
        ("below_stick_minimum", "/deals/0/players/0/hand")
    ]


def move(action, shoot=None, amount=None, **more):
    return {
        "action": action,
        "shoot": shoot,
        "amount": amount or {"bet": 10, "buy": 10}.get(action),
    } | more


@pytest.fixture
def play(answer):
    def play(pack, *moves, players="AB", kitty=100, **settings):
        record = {"players": list(players), "pack": pack, "moves": moves, "kitty": kitty}
        return answer("/play", record | {"reveal": True, "rules": {"preset": "shoot"} | settings})

    return play


def offered(table):
    actions = table["turn"]["actions"]
    return {name: each["shoot_max"] for name, each in actions.items() if each["shoot_max"]}


def shoots(table):
    return [[hand["shoot"] for hand in player["hands"]] for player in table["players"]]


def foul(table):
    return (
        table["foul"]["move"],
        table["foul"]["ruling"]["code"],
        table["foul"]["ruling"]["setting"],
    )


def test_a_deal_with_every_kind_of_shoot(play):
    pack = "K 8 10  5 8 8  9  2 9  3 4"
    moves = [move("bet", 30), move("bet", 50), "twist", move("split", 40), move("buy")]
    moves += [move("twist", 25), "stick", "stick", "stick"]
    tables = [play(pack, *moves[:count]) for count in range(len(moves) + 1)]
    assert [(table["kitty"], offered(table)) for table in tables[:-1]] == [
        (100, {"bet": 100}),
        (100, {"bet": 70}),
        (100, {}),
        (130, {"split": 80}),  # the bust hand's shoot has joined the kitty
        (130, {}),
        (130, {"buy": 40, "twist": 40}),
        (130, {}),
        (130, {}),
        (130, {}),
    ]
    assert shoots(tables[-1]) == [[30], [75, 40]]
    assert [player["net"] for player in tables[-1]["settlement"]["players"]] == [-40, -145]
    assert tables[-1]["kitty"] == tables[-1]["settlement"]["kitty"]["after"] == 245


def test_a_burn_keeps_the_shoot_and_the_banker_has_none(play):
    table = play(
        "9 2 5 3 K 9 4", move("bet", 30), "burn", "stick", "twist", players="A", burn="hard_14"
    )
    assert (shoots(table), offered(table), table["banker"]["hand"]["shoot"]) == ([[30]], {}, None)


@pytest.mark.parametrize(
    ("moves", "settings", "expected"),
    [
        ([move("bet", 60), move("bet", 41)], {}, (1, "shoot_outside_limits", "shoot")),
        ([move("bet", 100), move("bet", 0.01)], {}, (1, "shoot_outside_limits", "shoot")),
        ([move("bet", 7)], {"stake_step": 5}, (0, "shoot_outside_limits", "stake_step")),
        ([move("bet", by="B")], {}, (0, "out_of_turn", None)),
        ([move("bet"), move("bet"), move("stick", 1)], {}, (2, "shoot_not_allowed", None)),
        ([move("bet", 1)], {"shoot": False, "kitty": 0}, (0, "shoot_not_allowed", "shoot")),
    ],
)
def test_fouls(play, moves, settings, expected):
    assert foul(play("K 8 10 5 8 8", *moves, **settings)) == expected


def test_the_offer_is_narrowed_to_the_step_and_to_what_settle_takes(play):
    assert offered(play("K 8 10", kitty=99, stake_step=5)) == {"bet": 95}
    assert offered(play("K 8 10", kitty=5, stake_step=5)) == {"bet": 5}
    assert offered(play("K 8 10", kitty=4, stake_step=5)) == {}
    moves = move("bet", 10**9 - 5), "twist"
    assert offered(play("2 K 3 8 4", *moves, players="A", kitty=10**12)) == {"twist": 5}


def test_a_table_without_shoots_has_no_kitty(play, errors):
    assert play("K 8 10", shoot=False, kitty=0)["kitty"] is None
    record = {"players": ["A"], "pack": "K 8", "kitty": 1}
    assert errors("/play", record) == [("shoot_not_allowed", "/kitty")]


def test_a_void_deal_leaves_the_kitty_as_it_was(answer):
    moves = [move("bet", 5), *VOID_DEAL["moves"][1:]]
    rules = VOID_DEAL["rules"] | {"shoot": True}
    table = answer("/play", VOID_DEAL | {"moves": moves, "kitty": 9, "rules": rules})
    assert (table["phase"], table["kitty"]) == ("void", 9)


def test_and_gives_back_the_shoot_of_a_hand_that_had_gone_bust():
    moves = Move("bet", 100, shoot=500), Move("bet", 100), Move("twist")
    seats = Participant(THE_BANKER), [Participant(numbered_player(number)) for number in (1, 2)]
    record = Record(*seats, cards("K 9 9 6 9 9 Q"), moves, kitty=900)
    deal = replay(record, PRESETS["shoot"]).deal
    assert [view_of(each, None, False).kitty for each in (deal, deal._replace(stage="void"))] == [
        1400,
        900,
    ]


def test_a_split_hand_keeps_what_was_burnt_and_has_a_limit_of_its_own(play):
    moves = move("bet", 10**9), "burn"
    table = play("9 K 5 8 8 8 2 3", *moves, players="A", kitty=10**12, burn="hard_14")
    assert offered(table) == {"split": 10**9}
    table = play("9 K 5 8 8 8 2 3", *moves, "split", players="A", kitty=10**12, burn="hard_14")
    assert [hand["burnt"] for hand in table["players"][0]["hands"]] == [["9", "5"], []]


@pytest.mark.parametrize(
    ("bo", "code"),
    [
        ("K 9, shoot 2", None),
        ("K 9, shoot 3", "shoot_outside_limits"),  # it went with the stake, before Anna was bust
        ("2 3 4 K, shoot 18", None),
        ("9 K / 9 8, shoot 18", None),
        ("9 K, shoot 3 / 9 8", "shoot_outside_limits"),
        ("19, shoot 18", None),  # which may have been four cards
    ],
)
def test_a_bust_hand_makes_room_only_for_shoots_that_can_have_come_later(answer, bo, code):
    text = f"Bank: 18, kitty 10; Anna: K Q 5, shoot 8; Bo: {bo}; stake 1; rules: shoot"
    settled = answer("/settle?format=json&strict=false", text)
    assert [note["code"] for note in settled["notes"] if note["doubt"]] == ([code] if code else [])

"""People who join a hosted game or are away from it, and the seats that the service plays."""

import pytest

from tests.support.tables import bet

KARI, ANNA, BO, CY = ({"name": name} for name in ("Kari", "Anna", "Bo", "Cy"))
ANNA_WINS = ("K 10 9 8", bet(10), "stick", "stick")
AWAY = {"away": True}
WITH_IDS = {"banker": {"id": "u1"}, "players": [{"id": "u2"}]}


def names(record):
    return [seat["name"] for seat in (record["banker"], *record["players"])]


def with_chips(seat, chips):
    return seat | {"chips": chips}


# Joining


def test_newcomers_wait_in_the_record_and_take_the_last_seats(hosted):
    joining = [with_chips(BO, 30), CY | {"computer": "best"}]
    host = hosted(*ANNA_WINS, joining=joining)["host"]
    assert host["record"]["joining"] == joining
    assert host["next"]["players"] == [ANNA, *joining]
    assert ("joining" in host["next"], host["left_out"], host["bank_passed"]) == (False, [], None)


def test_they_come_last_also_when_a_pontoon_takes_the_bank(hosted):
    host = hosted("A 10 K 8", bet(1), "stick", "stick", joining=[BO])["host"]
    assert names(host["next"]) == ["Anna", "Kari", "Bo"]


def test_a_newcomer_sees_what_an_onlooker_sees(hosted, answer):
    host = hosted("K 10 9 8", bet(10), joining=[BO], since=0, hint=True)["host"]
    assert [each["name"] for each in host["views"]] == ["Anna", "Kari", "Bo"]
    onlooker = answer("/play", host["record"] | {"since": 0})
    assert onlooker["players"][0]["hands"][0]["cards"] == ["?", "?"]
    assert host["views"][2]["view"] == onlooker
    assert answer("/play", host["record"] | {"since": 0, "view": "bo"}) == onlooker


def test_the_bank_passes_if_it_cannot_cover_a_newcomer(hosted):
    table = {"banker": with_chips(KARI, 45), "players": [with_chips(ANNA, 100)]}
    table["rules"] = {"min_stake": 10}
    assert names(hosted(*ANNA_WINS, **table)["host"]["next"]) == ["Kari", "Anna"]
    host = hosted(*ANNA_WINS, **table, joining=[BO])["host"]
    assert names(host["next"]) == ["Anna", "Kari", "Bo"]
    assert host["bank_passed"]["code"] == "bank_not_covered"


@pytest.mark.parametrize(
    ("bo", "cy", "seated", "left_out"),
    [
        (80, 10, ["Bo", "Kari", "Anna", "Cy"], []),  # only Bo can cover three
        (40, 10, ["Bo", "Kari", "Anna"], ["Cy"]),
        (30, 10, ["Kari", "Anna"], ["Bo", "Cy"]),
        (9, 40, ["Cy", "Kari", "Anna"], ["Bo"]),  # Bo cannot cover a stake
    ],
)
def test_as_many_get_a_seat_as_some_banker_can_cover(hosted, answer, bo, cy, seated, left_out):
    table = {"banker": with_chips(KARI, 45), "players": [with_chips(ANNA, 10)]}
    joining = [with_chips(BO, bo), with_chips(CY, cy)]
    host = hosted(*ANNA_WINS, **table, joining=joining, rules={"min_stake": 10})["host"]
    assert names(host["next"]) == seated
    assert [each["name"] for each in host["left_out"]] == left_out
    assert answer("/play", host["next"] | {"host": True})["phase"] == "betting"


@pytest.mark.parametrize(("packs", "seats"), [(1, 12), (8, 30)])
def test_a_full_table_leaves_out_the_last_to_come(hosted, answer, packs, seats):
    joining = [{"name": f"N{number}"} for number in range(1, seats + 1)]
    host = hosted(*ANNA_WINS, joining=joining, rules={"packs": packs})["host"]
    assert host["left_out"] == [{"name": f"N{seats}", "id": None, "chips": None}]
    assert len(answer("/play", host["next"] | {"host": True})["players"]) == seats


def test_newcomers_can_keep_a_game_going_that_everyone_else_leaves(hosted):
    table = {"banker": KARI | {"leaving": True}, "players": [ANNA | {"leaving": True}]}
    alone = hosted(*ANNA_WINS, **table, joining=[BO])["host"]
    assert alone["next"] is None
    assert [each["name"] for each in alone["left_out"]] == ["Anna", "Kari", "Bo"]
    assert names(hosted(*ANNA_WINS, **table, joining=[BO, CY])["host"]["next"]) == ["Bo", "Cy"]


@pytest.mark.parametrize(
    ("more", "error"),
    [
        ({"joining": ["Bo", "anna"]}, ("duplicate_name", "/joining/1")),
        (WITH_IDS | {"joining": [BO]}, ("missing_field", "/joining/0/id")),
        ({"joining": [{"chips": -1}]}, ("invalid_amount", "/joining/0/chips")),
        ({"joining": ["Bo"], "moves": [bet(1, by="Bo")]}, ("invalid_value", "/moves/0/by")),
    ],
)
def test_a_newcomer_is_checked_as_a_seat_is_but_has_no_move(errors, more, error):
    assert errors("/play", {"players": ["Anna"], "host": True} | more) == [error]


# Away


def test_a_stand_in_finishes_the_deal_and_the_person_sees_it_and_is_back(hosted):
    host = hosted("K 10 2 8 7", bet(10), "stick", players=[ANNA | AWAY])  # Anna's 12 is too low
    assert host["foul"]["ruling"]["code"] == "below_stick_minimum"
    host = hosted("K 10 2 8 7", bet(10), players=[ANNA | AWAY], banker=KARI | AWAY)["host"]
    assert [move["action"] for move in host["record"]["moves"]] == ["bet", "twist"] + ["stick"] * 2
    assert host["record"]["players"] == [ANNA | AWAY]
    assert [each["view"]["settlement"]["players"][0]["net"] for each in host["views"]] == [10, 10]
    assert (host["next"]["banker"], host["next"]["players"]) == (KARI, [ANNA])


def test_a_stand_in_moves_only_for_a_host(answer):
    record = {"players": [ANNA | AWAY], "pack": "K 10 9 8"}
    assert answer("/play", record)["phase"] == "betting"


@pytest.mark.parametrize("seat", [AWAY, {"computer": "cautious"}])
@pytest.mark.parametrize(
    ("pack", "held"),
    [
        ("2 10 3 8 6 9", ["2", "3", "6", "9"]),
        ("5 10 6 8 A", ["5", "6", "A"]),
        ("10 10 2 8 9", ["10", "2"]),
        ("A 10 7 8 9", ["A", "7"]),
    ],
)
def test_it_never_sticks_on_a_hard_total_that_cannot_bust(hosted, seat, pack, held):
    played = hosted(pack, bet(5), players=[ANNA | seat], rules="blackjack")
    assert (played["phase"], played["players"][0]["hands"][0]["cards"]) == ("settled", held)


# The house


@pytest.mark.parametrize("joining", [[], [with_chips(BO, 1000)]])
def test_a_house_that_loses_the_bank_is_still_played_by_the_service(hosted, answer, joining):
    house = {"name": "House", "chips": 25, "sticks_on": 17}
    anna = with_chips(ANNA, 10)
    table = {"banker": house, "players": [anna], "joining": joining, "rules": {"min_stake": 10}}
    following = hosted("K 10 9 8", bet(10), "stick", **table)["host"]["next"]
    assert following["banker"]["name"] == ("Bo" if joining else "Anna")
    assert following["players"][0] == {"name": "House", "chips": 15, "computer": "cautious"}
    begun = answer("/play", following | {"host": True, "seed": "abc"})
    assert begun["players"][0]["stake"] == 10

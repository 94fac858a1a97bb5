import pytest

from service.engine.host import computer
from tests.support.tables import VOID_DEAL, bet, buy, completed

KARI, ANNA, BO = ({"name": name} for name in ("Kari", "Anna", "Bo"))
BEST, CAUTIOUS = {"computer": "best"}, {"computer": "cautious"}


def moves_of(answer):
    moves = answer["host"]["record"]["moves"]
    return [" ".join(map(str, move.values())) for move in moves]


def names(record):
    return [seat["name"] for seat in (record["banker"], *record["players"])]


# Seeds


def test_a_seed_deals_the_pack_that_it_makes(answer):
    rules = {"packs": 2}
    pack = answer("/pack", {"seed": " blåbær ", "rules": rules})["cards"]
    assert pack != answer("/pack", {"seed": "blåbær", "rules": rules})["cards"]
    record = {"players": ["Anna"], "moves": [bet(1)], "reveal": True, "rules": rules}
    by_seed = answer("/play", record | {"seed": " blåbær ", "pack": []})
    assert by_seed == answer("/play", record | {"pack": pack})


def test_a_host_without_cards_gets_a_new_seed_each_time(hosted):
    first, second = (hosted(pack)["host"]["record"]["seed"] for pack in ([], None))
    assert first != second
    assert len(bytes.fromhex(first)) >= 16
    assert "seed" not in hosted("K 9")["host"]["record"]


@pytest.mark.parametrize(
    ("more", "error"),
    [
        ({"seed": "a", "pack": "K"}, ("invalid_value", "")),
        ({"seed": "a" * 201}, ("invalid_value", "/seed")),
        ({"host": False}, ("missing_field", "/pack")),
        ({"host": True, "banker": BEST | {"sticks_on": 17}}, ("invalid_value", "/banker")),
    ],
)
def test_a_record_that_says_too_much_or_too_little_is_refused(errors, more, error):
    assert errors("/play", {"players": ["Anna"]} | more) == [error]


# Move ids


def test_a_repeat_is_skipped_even_after_the_deal_is_over(hosted):
    first, last = bet(5, by="Anna", id="a"), {"action": "stick", "by": "Kari", "id": "a"}
    answer = hosted("K 9 9 9", first, first, "stick", last, first | {"by": "ANNA"}, last)
    assert (answer["foul"], answer["phase"]) == (None, "settled")
    assert moves_of(answer) == ["Anna a bet 5", "stick", "Kari a stick"]


def test_an_id_on_another_move_is_a_foul_which_is_dropped_with_all_after_it(hosted):
    answer = hosted("2 9 3 9 4", bet(5, id=1), bet(5, id=1), bet(6, id=1), "twist")
    assert (answer["foul"]["move"], answer["foul"]["ruling"]["code"]) == (2, "duplicate_id")
    assert moves_of(answer) == ["1 bet 5"]
    assert [each["view"]["foul"] for each in answer["host"]["views"]] == [None, None]


# You


def test_a_seat_is_told_why_it_may_not_move(answer):
    def you(*moves, **more):
        record = {"players": ["Anna", "Bo"], "pack": "K K 9 9 9 9", "moves": moves, "view": "Bo"}
        told = answer("/play", record | more)["you"]
        return told["legal"], told["actions"]["bet"]["ruling"]["code"]

    assert you() == (["bet"], "allowed")
    assert you(rules="shoot") == you(bet(1, by="Bo")) == ([], "out_of_turn")
    assert you(bet(1), bet(1), "stick") == (["buy", "twist", "stick"], "wrong_phase")
    assert you(bet(1), bet(1), "stick", "stick", "stick") == ([], "deal_already_over")
    assert answer("/play", {"players": ["Anna"], "pack": "K"})["you"] is None


def test_a_hint_is_the_advice_on_what_the_seat_has_seen(answer):
    record = {
        "banker": {"name": "Kari"},
        "players": ["Anna", "Bo", "Cy"],
        "pack": "K 9 8 10 6 4 8 6 Q 5 6 4 3 2 9",
        "hint": True,
        "reveal": True,
        "rules": {"burn": "hard_13", "banker_may_double": True},
    }
    moves = [bet(1), bet(2), bet(3), "double", "twist", "burn", "twist", "stick", "split", buy(4)]
    common = {"rules": record["rules"], "banker_doubled": True}

    def hint(view, *more, **changed):
        asked = record | {"moves": [*moves, *more], "view": view} | changed
        return answer("/play", asked)["you"]["advice"]

    own = {"cards": "8 3 9", "stake": 3, "buys": [4], "splits": 1, "seen": "K 6 Q 9 4 4 8 2"}
    assert hint("Cy") == answer("/advise", common | own)
    assert hint("Bo") is hint("Cy", hint=False) is hint("Anna", moves=[]) is None
    against = [
        {"cards": "? ? 4", "staked": 2},
        {"cards": "8 ? ?", "staked": 7, "splits": 1},
        {"cards": "8 ? 7", "staked": 3, "splits": 1},
    ]
    own = {"role": "banker", "cards": "10 6", "against": against, "seen": "K 6 Q 9 4"}
    last = hint("Kari", "stick", "twist", "stick", pack=record["pack"] + " 7")
    assert last == answer("/advise", common | own)


def test_a_hint_counts_the_splits_that_have_been_made(answer):
    rules = {"max_hands": 2, "split_pontoon": False}
    record = {"players": ["Anna"], "pack": "A 10 A 9 A 9 K", "rules": rules, "hint": True}

    def hint(view, *moves):
        asked = record | {"view": view, "moves": [bet(5), "split", *moves]}
        return answer("/play", asked)["you"]["advice"]

    own = {"cards": "A A", "stake": 5, "splits": 1, "seen": "A 9", "rules": rules}
    assert hint("Anna") == answer("/advise", own)
    against = [
        {"cards": "A ? K 5", "staked": 5, "splits": 1},
        {"cards": "A ?", "staked": 5, "splits": 1},
    ]
    record["pack"] += " 5"
    own = {"role": "banker", "cards": "10 9", "against": against, "rules": rules}
    assert hint("Banker", "twist", "twist", "stick", "stick") == answer("/advise", own)


@pytest.mark.parametrize(
    ("move", "drawn", "actions"),
    [("twist", {"twisted": True}, {"twist"}), (buy(5), {"buys": [5]}, {"buy", "twist"})],
)
def test_a_hint_knows_whether_the_hand_has_twisted(answer, move, drawn, actions):
    record = {"players": ["Anna"], "pack": "2 K 3 9 4", "moves": [bet(5), move]}
    advice = answer("/play", record | {"view": "Anna", "hint": True})["you"]["advice"]
    assert ({each["action"] for each in advice["options"]}, advice["notes"]) == (actions, [])
    assert advice == answer("/advise", {"cards": "2 3 4", "stake": 5} | drawn)


def test_there_is_no_hint_for_a_bet_or_for_the_hand_of_another(answer):
    record = {"players": ["Anna", "Bo"], "pack": "5 6 7 8 9 10", "hint": True, "reveal": True}
    for view, moves in (("Anna", []), ("Banker", [bet(1), bet(1)]), ("Bo", [bet(1), bet(1)])):
        assert answer("/play", record | {"view": view, "moves": moves})["you"]["advice"] is None
    declared = record | {"pack": "A 6 7 K 9 10", "moves": [bet(1), bet(1), "stick", "stick"]}
    assert answer("/play", declared | {"view": "Anna"})["you"]["advice"] is None


def test_a_hint_knows_how_the_service_plays_the_banker(answer):
    record = {"banker": {"sticks_on": 14}, "players": ["Me"], "pack": "K 9 6 9", "moves": [bet(1)]}
    advice = answer("/play", record | {"view": "Me", "hint": True})["you"]["advice"]
    assert advice == answer("/advise?cards=K,6&stake=1&banker_sticks_on=14")


# The computer


def test_the_computer_moves_only_for_a_host(hosted):
    assert hosted("K 9 9 9", players=[ANNA | BEST], host=False)["turn"]["legal"] == []
    assert hosted("K 9 9 9", players=[ANNA | BEST], host=False)["phase"] == "betting"


def test_best_follows_the_advice_and_cautious_adds_nothing(hosted):
    def played(style):
        return moves_of(hosted("5 K 6 9 2 K", players=[ANNA | style | {"bets": 3}]))

    assert played(BEST) == ["Anna bet 3", "Anna buy 6", "Anna twist"]
    assert played(CAUTIOUS) == ["Anna bet 3", "Anna twist", "Anna twist"]
    assert moves_of(hosted("9 K 6 9", players=[ANNA | CAUTIOUS])) == ["Anna bet 1", "Anna stick"]
    assert moves_of(hosted("8 K 8 9", players=[ANNA | BEST])) == ["Anna bet 1", "Anna split"]


@pytest.mark.parametrize(
    ("seat", "rules", "stake"),
    [
        ({}, {"min_stake": 5}, 5),
        ({"bets": 50}, {"max_stake": 20}, 20),
        ({"bets": 7}, {"stake_step": 5}, 5),
        ({"bets": 50, "chips": 8}, {}, 8),
    ],
)
def test_its_bet_is_brought_within_the_limits(hosted, seat, rules, stake):
    assert hosted("K 9", players=[BEST | seat], rules=rules)["players"][0]["stake"] == stake


def test_it_bets_when_its_turn_comes(hosted):
    players = [ANNA | {"id": "a"}, BO | BEST | {"id": "b"}]
    seats = {"players": players, "banker": {"id": "k"}}
    assert moves_of(hosted("K 9 9", **seats)) == []
    assert moves_of(hosted("K 9 9", bet(2), **seats)) == ["bet 2", "b bet 1"]


@pytest.mark.parametrize(
    ("style", "card", "move"),
    [
        (BEST, "A", "double"),
        (BEST, "Q", "double"),
        (BEST, "9", "decline"),
        (CAUTIOUS, "A", "decline"),
    ],
)
def test_as_banker_best_doubles_on_an_ace_or_a_ten(hosted, style, card, move):
    answer = hosted(f"5 {card}", bet(1), banker=KARI | style, rules={"banker_may_double": True})
    assert moves_of(answer)[1:] == [f"Kari {move}"]


def test_as_banker_best_reads_the_table_and_cautious_draws_to_17(hosted):
    def played(style, **rules):
        moves = bet(1), *["twist"] * 3  # a five-card trick, which 18 cannot beat
        answer = hosted("2 A 3 2 2 3 4 5 A 3", *moves, banker=KARI | style, rules=rules)
        return moves_of(answer)[4:]

    assert played(BEST) == ["Kari twist"] * 3
    assert played(CAUTIOUS) == ["Kari twist", "Kari stick"]
    assert played(CAUTIOUS, banker_minimum=19) == ["Kari twist", "Kari twist", "Kari stick"]


def test_where_cards_come_round_again_there_is_no_hint_and_best_plays_as_cautious(answer):
    record = {"players": [{}] * 12, "seed": "12", "moves": [bet(1)] * 12, "reveal": True}
    while (table := answer("/play", record))["turn"]["name"] != "Player 12":
        record["moves"].append("twist" if "twist" in table["turn"]["legal"] else "stick")
    assert answer("/play", record | {"view": "Player 12", "hint": True})["you"]["advice"] is None
    best, cautious = (
        moves_of(answer("/play", record | {"players": [style] * 12, "host": True}))
        for style in (BEST, CAUTIOUS)
    )
    assert best[len(record["moves"])] == cautious[len(record["moves"])] == "Player 12 twist"


def test_work_that_does_not_fit_one_request_goes_on_in_the_next(answer, monkeypatch):
    record = {"banker": BEST, "players": [BEST] * 3, "seed": "abc", "host": True}
    at_once = answer("/play", record)["host"]
    monkeypatch.setattr(computer, "MOST_DECISIONS", 2)
    counts, host = [], {"record": record, "more": True}
    while host["more"]:
        host = answer("/play", host["record"] | {"host": True})["host"]
        counts.append(len(host["record"]["moves"]))
    assert host == at_once
    assert counts[:2] == [5, 7]


# The record, and the next one


def test_the_record_is_the_request_less_what_only_shapes_the_answer(answer):
    record = {
        "banker": {"name": "Kari", "chips": 100, "kitty": 2.5, "sticks_on": 16},
        "players": [{"name": "Anna", "bets": 2, "leaving": True}, {"chips": 9.5}],
        "pack": ["KH", "9", "2"],
        "deal_number": 3,
        "kitty": 7,
        "moves": [{"by": "Anna", "id": "m", "action": "bet", "amount": 1.5, "shoot": 2}],
        "rules": {"preset": "shoot", "min_stake": 0.5},
    }
    shaping = {"host": True, "view": "Anna", "reveal": True, "since": 0, "hint": True}
    host = answer("/play", record | shaping)["host"]
    assert (host["record"], host["next"], host["left_out"], host["more"]) == (
        record,
        None,
        [],
        False,
    )


def test_what_the_host_asks_to_see_does_not_reach_the_views(hosted):
    shown = hosted("K 9 8 7", bet(5), reveal=True, view="Kari", since=0)
    assert shown["host"]["views"] == hosted("K 9 8 7", bet(5), since=0)["host"]["views"]
    assert shown["host"]["views"][0]["view"]["banker"]["hand"]["cards"] == ["?", "?"]


def test_the_next_deal_keeps_the_ids(hosted):
    seats = {"banker": {"id": "k"}, "players": [{"id": "a"}]}
    following = hosted("K 9 9 9", bet(1), "stick", "stick", **seats)["host"]["next"]
    assert following["banker"] == {"name": "Banker", "id": "k"}
    assert following["players"] == [{"name": "Player 1", "id": "a"}]


def test_views_tell_no_currency_as_the_record_keeps_none(hosted, answer):
    host = hosted("K 9 9 9", bet("£5"), since=0)["host"]
    assert host["views"][0]["view"] == answer(
        "/play", host["record"] | {"view": "Anna", "since": 0}
    )


def test_the_next_deal_has_the_seats_turned_and_the_chips_carried(hosted):
    seats = {"banker": {"chips": 50, "sticks_on": 17}, "players": [{"chips": 9}, BO | CAUTIOUS]}
    assert hosted("K A 9 9 K 9", bet(4), bet(1), "stick", deal_number=4, **seats)["host"][
        "next"
    ] == {
        "banker": {"name": "Bo", "computer": "cautious"},
        "players": [{"name": "Banker", "chips": 44} | CAUTIOUS, {"name": "Player 1", "chips": 13}],
        "deal_number": 1,
        "moves": [],
        "rules": {"preset": "home"},
    }
    stays = hosted("K K 9 9 K 9", bet(4), bet(1), "stick", deal_number=4, **seats)["host"]["next"]
    assert (stays["banker"], stays["deal_number"]) == (
        {"name": "Banker", "chips": 45, "sticks_on": 17},
        5,
    )


def test_the_pack_is_carried_only_where_no_shuffle_is_due(hosted):
    def following(top, rules):
        answer = hosted(completed(top), bet(1), "stick", "stick", rules=rules, reveal=True)
        return answer["host"]["next"].get("pack"), answer["next_pack"]

    carried, next_pack = following("K 9 Q 9", "traditional")
    assert carried == next_pack
    assert carried[-4:] == ["K", "Q", "9", "9"]
    assert following("K 9 A 9", "traditional") == following("K 9 Q 9", "home") == (None, None)


def test_the_kitty_is_carried_or_put_up_anew(hosted):
    def kitty(pack, shoot):
        seats = {"banker": KARI | {"kitty": 20}, "players": [ANNA | {"kitty": 30}]}
        moves = bet(1, shoot=shoot), "stick", "stick"
        return hosted(pack, *moves, rules="shoot", **seats)["host"]["next"]["kitty"]

    assert kitty("K 9 Q 9", 5) == 15
    assert kitty("K 9 7 9", 5) == 25
    assert kitty("K 9 Q 9", 20) == 20
    assert kitty("K 9 A 9", 5) == 30


@pytest.fixture
def after(hosted):
    """Anna loses 5 and Bo wins 5, and the rules never pass the bank."""

    def after(kari, anna, bo):
        seats = {"banker": KARI | kari, "players": [ANNA | anna, BO | bo]}
        moves = bet(5), bet(5), "stick", "stick", "stick"
        rules = {"min_stake": 5, "bank_passes": "never"}
        host = hosted("K K 9 7 K 9", *moves, rules=rules, **seats)["host"]
        left_out = [(each["name"], each["chips"]) for each in host["left_out"]]
        return host["next"] and names(host["next"]), left_out

    return after


def test_a_seat_that_cannot_cover_the_least_stake_is_left_out(after):
    assert after({}, {"chips": 10}, {}) == (["Kari", "Anna", "Bo"], [])
    assert after({}, {"chips": 9.99}, {}) == (["Kari", "Bo"], [("Anna", 4.99)])


@pytest.mark.parametrize(("chips", "stays"), [(15, True), (14.99, False)])
def test_and_so_is_one_that_cannot_cover_what_that_stake_may_lose(hosted, chips, stays):
    rules = {"min_stake": 5, "banker_trick_collects": 2}
    seats = [ANNA | {"chips": chips}, BO]
    moves = bet(5), bet(5), "stick", "stick", "stick"
    host = hosted("K K 9 7 K 9", *moves, rules=rules, players=seats)["host"]
    assert ("Anna" in names(host["next"]), not host["left_out"]) == (stays, stays)


def test_a_bank_that_is_left_passes_to_the_first_who_can_cover_it(after):
    leaves = {"leaving": True, "chips": 70}
    assert after(leaves, {"chips": 15}, {}) == (["Anna", "Bo"], [("Kari", 70)])
    assert after(leaves, {"chips": 14}, {}) == (["Bo", "Anna"], [("Kari", 70)])
    assert after(leaves, {"chips": 14}, {"leaving": True}) == (None, [("Bo", None), ("Kari", 70)])


def test_and_so_does_one_that_cannot_cover_the_least_stakes(hosted):
    def following(kari, anna):
        seats = {"banker": KARI | {"chips": kari, "sticks_on": 17}, "players": [ANNA | anna, BO]}
        rules = {"min_stake": 5, "bank_passes": "never"}
        moves = bet(5), bet(5), "stick", "stick"
        host = hosted("K K 9 K K 9", *moves, rules=rules, deal_number=3, **seats)["host"]
        record, passed = host["next"], host["bank_passed"]
        assert (passed and passed["code"]) == (None if kari == 30 else "bank_not_covered")
        return names(record), record["deal_number"], record["banker"].get("sticks_on")

    assert following(30, {}) == (["Kari", "Anna", "Bo"], 4, 17)
    assert following(29, {}) == (["Anna", "Bo", "Kari"], 1, None)
    assert following(29, {"chips": 14}) == (["Bo", "Kari", "Anna"], 1, None)


def test_a_banker_whom_nobody_can_relieve_takes_the_kitty_back_and_goes_on(hosted):
    seats = {"banker": KARI | {"chips": 100, "sticks_on": 17}, "players": [ANNA | {"chips": 2}]}
    rules = {"shoot": True, "min_stake": 1, "pontoon_pays": 4}
    host = hosted("K 10 9 8", bet(1), "stick", kitty=96, rules=rules, **seats)["host"]
    assert host["next"]["banker"] == {"name": "Kari", "chips": 99, "sticks_on": 17}
    assert (host["next"]["kitty"], host["bank_passed"]) == (0, None)


def test_a_void_deal_is_dealt_again(answer):
    record = VOID_DEAL | {"host": True, "banker": {"chips": 1000}, "deal_number": 2}
    following = answer("/play", record)["host"]["next"]
    assert following["banker"] == {"name": "Banker", "chips": 1000}
    assert (following["deal_number"], following.get("pack")) == (2, None)


def test_a_hint_in_text_follows_the_tables_rules(ask):
    record = {"players": ["Anna"], "pack": "K 9 Q 9", "moves": [bet(10)], "rules": "shoot"}
    told = ask("/play?format=text", record | {"view": "Anna", "hint": True}).text
    assert told.endswith("lie in random order. Shoots are left out.\n")

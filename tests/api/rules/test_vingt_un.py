"""Peel's game, and what its settings bring: long hands, and a bank that is held for a term."""

import pytest

NATURAL, DRAWN_21, BUST = "A K", "5 6 10", "9 7 Q"
BANKERS = (NATURAL, DRAWN_21, "10 8", BUST)
PEELS_TABLE = {
    NATURAL: (0, 2, 2, 2),
    DRAWN_21: (-2, -1, 2, 2),
    "J 9": (-2, -2, 1, 1),
    "J 8": (-2, -2, -1, 1),
    "2 3": (-2, -2, -1, 1),
    BUST: (None, -1, -1, -1),
}


def deal(banker, *hands, **more):
    players = [
        {"name": name, "cards": hand, "stake": 5} for name, hand in zip("ABC", hands, strict=False)
    ]
    return {
        "banker": {"name": "K", "cards": banker},
        "players": players,
        "rules": "vingt_un",
    } | more


@pytest.mark.parametrize("double", [1, 2])
@pytest.mark.parametrize(
    ("player", "banker", "multiplier"),
    [
        (player, *cell)
        for player, row in PEELS_TABLE.items()
        for cell in zip(BANKERS, row, strict=True)
    ],
)
def test_every_cell_of_peels_table(answer, errors, player, banker, multiplier, double):
    doubled = {"banker_doubled": double == 2}
    if multiplier is not None:
        hands = {"player": player, "banker": banker, "stake": 5, "rules": "vingt_un"}
        hands["strict"] = False  # the table has cells that no deal reaches
        assert answer("/compare", hands | doubled)["net"] == 5 * multiplier * double
    if banker == NATURAL and len(player.split()) > 2:  # nobody draws once a natural is shown
        assert errors("/settle", deal(banker, player, **doubled)) == [
            ("deal_already_over", "/players/0")
        ]
    else:
        assert (
            answer("/settle", deal(banker, player, **doubled))["players"][0]["net"]
            == 5 * multiplier * double
        )


@pytest.mark.parametrize(
    ("player", "banker", "doubled", "setting"),
    [
        (DRAWN_21, "K 9", False, "twenty_one_pays"),
        ("K 9", DRAWN_21, False, "banker_twenty_one_collects"),
        (NATURAL, "K 9", True, "double_covers"),
        ("K 9", DRAWN_21, True, "double_covers"),
        ("K 9", "K 8", True, "banker_may_double"),
        (NATURAL, "A Q", True, "pontoon_tie"),
        ("2 3 4 5 5", "K Q", False, "five_card_trick"),
    ],
)
def test_a_verdict_names_the_setting_that_decided_it(answer, player, banker, doubled, setting):
    settled = answer("/settle", deal(banker, player, banker_doubled=doubled))
    assert settled["players"][0]["hands"][0]["ruling"]["setting"] == setting


LONG = "A 2 2 7 3 5"


@pytest.mark.parametrize(
    ("path", "body", "pointers"),
    [
        ("/value", {"cards": LONG}, ["/cards"]),
        ("/actions", {"cards": LONG}, ["/cards"]),
        ("/advise", {"cards": LONG}, ["/cards"]),
        ("/compare", {"player": LONG, "banker": LONG}, ["/player", "/banker"]),
        ("/rank", {"hands": [19, LONG]}, ["/hands/1"]),
        ("/settle", deal(LONG, LONG), ["/banker/cards", "/players/0/cards"]),
        ("/ledger", {"deals": [deal("K 9", LONG, rules=None)]}, ["/deals/0/players/0/cards"]),
    ],
)
def test_a_sixth_card_is_refused_only_beside_the_trick(answer, errors, path, body, pointers):
    assert answer(path, body | {"rules": "vingt_un"})["rules"] == {"preset": "vingt_un"}
    assert errors(path, body | {"rules": "home"}) == [("too_many_cards", each) for each in pointers]


def test_the_longest_hand_is_played_advised_and_paid(answer):
    rules = {"preset": "vingt_un", "packs": 8, "draw_on_soft_21": True}
    moves = [{"action": "bet", "amount": 5}, "decline", *["twist"] * 19, "stick", "stick"]
    record = {"players": ["Anna"], "pack": "A K A Q" + " A" * 19, "moves": moves, "rules": rules}
    assert answer("/play", record)["settlement"]["players"][0]["net"] == 10
    settled = answer("/settle", deal("K Q", "A " * 21, rules=rules, strict=True))
    assert settled["players"][0]["net"] == 10
    advice = answer("/advise", {"cards": "A " * 20, "rules": rules})
    assert advice["bust_chance"] == pytest.approx(1 - 12 / 396, abs=0.01)
    assert advice["best"]["action"] == "stick"


def test_a_total_may_have_made_three_buys_where_there_is_no_trick(answer, errors):
    table = {"banker": 18, "players": [{"total": 19, "stake": 5, "buys": [5, 5, 5]}]}
    assert errors("/settle", table) == [("too_many_buys", "/players/0/buys")]
    assert answer("/settle", table | {"rules": {"five_card_trick": False}})["banker"]["net"] == -20


@pytest.mark.parametrize(
    ("banker", "hands", "number", "following"),
    [
        ("K 8", ["K 9", NATURAL], 1, ("K", "bank_term_not_over", "bank_term", ["A", "B"], 2)),
        ("K 8", ["K 9", NATURAL], 2, ("A", "bank_passed_left", "bank_passes", ["B", "K"], 1)),
        ("K 8", ["K 9", "K 7"], 1, ("K", "bank_stays", "bank_passes", ["A", "B"], 2)),
        ("A Q", ["K 9", NATURAL], 5, ("K", "bank_kept_by_pontoon", "bank_passes", ["A", "B"], 6)),
    ],
)
def test_who_banks_next(answer, banker, hands, number, following):
    settled = answer("/settle", deal(banker, *hands, deal_number=number))
    name, ruling = settled["next_banker"]["name"], settled["next_banker"]["ruling"]
    rest = settled["next_players"], settled["next_deal_number"]
    assert (name, ruling["code"], ruling["setting"], *rest) == following


def test_a_ledger_counts_on_while_the_banker_is_the_same(answer):
    natural = deal("K 8", NATURAL)
    other = natural | {"banker": {"name": "X", "cards": "K 8"}}
    deals = [
        natural,
        natural,
        other,
        other | {"deal_number": 1},
        deal("K 8", "K 9", deal_number=7),
        deal("K 8", "K 9"),
    ]
    entries = answer("/ledger", {"deals": deals})["deals"]
    assert [(each["next_banker"], each["next_deal_number"]) for each in entries] == [
        ("K", 2), ("A", 1), ("X", 2), ("X", 2), ("K", 8), ("K", 9),
    ]  # fmt: skip


def test_a_multiple_that_the_double_leaves_alone_is_still_told(answer):
    rules = {"banker_may_double": True, "pontoon_pays": 3}
    body = {"player": "A K", "banker": 18, "stake": 10, "banker_doubled": True, "rules": rules}
    assert answer("/compare", body)["ruling"]["text"] == (
        "The player's Pontoon beats the banker's 18 and wins 30, 3 times the stake."
    )

"""Who is who: ids, and over an evening, names."""

import pytest

from tests.support.answers import doubts, nets, payments
from tests.support.contract import places


def deal(banker, *players, **more):
    """Each seat is a name, or its name and id. Every player wins 10."""
    first, *others = (
        {"name": each} if isinstance(each, str) else each for each in (banker, *players)
    )
    won = {"total": 19, "stake": 10}
    return {"banker": first | {"total": 18}, "players": [each | won for each in others], **more}


def evening(*players):
    return {"deals": [deal("Kari", each) for each in players]}


KARI, ANNA, OTHER_ANNA = (
    {"name": "Kari", "id": "u0"},
    *({"name": "Anna", "id": each} for each in ("aB", "Ab")),
)
BET = {"action": "bet", "amount": 10}


def test_ids_come_back_wherever_a_seat_is_named(answer):
    table = deal(KARI, ANNA, OTHER_ANNA)
    table["players"][1] |= {"total": None, "kind": "pontoon"}
    settled = answer("/settle", table)
    assert [seat["id"] for seat in (settled["banker"], *settled["players"])] == ["u0", "aB", "Ab"]
    paid = [(each["payer_id"], each["payee_id"], each["amount"]) for each in settled["payments"]]
    assert paid == [("u0", "aB", 10), ("u0", "Ab", 20)]
    assert (settled["next_banker"]["id"], settled["next_player_ids"]) == ("Ab", ["u0", "aB"])
    ranked = answer("/rank", {"hands": [ANNA | {"total": 19}, OTHER_ANNA | {"total": 20}]})
    assert [each["id"] for each in ranked["ranking"]] == ["Ab", "aB"]


def test_without_ids_they_are_null(answer):
    settled = answer("/settle", deal("Kari", "Anna"))
    ids = [node[key] for node, key in places(settled) if str(key).endswith(("id", "ids"))]
    assert ids == [None] * 7


@pytest.mark.parametrize(
    ("given", "answered"), [(" a ", " a "), ("\n", "\n"), (42, "42"), ("x" * 128,) * 2]
)
def test_an_id_is_kept_exactly(answer, given, answered):
    assert answer("/settle", deal({"id": given}, {"id": "a"}))["banker"]["id"] == answered


@pytest.mark.parametrize("given", ["", "x" * 129, "\ud800", True, 1.5, ["a"]])
def test_what_is_no_id_is_refused(errors, given):
    assert errors("/settle", deal({"id": given}, ANNA)) == [("invalid_value", "/banker/id")]


@pytest.mark.parametrize(
    ("path", "body", "error"),
    [
        ("/settle", deal(KARI, ANNA, "Bo"), "missing_field /players/1/id"),
        ("/settle", deal("Kari", ANNA), "missing_field /banker/id"),
        ("/settle", deal(KARI, ANNA, {"name": "Bo", "id": "u0"}), "duplicate_id /players/1/id"),
        ("/cut", {"players": [ANNA, ANNA]}, "duplicate_id /players/1/id"),
        ("/play", {"players": [ANNA], "pack": []}, "missing_field /banker"),
        (
            "/ledger",
            {"deals": [deal(KARI, ANNA), deal("Kari", "Anna")]},
            "missing_field /deals/1/banker/id",
        ),
        ("/ledger", {"deals": [deal("Kari", "Bo", id="d")] * 2}, "duplicate_id /deals/1/id"),
    ],
)
def test_all_seats_have_an_id_of_their_own_or_none_has(errors, path, body, error):
    assert errors(path, body) == [tuple(error.split())]


def test_the_cut_gives_ids(answer):
    won = answer("/cut", {"players": [ANNA | {"card": "9"}, OTHER_ANNA | {"card": "K"}]})
    assert (won["banker"], won["banker_id"], won["recut_ids"]) == ("Anna", "Ab", None)
    assert [each["id"] for each in won["cuts"][0]] == ["aB", "Ab"]
    tied = answer("/cut", {"players": [ANNA | {"card": "9"}, OTHER_ANNA | {"card": "9"}]})
    assert (tied["banker_id"], tied["recut_ids"]) == (None, ["aB", "Ab"])


def test_play_takes_ids_and_not_names_where_seats_have_them(ask, answer):
    record = {"banker": KARI, "players": [ANNA, OTHER_ANNA | {"id": "b" * 128}], "pack": "5 6 7"}
    table = answer("/play", record | {"moves": [BET | {"by": "b" * 128}], "view": "b" * 128})
    seats = [(each["id"], each["stake"], each["hands"][0]["cards"]) for each in table["players"]]
    assert seats == [("aB", None, ["?"]), ("b" * 128, 10, ["6"])]
    assert (table["turn"]["id"], table["banker"]["id"]) == ("aB", "u0")
    for stranger in ("Kari", "AB", "aB "):
        (error,) = ask("/play", record | {"view": stranger}).json["errors"]
        assert (error["code"], error["pointer"]) == ("invalid_value", "/view")
        assert error["detail"].startswith("No seat at this table has that id.")


def test_no_sentence_shows_an_id(ask):
    seats = [{"id": f"secret{n}"} for n in range(3)]
    record = {"banker": seats[0], "players": seats[1:], "pack": "5 6 7"}
    for path, body in [
        ("/settle", deal(*seats)),
        ("/settle", deal(*seats, seats[0])),
        ("/ledger", {"deals": [deal(*seats), deal(*seats[::-1], id="secret")]}),
        ("/ledger", {"deals": [deal(*seats, id="secret")] * 2}),
        ("/cut", {"players": seats}),
        ("/play", record | {"moves": [BET | {"by": "secret0"}]}),
        ("/play", record | {"view": "secret9"}),
    ]:
        assert "secret" not in ask(path + "?format=text", body).text


def test_over_an_evening_the_id_is_the_person(answer):
    deals = [
        deal(KARI, {"id": "aB"}, id="first"),
        deal(KARI, ANNA, OTHER_ANNA),
        deal(OTHER_ANNA | {"name": "Anna."}, KARI | {"name": "Karin"}),
    ]
    ledger = answer("/ledger", {"deals": deals})
    balances = [(each["id"], each["name"], each["net"]) for each in ledger["balances"]]
    assert balances == [("u0", "Kari", -20), ("aB", "Anna", 20), ("Ab", "Anna", 0)]
    assert [(each["payer_id"], each["payee_id"]) for each in ledger["payments"]] == [("u0", "aB")]
    entries = [
        (each["id"], each["next_banker_id"], each["bank_out_of_turn"]) for each in ledger["deals"]
    ]
    assert entries == [("first", "u0", False), (None, "u0", False), (None, "Ab", True)]


def test_people_with_ids_alone_get_default_names_that_differ(answer):
    a, b, c, d = ({"id": each} for each in "abcd")
    ledger = answer("/ledger", {"deals": [deal(a, b), deal(c, d, b)]})
    assert nets(ledger) == [("Banker", -10), ("Player 1", 20), ("Player 2", -20), ("Player 3", 10)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *[("D'Arcy", f"D{mark}arcy") for mark in "’‘ʼ´`′＇"],
        *[("Anne-Marie", f"Anne{mark}Marie") for mark in "‐‑–—−"],
        *[("Bo ❤", f"Bo ❤{mark}") for mark in "\ufe0f\u200d\u034f\u3164"],
    ],
)
def test_one_person_may_be_typed_on_two_keyboards(answer, first, second):
    ledger = answer("/ledger", evening(first, second))
    assert payments(ledger) == [("Kari", first, 20)]


def test_two_who_ever_sit_in_one_deal_are_two_throughout(answer):
    deals = [*evening("D'Arcy", "D’Arcy", "D’Arcy")["deals"], deal("D'Arcy", "D’Arcy")]
    ledger = answer("/ledger", {"deals": deals})
    assert nets(ledger) == [("Kari", -30), ("D'Arcy", 0), ("D’Arcy", 30)]


@pytest.mark.parametrize(
    ("first", "second", "similar"),
    [
        ("Anna", "Anna.", True),
        ("Ana", "Anna", True),
        ("Bo", "Boo", True),
        ("Anne-Marie", "Anne Marie", True),
        ("D'Arcy", "Darcy", True),
        ("Maria", "Marie", True),
        ("Bjørn", "Bjorn", True),
        ("Sigrid", "Sigrd", True),
        ("Johan", "Johann", True),
        ("Ingrid", "Ingird", True),
        ("Anna", "Anne", False),
        ("Anna", "Hanna", False),
        ("Maria", "Marek", False),
        ("Marta", "Matra2", False),
        ("Ingrid", "Indrig", False),
        ("Johan", "Johanne", False),
        ("Guest 1", "Guest 2", False),
    ],
)
def test_names_that_differ_by_a_slip_are_two_people_and_a_doubt(answer, first, second, similar):
    ledger = answer("/ledger", evening(first, second) | {"strict": False})
    assert nets(ledger) == [("Kari", -20), (first, 10), (second, 10)]
    assert doubts(ledger) == [("similar_names", "/deals/1/players/0/name")] * similar
    together = {"deals": [*evening(first, second)["deals"], deal(first, second)]}
    assert doubts(answer("/ledger", together)) == []


@pytest.mark.parametrize(("people", "doubted"), [(100, 1), (101, 0)])
def test_names_are_compared_among_a_hundred_people_at_most(answer, people, doubted):
    names = ["Anna", "Anna.", *(f"Guest {number}" for number in range(people - 3))]
    assert len(doubts(answer("/ledger", evening(*names) | {"strict": False}))) == doubted


def test_a_default_name_among_real_ones_is_a_doubt(answer):
    deals = [deal("Kari", "Anna"), deal({}, "Anna"), deal({}, {})]
    ledger = answer("/ledger", {"deals": deals, "strict": False})
    assert nets(ledger) == [("Kari", -10), ("Anna", 20), ("Banker", -20), ("Player 1", 10)]
    unnamed = ["/deals/1/banker/name", "/deals/2/banker/name", "/deals/2/players/0/name"]
    assert doubts(ledger) == [("unnamed_seat", pointer) for pointer in unnamed]
    assert doubts(answer("/ledger", {"deals": [deal({}, {})] * 2})) == []


def test_a_deal_without_its_banker_is_refused_with_whoever_was_due(ask):
    passing = deal("Kari", "Anna")
    passing["players"][0] |= {"total": None, "kind": "pontoon"}
    for first, due in ((deal("Kari", "Anna"), "Kari"), (passing, "Anna")):
        (error,) = ask("/ledger", {"deals": [first, deal({}, "Bo")]}).json["errors"]
        assert (error["code"], error["facts"]) == ("unnamed_seat", {"due": due})


def test_a_stray_mark_on_a_name_is_refused_even_within_one_tally(ask):
    tally = [{"name": "Anna", "net": 20}, {"name": "Anna.", "net": -20}]
    (error,) = ask("/ledger", {"balances": tally}).json["errors"]
    assert (error["code"], error["facts"]) == ("similar_names", {"given": "Anna.", "other": "Anna"})


def test_a_name_with_nothing_visible_is_a_doubt_without_ids(answer):
    ranked = answer("/rank", {"hands": [19, {"name": "\u2800", "total": 19}]})
    assert doubts(ranked) == [("unnamed_seat", "/hands/1/name")]
    assert doubts(answer("/settle", deal(KARI, ANNA | {"name": "\u2800"}))) == []

"""Doubts, which a table may let stand, and assumptions. The snapshots hold the sentences."""

from random import Random

import pytest

from service.engine.deal.outcome import finished_deal_of
from service.engine.rules.hands import evaluate
from tests.support.answers import doubts, notes, payments
from tests.support.random_play import random_evening
from tests.support.tables import as_requested


def table(banker, *hands, **rules):
    players = [
        (hand if isinstance(hand, dict) else {"cards": hand}) | {"stake": 10} for hand in hands
    ]
    return {"banker": banker, "players": players, "rules": rules}


def split(*hands):
    return {"hands": hands}


PONTOON, TRICK, BUST = ({"kind": kind} for kind in ("pontoon", "five_card_trick", "bust"))
BOUGHT = {"buys": [10, 10, 10]}
LOW_CARDS = [f"A 2 3 {ten}" for ten in ("10", "J", "Q", "K")]  # the least trick left is 4 4 4 4 5
FIXED = {"banker_play": "stick_on_17"}

# The deal, the banker's net, and the one doubt.
DOUBTFUL = [
    (table("K Q J 10", "10 9"), -10, "impossible_hand /banker"),
    (table(18, {"cards": "K Q J 10 9"} | BOUGHT), 40, "impossible_hand /players/0/cards"),
    (
        table(18, {"cards": "A A 2 2 3"} | BOUGHT, buy_certain_trick=False),
        -80,
        "impossible_hand /players/0/cards",
    ),
    (table(18, split("K 9", "K 6 6 5")), 0, "impossible_hand /players/0/hands/1"),
    (
        table(18, {"total": 7, "buys": [10, 10]}, stick_minimum=0),
        30,
        "impossible_hand /players/0/total",
    ),
    (table("K 9 8", PONTOON, **FIXED), -20, "banker_must_stick /banker"),
    (table({"total": 27}, BUST, **FIXED), 10, "banker_must_stick /banker/total"),
    (table("pontoon", "A A A A 2"), 10, "impossible_cards /banker"),
    (table(18, *[PONTOON] * 6), -120, "impossible_cards /players/4/kind"),
    (table(18, *[PONTOON] * 9, packs=2), -180, "impossible_cards /players/8/kind"),
    (table(18, *[TRICK] * 6), -120, "impossible_cards /players/5/kind"),
    (table("9 4 5", *LOW_CARDS, TRICK), 20, "impossible_cards /players/4/kind"),
    (table(18, *[PONTOON] * 4, *[TRICK] * 5), -180, "impossible_cards /players/8/kind"),
    (table(18, *[{"total": 19}] * 26), -260, "impossible_cards /players/25/total"),
    (
        table("pontoon", "J J", "J J", "Q Q", "Q Q", "K K", "K K", ace_ten_is_pontoon=False),
        60,
        "impossible_cards /banker",
    ),
    (table(18, split("pontoon", "9 9")), -10, "illegal_split /players/0/hands"),
    (
        table(18, split("pontoon", "10 9"), ace_ten_is_pontoon=False),
        -30,
        "illegal_split /players/0/hands",
    ),
    (table(18, split("pontoon", 11), stick_minimum=0), -10, "illegal_split /players/0/hands"),
    (
        table(18, split("9 8", 10), split="aces", burn="hard_13", stick_minimum=0),
        20,
        "illegal_split /players/0/hands",
    ),
    (table("9 9", split("9 9", "trick")), -10, "illegal_split /players/0/hands"),
    (table("pontoon", "A A 8 K K", "A A 7 Q Q", packs=1), 20, "impossible_cards /banker"),
    (table("pontoon", *["A A 8 K K"] * 4, *[BUST] * 8, packs=2), 120, "impossible_cards /banker"),
    (
        table("A A 8 K K", "A A", PONTOON, stick_minimum=0, burn="hard_13"),
        -30,
        "impossible_cards /players/1/kind",
    ),
    (
        table("A A 9", "A 8", split("pontoon", "pontoon"), split_pontoon=False),
        30,
        "impossible_cards /players/1/hands/1",
    ),
    (table(18, *[TRICK] * 2, *[{"total": 19}] * 21), -250, "impossible_cards /players/22/total"),
    (table(18, split("K Q J 10", "pontoon")), -10, "impossible_hand /players/0/hands/0"),
    (table("A K", "10 4"), 10, "below_stick_minimum /players/0/cards"),
    (table(18, "10 4"), 10, "below_stick_minimum /players/0/cards"),
    (table(18, split("A K", "9 9")), -10, "illegal_split /players/0/hands"),
    (table(18, "K K", "K K K"), 0, "impossible_cards /players/1/cards"),
    (table(16, "K 9", **FIXED), -10, "banker_must_twist /banker"),
    (table("A K", "9 4 5", banker_pontoon_ends_deal=True), 10, "deal_already_over /players/0"),
    (table(18, {"name": "\u3164", "total": 19}), -10, "unnamed_seat /players/0/name"),
]

# Each is as near as it can be to one of those.
SOUND = [
    table("K Q J", "10 9"),
    table(18, {"cards": "A A 2 2 3"} | BOUGHT),
    table(18, {"cards": "A A 2 2 7"} | BOUGHT, buy_certain_trick=False),
    table(18, split("6 9", "K 6 6 5")),
    table(18, {"total": 8, "buys": [10, 10]}, stick_minimum=0),
    table({"total": 26}, BUST, **FIXED),
    table("10 2", PONTOON, **FIXED),
    table("pontoon", "A A A 2 2"),
    table(18, *[PONTOON] * 4),
    table(18, *[TRICK] * 5),
    table("9 9", *LOW_CARDS, TRICK),
    table(18, *[PONTOON] * 4, *[TRICK] * 4),
    table(18, *[{"total": 19}] * 25),
    table(18, *[BUST] * 30),
    table("pontoon", "A A 8 K K", "A A 7 Q Q", burn="hard_13"),
    table(18, split("pontoon", "10 9")),
    table(18, split("pontoon", 12), stick_minimum=0),
    table(18, split("pontoon", "9 9"), burn="hard_14"),
    table(18, *[TRICK] * 2, *[{"total": 19}] * 20),
    table(18, split("2 9", 4), split("8 9", 10), split("A 9", 12), stick_minimum=0),
    table({"total": 30}, {"total": 19}),
    table(18, {"total": 30}, **FIXED),
    table("9 8", split("9 9", "trick")),
    table("A K", "10 4", preset="traditional"),
]


@pytest.mark.parametrize(("deal", "net", "doubt"), DOUBTFUL, ids=[each[2] for each in DOUBTFUL])
def test_a_doubtful_deal_is_refused_unless_it_is_let_stand(ask, answer, errors, deal, net, doubt):
    code, pointer = doubt.split()
    (error,) = ask("/settle", deal).json["errors"]
    assert (error["code"], error["pointer"], error["doubt"]) == (code, pointer, True)
    assert "strict" in error["detail"]
    settled = answer("/settle", deal | {"strict": False})
    assert (settled["banker"]["net"], doubts(settled)) == (net, [(code, pointer)])
    found = (code, "/deals/0" + pointer)
    assert found in errors("/ledger", {"deals": [deal]})
    assert found in errors("/ledger", {"deals": [deal | {"strict": True}], "strict": False})
    assert found in doubts(answer("/ledger", {"deals": [deal], "strict": False}))
    assert found in doubts(answer("/ledger", {"deals": [deal | {"strict": False}]}))


@pytest.mark.parametrize(
    ("deal", "code"),
    [
        (table(18, "K 9", max_stake=5), "stake_outside_limits"),
        (table(18, {"cards": "4 5 K", "buys": [25]}), "buy_outside_limits"),
        (table(18, {"cards": "K 9", "buys": [10]}), "too_many_buys"),
        (table(18, split("9 9", "9 8", "9 7"), max_hands=2), "illegal_split"),
        (table(18, {"cards": "K 9", "shoot": 5}), "shoot_not_allowed"),
        (table(18, "K 9") | {"banker_doubled": True}, "double_not_allowed"),
    ],
)
def test_a_limit_cannot_be_let_stand(ask, deal, code):
    for more in ({}, {"strict": False}):
        (error,) = ask("/settle", deal | more).json["errors"]
        assert (error["code"], error["doubt"], "strict" in error["detail"]) == (code, False, False)


def test_strict_is_not_offered_while_another_fault_would_still_refuse(ask):
    listed = ask("/settle", table("K Q J 10", "K 9", max_stake=5)).json["errors"]
    assert [each["code"] for each in listed] == ["stake_outside_limits", "impossible_hand"]
    assert not any("strict" in each["detail"] for each in listed)


def test_deals_that_stand_excuse_no_other(errors):
    misdeal = table("K Q J 10", "K 9")
    deals = [misdeal | {"strict": False}] * 60 + [misdeal]
    assert errors("/ledger", {"deals": deals}) == [("impossible_hand", "/deals/60/banker")]


@pytest.mark.parametrize("deal", SOUND)
def test_a_deal_that_can_have_happened_is_paid(answer, deal):
    assert doubts(answer("/settle", deal)) == []


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/compare?player=10,4&banker=bust", "below_stick_minimum /player"),
        ("/compare?player=19&banker=16&preset=casino", "banker_must_twist /banker"),
        ("/compare?player=19&banker=K,9,8&preset=casino", "banker_must_stick /banker"),
        ("/compare?player=5,5,9&banker=A,K&preset=casino", "deal_already_over /player"),
        ("/compare?player=19&splits=1&banker=A,K&preset=casino", "deal_already_over /player"),
        ("/compare?player=AAAA2&banker=pontoon", "impossible_cards /banker"),
        ("/compare?player=K,9&banker=18&splits=1&split=aces", "illegal_split /player"),
        ("/rank?hands=19&hands=14", "below_stick_minimum /hands/1"),
        ("/rank?hands=KQJT", "impossible_hand /hands/0"),
        ("/value?cards=KQJT", "impossible_hand /cards"),
        ("/value?cards=K,9,8&role=banker&preset=casino", "banker_must_stick /cards"),
        ("/actions?cards=KQJT", "impossible_hand /cards"),
        ("/actions?cards=AA223&twisted=no&buy_certain_trick=no", "impossible_hand /cards"),
        ("/advise?cards=KQJT", "impossible_hand /cards"),
    ],
)
def test_the_other_routes_doubt_too_and_refuse_where_money_moves(
    ask, answer, errors, path, expected
):
    stood, refused = doubts(answer(path + "&strict=false")), errors(path + "&strict=true")
    assert stood == refused == [tuple(expected.split())]
    assert ask(path).status_code == (422 if path.startswith("/compare") else 200)


@pytest.mark.parametrize(
    "path",
    [
        "/compare?player=10,5&banker=bust",
        "/compare?player=10,4&banker=A,K&preset=casino",
        "/compare?player=A,K&banker=10,2&preset=casino",
        "/compare?player=bust&banker=18",
        "/rank?hands=K,5&hands=femkort&hands=bust",
        "/value?cards=9",
        "/actions?cards=9,5",
        "/actions?cards=2,3,4&buys=1",
        "/actions?cards=2,3,4&twisted=yes",
        "/actions?cards=2,3,4&role=banker",
    ],
)
def test_nothing_is_noted_where_nothing_is_in_doubt_or_assumed(answer, path):
    assert answer(path)["notes"] == []


@pytest.mark.parametrize(
    ("text", "read", "meant"),
    [
        ("2 10s", "two and ten of spades", "ten and ten"),
        ("3 7s", "three and seven of spades", "seven, seven and seven"),
        ("2Ks", "two and king of spades", "king and king"),
        ("K, two As", "two and ace of spades", "ace and ace"),
        ("four 2s", "four and two of spades", "two, two, two and two"),
        ("three 3s", "three and three of spades", "three, three and three"),
        ("tre sju", "three and seven", "seven, seven and seven"),
        ("ess og to tier", "two and ten", "ten and ten"),
    ],
)
def test_a_count_is_a_second_reading(ask, text, read, meant):
    (error,) = ask("/value", {"cards": text, "strict": False}).json["errors"]
    assert (error["code"], error["doubt"]) == ("second_reading", False)
    assert f"could be {read}, or {meant}." in error["detail"]


@pytest.mark.parametrize(
    "cards",
    ["2, 10s", "2s 10s", "2 10h", "5 7s", "2 2s", "to to", "tre sju ni", "to konge", ["2", "10s"]],
)
def test_what_cannot_be_a_count_is_read(answer, cards):
    assert answer("/value?lang=nb", {"cards": cards})["notes"] == []


@pytest.mark.parametrize("lang", ["en", "nb"])
def test_a_d_that_may_be_a_queen_is_refused_in_every_language(answer, errors, lang):
    for cards in ("5D4", "9D7", "KD9D"):
        assert errors(f"/value?lang={lang}", {"cards": cards}) == [("second_reading", "/cards")]
    for cards in ("9D 7", "5D 4D", "5D4S", "5 D 4", "5R4", "5♦ 4", "5 of diamonds, 4"):
        assert answer(f"/value?lang={lang}", {"cards": cards})["notes"] == []


def test_an_assumption_is_said_once_apart_from_the_verdicts_and_is_paid(answer):
    deal = table({"name": "Kari", "total": 18}, {"name": "Anna", "cards": "A K"}, {"total": 24})
    deal["players"] += [{"name": "Bo", "stake": 5, "hands": [19, 20]}]
    settled = answer("/settle", deal)
    said = (
        "Only a total is given for Kari and Bo."
        " It is taken as a hard hand, neither Pontoon nor five-card trick."
    )
    assert settled["notes"] == [
        {"code": "total_assumed_hard", "doubt": False, "pointer": "/banker/total", "text": said}
        | {"facts": {"people": ["Kari", "Bo"]}, "reason": None, "setting": None, "line": None}
    ]
    verdict = settled["players"][0]["hands"][0]["ruling"]["text"]
    assert verdict == "Anna's Pontoon beats the banker's 18 and wins 20, twice the stake."
    told = answer("/settle?format=text", deal)
    assert (told.count("hard hand"), told.splitlines()[-1]) == (1, said)


def test_doubts_come_first_and_fifty_notes_at_most(answer, errors):
    sound, doubtful = table(18, "K 9"), table("K Q J 10", "K 9")
    evening = [
        {"banker": each["banker"], "players": each["players"]} for each in (sound, sound, doubtful)
    ]
    few = answer("/ledger", {"deals": evening, "strict": False})
    assert notes(few) == [
        ("impossible_hand", "/deals/2/banker"),
        ("total_assumed_hard", "/deals/0/banker"),
    ]
    many = {"deals": evening[:2] * 60 + evening[2:] * 60, "strict": False}
    ledger = answer("/ledger", many)
    assert notes(ledger) == [("impossible_hand", f"/deals/{n}/banker") for n in range(120, 170)]
    assert ledger["notes"][0]["text"].startswith("Deal 121: The bank cannot have drawn king,")
    assert payments(ledger) == [("Banker", "Player 1", 1800)]
    assert len(errors("/ledger", many | {"strict": True})) == 20


def test_an_assumption_names_a_tableful_and_then_others(answer):
    deals = [
        {
            "banker": {"name": "Kari", "cards": "K 8"},
            "players": [{"name": f"P{n}", "total": 19, "stake": 1}],
        }
        for n in range(40)
    ]
    names = ", ".join(f"P{n}" for n in range(31))
    (note,) = answer("/ledger", {"deals": deals})["notes"]
    assert note["text"].startswith(f"Only a total is given for {names} and others. ")
    (note,) = answer("/ledger", {"deals": deals[:31]})["notes"]
    assert ", P29 and P30. " in note["text"]


def told_somehow(rng, told, rules, splits=0, role="player"):
    """By its cards, or by its kind where that says all."""
    kind = evaluate(told.claim, rules, splits, role).kind
    by_kind = kind.claimed and rules.pontoon_grades == "equal" and rng.random() < 0.7
    hand = {"kind": kind.code} if by_kind else {"cards": [card.code for card in told.claim]}
    if told.shoot:
        hand["shoot"] = told.shoot / 100
    hand |= {"surrendered": True} if told.surrendered else {}
    return hand | {"buys": [buy / 100 for buy in told.buys]} if told.buys else hand


@pytest.mark.slow
def test_whatever_is_played_is_paid_however_its_hands_are_told(client):
    rng = Random(12)
    evenings = (random_evening(rng, players=rng.choice((3, 12)), packs=1) for _ in range(60))
    for deal in (deal for evening in evenings for _, deal in evening if deal.stage == "settled"):
        (_, bankers), players, doubled, _, kitty, _ = finished_deal_of(deal)
        rules = deal.rules
        body = {
            "banker": told_somehow(rng, bankers, rules, role="banker"),
            "players": [
                {
                    "stake": stake / 100,
                    "insurance": insurance / 100 or None,
                    "hands": [told_somehow(rng, each, rules, len(hands) - 1) for each in hands],
                }
                for _, stake, hands, insurance in players
            ],
            "banker_doubled": doubled,
            "rules": as_requested(rules),
            "kitty": kitty / 100,
        }
        assert client.post("/settle", json=body).json.get("notes") == [], body


@pytest.mark.parametrize(
    ("unlisted", "rules", "status"),
    [(9, {}, 422), (10, {}, 200), (9, {"five_card_trick": False}, 422)],
)
def test_a_bust_hands_cards_come_round_only_if_the_others_may_have_used_the_pack(
    ask, unlisted, rules, status
):
    hands = [{"cards": "KS QS 5S"}, *[{"kind": "bust"}] * unlisted]
    players = [hand | {"stake": 1} for hand in hands]
    assert (
        ask("/settle", {"banker": "KS 9S", "players": players, "rules": rules}).status_code
        == status
    )

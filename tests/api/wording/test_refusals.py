"""The pointer, code and sentence of refusals that are easily given for the wrong cause."""

import json

import pytest

ALONE = {"players": ["Bo"], "pack": []}
DEAL = {"banker": 18, "players": [{"total": 19, "stake": 1}]}

CARDS = [
    *([number] for number in (0, 14, 15, 99_999, 100_000)),
    *([other] for other in ("", True, False, ["A"], {"rank": {}})),
    [{"rank": "AS", "suit": "hearts"}],
    [{"rank": "A", "suit": "x"}],
    *("of spades", "of spades ace", "ace of", "ace of king", "AS of hearts", "ace x spades"),
    *("spades hearts ace", "spades AH", "AJ 5", "xyz", "wxyz", "sevn", "tan", "quen", "kingdo"),
    *("a king and a five", "10 D 5 D", "2 D 3 D 4 D 5 D", "AS hearts KD"),
]
REQUESTS = [
    *(("/advise", {"cards": "A K", "seen": cards}) for cards in CARDS),
    ("/compare", {"player": {"kind": "x"}, "banker": 18}),
    ("/compare", {"player": 19, "banker": 18, "dealer_doubled": True}),
    ("/actions", {"total": 12, "split": 1, "bets": 1}),
    ("/actions", {}),
    ("/play", ALONE | {"packs": 2}),
    ("/play", ALONE | {"moves": ["bet", 5]}),
    ("/play", ALONE | {"moves": [{"action": "bet"}]}),
    ("/play", ALONE | {"view": "Zed"}),
    ("/play", ALONE | {"rules": 5}),
    ("/play", ALONE | {"banker": "bo"}),
    ("/play", ALONE | {"players": [{}], "banker": "Player 1"}),
    ("/play", ALONE | {"players": ["Player 2", {}]}),
    ("/settle", DEAL | {"banker": {"name": "Player 1", "total": 18}}),
    ("/cut", {"players": ["Bo", "BO"]}),
    ("/rank", {"hands": [{"name": "Bo", "total": 19}] * 2}),
    ("/ledger", {"deals": [DEAL | {"dealer": 1}]}),
    *(("/settle", DEAL | {"players": [{"stake": 1, "hands": [19] * count}]}) for count in (30, 31)),
]


@pytest.mark.parametrize("asked", REQUESTS, ids=lambda asked: json.dumps(asked)[:140])
def test_refusal(ask, snapshot, asked):
    errors = ask(*asked).json["errors"]
    assert "\n".join("{pointer} {code}: {detail}".format(**each) for each in errors) == snapshot

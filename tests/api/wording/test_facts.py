"""What an app needs to word its own message."""

import pytest


def deal(player, **rules):
    return {"banker": 18, "players": [{"stake": 10} | player], "rules": rules}


def tally(*nets):
    return {"balances": [{"name": f"P{n}", "net": net} for n, net in enumerate(nets)]}


@pytest.mark.parametrize(
    ("path", "body", "facts", "setting"),
    [
        ("/settle", deal({"total": 19}, max_stake=7.5), {"min": 0.01, "max": 7.5}, "max_stake"),
        ("/settle", deal({"total": 19}, min_stake=20), {"min": 20, "amount": 10}, "min_stake"),
        ("/settle", deal({"total": 19}, stake_step=4), {"step": 4}, "stake_step"),
        ("/settle", deal({"total": 19, "buys": [25]}), {"min": 10, "max": 20}, "buy_limit"),
        ("/settle", deal({"cards": "K 4"}), {"total": 14, "minimum": 15}, "stick_minimum"),
        ("/settle", deal({"cards": "K Q J 10"}), {"cards": ["K", "Q", "J", "10"]}, None),
        ("/settle", deal({"total": 19}, ties="us"), {"choices": ["banker", "push"]}, "ties"),
        ("/settle", deal({"total": 19}, pack=2), {"given": "pack", "nearest": "packs"}, None),
        ("/settle", deal({"total": 19, "colour": 2}), {"given": "colour", "nearest": None}, None),
        ("/ledger", tally(5, -2.5), {"excess": 2.5}, None),
        ("/ledger", tally(*[0] * 1001), {"list": "balances", "count": 1001, "most": 1000}, None),
        ("/settle", {"banker": 18, "players": []}, {"list": "players", "least": 1}, None),
        ("/ledger", tally(5, -7), {"excess": -2}, None),
    ],
)
def test_an_error_gives_its_facts_and_its_setting(ask, path, body, facts, setting):
    (error,) = ask(path, body).json["errors"]
    assert {name: error["facts"][name] for name in facts} == facts
    assert (error["setting"], error["line"]) == (setting, None)


def test_a_note_has_the_facts_of_the_error_that_it_would_have_been(ask, answer):
    text = "Bank: 18\n\nAnna: K 4, stake 5"
    (error,) = ask("/settle?format=json", text).json["errors"]
    note = answer("/settle?format=json&strict=false", text)["notes"][0]
    for told in (error, note):
        assert (told["facts"], told["setting"], told["line"]) == (
            {"name": "Anna", "cards": ["K", "4"], "total": 14, "minimum": 15},
            "stick_minimum",
            3,
        )


def test_facts_are_the_same_in_every_language(ask):
    english, norwegian = (
        ask(f"/settle?lang={lang}", deal({"cards": "K 4"})).json["errors"][0]
        for lang in ("en", "nb")
    )
    assert english["facts"] == norwegian["facts"]
    assert english["text"] != norwegian["text"]

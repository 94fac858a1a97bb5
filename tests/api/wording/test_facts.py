"""What an app needs to word its own message."""

import json

import pytest

from schemas.answers.reasons import REASONS_OF_CODE
from service.wording.locales import LOCALES
from tests.support import ROOT
from tests.support.contract import FACTS_BY_REASON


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


@pytest.mark.parametrize(
    ("field", "value", "reason", "facts"),
    [
        ("name", "", "empty", {"most": 40}),
        ("name", "\u200b ", "empty", {"most": 40}),
        ("name", "é" * 41, "too_long", {"count": 41, "most": 40}),
        ("name", "a\tb", "control_character", {"given": "a\\tb", "most": 40}),
        ("name", 7, "wrong_type", {"expected": "text", "most": 40}),
        ("id", "", "empty", {"most": 128}),
        ("id", "x" * 129, "too_long", {"count": 129, "most": 128}),
        ("buys", 5, "wrong_type", {"expected": "list"}),
        ("stake", "", "empty", {"given": ""}),
        ("stake", -1, "too_small", {"given": "-1", "min": 0.01, "max": 10**9}),
        ("stake", 10**10, "too_large", {"given": "10000000000", "min": 0.01, "max": 10**9}),
        ("stake", None, "required", {"fields": ["stake"]}),
    ],
)
def test_causes_under_one_code_differ_in_their_reason(ask, field, value, reason, facts):
    (error,) = ask("/settle", deal({"total": 19, field: value})).json["errors"]
    assert (error["reason"], error["facts"]) == (reason, facts)


def test_every_sentence_has_one_reason_and_every_reason_a_sentence():
    sentences = [
        (code, case)
        for table, code, case, *_ in (f"{key}.".split(".") for key in LOCALES["en"].catalogue)
        if table in ("faults", "assumptions") and REASONS_OF_CODE[code][0].name
    ]
    listed = [
        (code, case)
        for code, reasons in REASONS_OF_CODE.items()
        for reason in reasons
        for case in reason.cases
        if reason.name
    ]
    assert sorted(listed) == sorted(sentences)


def test_a_reason_is_never_renamed_and_loses_no_fact():
    released = json.loads((ROOT / "tests/released/reasons.json").read_text("utf-8"))
    for name, facts in released.items():
        code, _, reason = name.partition(" ")
        assert set(facts.split()) <= set(FACTS_BY_REASON[code, reason or None])

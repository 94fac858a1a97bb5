"""Every request goes through marshmallow's `load` once, so that a hook on any schema is run."""

import pytest
from marshmallow import ValidationError, validates_schema

from schemas.requests.settle import PlayerInput
from service.engine.basics.rulings import Fault
from service.notation.cards import read_card


class CautiousPlayer(PlayerInput):
    @validates_schema
    def never_plays(self, data, **_):
        raise ValidationError([Fault("invalid_value")], "stake")


@pytest.mark.parametrize("key", ["cards", "Cards"])
def test_a_hook_is_run_however_the_request_is_spelt(key):
    with pytest.raises(ValidationError) as refused:
        CautiousPlayer().load({"name": "Bo", "stake": 10, key: ["K", "9"]})
    assert refused.value.messages == [Fault("invalid_value", path=("stake",))]


def test_a_bad_card_is_read_once(errors, monkeypatch):
    read = []
    monkeypatch.setattr(
        "schemas.requests.cards.read_card", lambda raw: read.append(raw) or read_card(raw)
    )
    deal = {"banker": 18, "players": [{"name": "Bo", "stake": 1, "cards": ["K", "X"]}]}
    assert errors("/ledger", {"deals": [deal]}) == [("unknown_card", "/deals/0/players/0/cards/1")]
    assert read.count("X") == 1


@pytest.mark.parametrize(
    ("path", "body", "pointer", "detail"),
    [
        ("/value", {"cards": ["A", None]}, "/cards/1", '"null" is not a card.'),
        ("/actions", {"total": 9, "buys": [None]}, "/buys/0", '"null" is not an amount.'),
        (
            "/cut",
            {"players": ["Bo", None]},
            "/players/1",
            "Player 2: This must be a JSON object, with fields such as name, card and id.",
        ),
        ("/value", {"cards": "A", "_schema": 1}, "/_schema", 'There is no field "_schema" here.'),
        ("/value", {"cards": "A", "zzz": None}, "/zzz", 'There is no field "zzz" here.'),
        (
            "/value",
            {"Cards": None, "cards": "A"},
            "/cards",
            'The field "cards" is given twice in one object.',
        ),
        (
            "/value",
            {"cards": "A", "CARDS": "K"},
            "/CARDS",
            'The field "cards" is given twice in one object.',
        ),
    ],
)
def test_what_marshmallow_would_word_itself_gets_one_error_of_ours(
    ask, path, body, pointer, detail
):
    (error,) = ask(path, body).json["errors"]
    assert (error["pointer"], error["detail"][: len(detail)]) == (pointer, detail)


def test_the_first_twenty_errors_are_listed_with_unknown_fields_first(errors, client):
    unknown = {f"x{number}": 1 for number in range(100, 0, -1)}
    listed = errors("/value", {"cards": "X"} | unknown)
    assert listed == [("unknown_field", f"/{key}") for key in unknown][:20]
    assert errors("/value", {"cards": "X", "z": 1}) == [
        ("unknown_field", "/z"),
        ("unknown_card", "/cards"),
    ]
    assert errors("/rank", {"hands": ["X Y"] * 99}) == [
        ("unknown_card", f"/hands/{n}") for n in range(20)
    ]


def test_the_detail_says_when_there_is_a_second_error(ask):
    assert ask("/compare").json["detail"] == (
        "The field player is missing. Add it. (2 errors are listed.)"
    )

"""The base of every answer schema, and the parts that many answers share.

Answer schemas describe; they are never dumped, as that would cost more than the ruling. A `write_`
function beside each builds the JSON, and the tests hold every answer to its schema.
"""

from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import EXCLUDE, Schema, fields

from service.engine.hands import Kind, Value
from service.engine.house_rules import SECTIONS
from service.engine.rulings import Ruling
from service.wording.voice import Voice

Json = dict[str, Any]


class Answer(Schema):
    class Meta:
        unknown = EXCLUDE  # answers may gain fields
        register = False


def _always(doc: str, null: bool, **metadata: object) -> dict[str, Any]:
    described = {"description": doc} if doc else {}
    return {"required": True, "allow_none": null, "metadata": described | metadata}


def string(doc: str = "", *, null: bool = False) -> fields.String:
    return fields.String(**_always(doc, null))


def open_code(known: Iterable[str], doc: str = "", *, null: bool = False) -> fields.String:
    """An open string, so that a new code does not break a generated client."""
    values = list(known)
    listed = f"{doc} Known values: {', '.join(f'`{value}`' for value in values)}.".strip()
    return fields.String(**_always(listed, null, **{"x-extensible-enum": values}))


def whole(doc: str = "", *, null: bool = False) -> fields.Integer:
    return fields.Integer(**_always(doc, null))


def number(doc: str = "", *, null: bool = False) -> fields.Float:
    return fields.Float(**_always(doc, null))


def flag(doc: str = "", *, null: bool = False) -> fields.Boolean:
    return fields.Boolean(**_always(doc, null))


def one(schema: type[Answer], doc: str = "", *, null: bool = False) -> fields.Nested:
    return fields.Nested(schema, **_always(doc, null))


def many(item: fields.Field[Any], doc: str = "", *, null: bool = False) -> fields.List[Any]:
    return fields.List(item, **_always(doc, null))


class RulingAnswer(Answer):
    """A verdict and its grounds."""

    code = string("Permanent; each use of a ruling lists its codes.")
    rule = open_code(SECTIONS, "The section of the rules.")
    setting = string("The setting that most directly decided it.", null=True)
    text = string("One sentence, with the facts in it.")


def ruled(*codes: str) -> fields.Nested:
    return one(RulingAnswer, f"Known codes: {', '.join(f'`{code}`' for code in codes)}.")


def write_ruling(ruling: Ruling, voice: Voice) -> Json:
    return {
        "code": ruling.code,
        "rule": ruling.rule,
        "setting": ruling.setting,
        "text": voice.ruling(ruling),
    }


class HandValue(Answer):
    """What a hand is worth. Where its cards were not given, what is not known is null."""

    cards = many(string(), "Rank and, where given, suit letter: `A`, `10H`.")
    total = whole("One ace counts 11 where that stays within 21.", null=True)
    low_total = whole("Every ace counts 1.", null=True)
    soft = flag("Whether an ace counts 11.", null=True)
    kind = open_code(get_args(Kind), "Best first.")


def write_value(value: Value) -> Json:
    return {
        "cards": [card.code for card in value.cards],
        "total": value.total,
        "low_total": value.low_total,
        "soft": value.soft,
        "kind": value.kind,
    }

"""The base of every answer schema, and the parts that many answers share.

Answer schemas describe; they are never dumped, as that would cost more than the ruling. A `write_`
function beside each builds the JSON, and the tests hold every answer to its schema.
"""

import re
from collections.abc import Sequence
from typing import Any, Final

from marshmallow import EXCLUDE, Schema
from marshmallow.fields import Nested

from schemas.answers import fields
from service.engine.basics.cards import Card
from service.engine.basics.people import Person
from service.engine.basics.rulings import Path, Ruling
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import SECTIONS
from service.engine.rules.kinds import Kind
from service.notation.cards import FACE_DOWN
from service.notation.text import UNSAFE
from service.wording.locales import Locale

Json = dict[str, Any]


_LONGEST_KEY: Final = 100
_ESCAPED: Final = re.compile(f"[{UNSAFE}\u061c\u200e\u200f]")  # and the marks of direction


class Answer(Schema):
    class Meta:
        unknown = EXCLUDE  # answers may gain fields
        register = False


class Named(Answer):
    name = fields.string()
    id = fields.seat_id()


def write_pointer(path: Path) -> str:
    steps = (str(step)[:_LONGEST_KEY].replace("~", "~0").replace("/", "~1") for step in path)
    return _ESCAPED.sub(lambda char: ascii(char[0])[1:-1], "".join(f"/{step}" for step in steps))


def write_person(who: Person) -> Json:
    return {"name": who.name, "id": who.id}


def write_cards(cards: Sequence[Card | None]) -> list[str]:
    return [card.code if card else FACE_DOWN for card in cards]


def write_ids(people: Sequence[Person]) -> list[str] | None:
    return [who.id for who in people if who.id] or None


class RulingAnswer(Answer):
    """A verdict and its grounds."""

    code = fields.string("Permanent; each use of a ruling lists its codes.")
    rule = fields.code(SECTIONS, "The section of the rules.")
    setting = fields.string("The setting that most directly decided it.", null=True)
    text = fields.string("One sentence, with the facts in it.")


def ruling_field(*codes: str, null_unless: str = "") -> Nested:
    doc = f"Known codes: {', '.join(f'`{code}`' for code in codes)}."
    return fields.nested(
        RulingAnswer,
        f"{doc} Null unless {null_unless}." if null_unless else doc,
        null=bool(null_unless),
    )


def write_ruling(ruling: Ruling, locale: Locale) -> Json:
    text = locale.ruling(ruling)
    return {"code": ruling.code, "rule": ruling.rule, "setting": ruling.setting, "text": text}


class HandValue(Answer):
    """What a hand is worth. Where its cards were not given, what is not known is null."""

    cards = fields.array(fields.string(), "Rank and, where given, suit letter: `A`, `10H`.")
    total = fields.integer("One ace counts 11 where that stays within 21.", null=True)
    low_total = fields.integer("Every ace counts 1.", null=True)
    soft = fields.boolean("Whether an ace counts 11.", null=True)
    kind = fields.code([kind.code for kind in Kind], "Best first, and last a hand that nobody saw.")


def write_hand(hand: Hand) -> Json:
    return {
        "cards": [card.code for card in hand.cards],
        "total": hand.total,
        "low_total": hand.low_total,
        "soft": hand.soft,
        "kind": hand.kind.code,
    }

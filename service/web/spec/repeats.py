"""Takes out of a schema what the spec already says in another place."""

from typing import Final

from marshmallow import Schema

from schemas.answers.base import Json
from schemas.answers.settings import AllSettings, RulesEcho
from schemas.requests.cards import CARD_DOC
from service.engine.rules.house_rules import SETTINGS
from service.wording.rule_sheet import purpose

SEE_CARD_NOTATION: Final = "A card looks like `A` or `10H` (see the introduction)."


def drop_repeats(schema: Schema, shape: Json) -> None:
    """Shortens `shape`, which is the JSON Schema that apispec has made of `schema`."""
    for field in shape["properties"].values():
        _shorten_field(field)
    if isinstance(schema, AllSettings | RulesEcho):
        _drop_purposes_of_settings(shape)


def _shorten_field(field: Json) -> None:
    field.pop("x-extensible-enum", None)  # the description lists the same values
    if "description" in field:
        field["description"] = field["description"].replace(CARD_DOC, SEE_CARD_NOTATION)
    if "items" in field:
        _shorten_field(field["items"])


def _drop_purposes_of_settings(shape: Json) -> None:
    shape["description"] += " `RulesInput` says what each setting decides."
    for name, setting in SETTINGS.items():
        field = shape["properties"][name]
        description = field.pop("description")
        known_values = description.removeprefix(purpose(setting)).strip()
        if known_values:
            field["description"] = known_values

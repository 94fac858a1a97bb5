"""Turns a query string into the document that a POST would have sent."""

from collections.abc import Iterator
from typing import Any, Final
from urllib.parse import parse_qsl

from schemas.fields import Boolean, Money, Several
from schemas.request import Request, unknown_field
from schemas.rules import RulesInput
from schemas.typed_text import plain, plain_word
from service.engine.rulings import Fault, Refusal, refuse_any

Query = list[tuple[str, str]]

MANNER: Final = ("lang", "format")  # how to answer, rather than what
RULES_FIELDS: Final = RulesInput().fields

# A query has no true and false of its own.
_TRUTHS: Final = dict.fromkeys(("yes", "ja", "on", "1"), True) | dict.fromkeys(
    ("no", "nei", "off", "0"), False
)


def read_query(query_string: str) -> Query:
    if not query_string:
        return []
    # WSGI hands over bytes as Latin-1, and curl sends ♠ and ø without percent-encoding them.
    pairs = parse_qsl(query_string, keep_blank_values=True, encoding="latin-1")
    try:
        return [(plain_word(_as_utf8(key)), _as_utf8(value)) for key, value in pairs]
    except UnicodeError:
        raise Refusal(Fault("invalid_value", "query_encoding")) from None


def _as_utf8(text: str) -> str:
    return text.encode("latin-1").decode()


def refuse_fields(query: Query) -> None:
    """For a request whose fields all belong in the body."""
    refuse_any(
        Fault("unknown_field", "query", {"given": key}, (key,))
        for key, _ in query
        if key not in MANNER
    )


def as_document(query: Query, schema: Request) -> dict[str, Any]:
    own = {name: field for name, field in schema.fields.items() if name != "rules"}
    fields = own | RULES_FIELDS
    given = [(key, value) for key, value in query if key not in MANNER]
    refuse_any(_faults(given, own))
    document: dict[str, Any] = {"rules": {}}
    for key, value in given:
        field = fields[key]
        if isinstance(field, Several):
            document.setdefault(key, []).append(_typed(value, field.item))
        else:
            (document if key in own else document["rules"])[key] = _typed(value, field)
    return document


def _typed(value: str, field: object) -> object:
    if isinstance(field, Boolean):
        return _TRUTHS.get(plain(value), value)
    if isinstance(field, Money):
        # A plus arrives as a space, and 100+200 must not be read as 100 200.
        return value.strip().replace(" ", "+")
    return value


def _faults(given: Query, own: dict[str, Any]) -> Iterator[Fault]:
    seen: set[str] = set()
    for key, value in given:
        field = own.get(key) or RULES_FIELDS.get(key)
        if key == "rules":
            yield Fault("unknown_field", "rules_in_query", {"given": key}, (key,))
        elif field is None:
            fault = unknown_field(key, [*own, *RULES_FIELDS, *MANNER])
            briefly = {"given": key, "known": [*own, "preset", *MANNER]}
            yield fault if fault.case else fault._replace(facts=briefly)
        elif not isinstance(field, Several):
            if key in seen:
                yield Fault("invalid_value", "repeated", {"given": key}, (key,))
        elif isinstance(field.item, Money) and "," in value:
            yield Fault("invalid_amount", "comma", {"given": value}, (key,))
        seen.add(key)

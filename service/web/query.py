"""Turns a query string into the document that a POST would have sent."""

from collections.abc import Iterator
from typing import Any, Final
from urllib.parse import parse_qsl

from schemas.fields import Boolean, List, Money
from schemas.notation.text import plain, plain_word
from schemas.requests.base import InputSchema, unknown_field
from schemas.requests.question import RulesInput
from service.engine.rulings import Fault, Refusal, refuse_any

Query = list[tuple[str, str]]

PREFERENCES: Final = ("lang", "format")  # how to answer, rather than what
RULES_FIELDS: Final = RulesInput().fields

# A query has no true and false of its own.
_TRUTHS: Final = dict.fromkeys(("yes", "ja", "on", "1"), True) | dict.fromkeys(
    ("no", "nei", "off", "0"), False
)


def read_query(query_string: bytes) -> Query:
    """Unlike `request.args`, this does not patch up what is not UTF-8."""
    try:
        pairs = parse_qsl(query_string.decode(), keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise Refusal(Fault("invalid_value", "query_encoding")) from None
    return [(plain_word(key), value) for key, value in pairs]


def refuse_fields(query: Query) -> None:
    """For a request whose fields all belong in the body."""
    refuse_any(
        Fault("unknown_field", "query", {"given": key}, (key,))
        for key, _ in query
        if key not in PREFERENCES
    )


def as_document(query: Query, schema: InputSchema) -> dict[str, Any]:
    own = {name: field for name, field in schema.fields.items() if name != "rules"}
    fields = own | RULES_FIELDS
    given = [(key, value) for key, value in query if key not in PREFERENCES]
    refuse_any(_faults(given, own))
    document: dict[str, Any] = {"rules": {}}
    for key, value in given:
        field = fields[key]
        if isinstance(field, List):
            document.setdefault(key, []).append(_typed(value, field.inner))
        else:
            (document if key in own else document["rules"])[key] = _typed(value, field)
    return document


def in_query(fault: Fault) -> Fault:
    """A query has its settings beside its other fields."""
    return fault._replace(path=fault.path[1:]) if fault.path[:1] == ("rules",) else fault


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
            fault = unknown_field(key, [*own, *RULES_FIELDS, *PREFERENCES])
            briefly = {"given": key, "known": [*own, "preset", *PREFERENCES]}
            yield fault if fault.case else fault._replace(facts=briefly)
        elif not isinstance(field, List):
            if key in seen:
                yield Fault("invalid_value", "repeated", {"given": key}, (key,))
        elif isinstance(field.inner, Money) and "," in value:
            yield Fault("invalid_amount", "comma", {"given": value}, (key,))
        seen.add(key)

"""Turns a query string into the document that a POST would have sent."""

import re
from collections.abc import Iterator
from typing import Any, Final
from urllib.parse import parse_qsl

from marshmallow.fields import Field

from schemas.fields import Boolean, List, Money, Notation
from schemas.requests.base import RULE_NAMES, InputSchema, misplaced, own_first, unknown_field
from schemas.requests.question import RulesInput
from service.engine.basics.rulings import AnyFault, Fault, Refusal, refuse_any
from service.notation.scalars import TRUTHS
from service.notation.synonyms import field_named
from service.notation.text import plain

Query = list[tuple[str, str]]

PREFERENCES: Final = ("lang", "format")  # how to answer, rather than what
RULES_FIELDS: Final = RulesInput().fields

_ANY_TEXT: Final[dict[str, Field[Any]]] = dict.fromkeys(PREFERENCES, Notation(str))
_TRACKER: Final = re.compile("fbclid|gclid|utm_.*", re.S)  # what a shared link picks up on its way


def read_query(query_string: bytes) -> Query:
    """The keys and values of a query. Unlike `request.args`, it refuses what is not UTF-8."""
    if not query_string:
        return []
    try:
        pairs = parse_qsl(query_string.decode(), keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise Refusal(Fault("invalid_value", "query_encoding")) from None
    query = [(field_named(key, PREFERENCES), value) for key, value in pairs]
    return [(key, value) for key, value in query if not _TRACKER.fullmatch(key)]


def refuse_fields(
    query: Query, schema: InputSchema, beside_text: InputSchema, *, table_text: bool = False
) -> None:
    """Refuse the fields in the address of a request that has a body, where they belong instead."""

    def case(key: str) -> str:
        if field_named(key, RULE_NAMES) in RULE_NAMES:
            return "rule_beside_text" if table_text else "rule_beside_json"
        if key in beside_text.fields:
            return "no_sheet"
        in_body = field_named(key, schema.fields) in schema.fields and not table_text
        return "query" if in_body else "stray_query"

    allowed = (*PREFERENCES, "strict", *beside_text.fields) if table_text else PREFERENCES
    refuse_any(misplaced(key, case(key)) for key, _ in query if key not in allowed)


def as_document(query: Query, schema: InputSchema) -> dict[str, Any]:
    """A query as a document. Its keys stay as they were typed, so that an error can quote them."""
    own = {name: field for name, field in schema.fields.items() if name != "rules"}
    fields = own | RULES_FIELDS
    given = [(key, value) for key, value in query if key not in PREFERENCES]
    refuse_any(_faults(given, own))
    document: dict[str, Any] = {"rules": {}}
    for key, value in given:
        name = field_named(key, fields)
        field = fields[name]
        if isinstance(field, List):
            document.setdefault(key, []).append(_typed(value, field.inner))
        elif name in own:
            document[key] = _typed(value, field)
        else:
            document["rules"][key] = _typed(value, field)
    return document


def in_query(fault: AnyFault) -> AnyFault:
    """A fault with its path as in a query, which has the settings beside the other fields."""
    return fault._replace(path=fault.path[1:]) if fault.path[:1] == ("rules",) else fault


def _typed(value: str, field: object) -> object:
    if isinstance(field, Boolean):
        return TRUTHS.get(plain(value), value)
    if isinstance(field, Money):
        # A plus arrives as a space, and 100+200 must not be read as 100 200.
        return re.sub(r"(?<=\d) (?=\d)", "+", value.strip())
    return value


def _faults(given: Query, own: dict[str, Field[Any]]) -> Iterator[Fault]:
    fields = own | RULES_FIELDS
    names = [field_named(key, fields) for key, _ in given]
    seen: set[str] = set()
    for name, (key, value) in zip(names, given, strict=True):
        field = fields.get(name)
        if field_named(key, ["rules"]) == "rules":
            yield misplaced(key, "rules_in_query")
        elif field is None:
            yield _unknown(key, value, own, names)
        elif not isinstance(field, List):
            if name in seen:
                yield Fault("invalid_value", "repeated", {"given": key}, (key,))
        elif isinstance(field.inner, Money) and "," in value:
            yield Fault("invalid_amount", "comma", {"given": value}, (key,))
        seen.add(name)


def _unknown(key: str, value: str, own: dict[str, Field[Any]], names: list[str]) -> Fault:
    items = {name: each.inner if isinstance(each, List) else each for name, each in own.items()}
    single = [name for name in names if not isinstance(own.get(name), List)]
    fields = items | RULES_FIELDS | _ANY_TEXT
    fault = unknown_field(key, value, fields, single)
    if not fault.case and plain(value) in TRUTHS:
        fault = unknown_field(key, TRUTHS[plain(value)], fields, single)
    briefly = {**fault.facts, "choices": [*own_first(own), "preset", *PREFERENCES]}
    return fault if fault.case else fault._replace(facts=briefly)

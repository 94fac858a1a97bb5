"""What was sent, as the document that JSON would have made: from JSON, a query or table text."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Final, NamedTuple

from flask import Request
from marshmallow import ValidationError

from schemas.fields import faults_of
from schemas.requests.base import InputSchema, Loaded
from service.engine.basics.notes import Note, is_doubt
from service.engine.basics.rulings import MOST_FAULTS, AnyFault, Fault, Refusal
from service.notation.table_text.request import TableText
from service.notation.table_text.words import in_norwegian
from service.web.body import decode, parse_json, read_body
from service.web.negotiation import check_preferences, renegotiate
from service.web.pointers import as_written
from service.web.query import Query, as_document, in_query, read_query, refuse_fields
from service.web.routes import BODY_LIMIT, Route
from service.wording.locales import IN_STAKES

# Also where a shell has left its quotes on it, or a chat a code fence or a remark above it.
# A title or a chat's time in square brackets is no list.
_JSON: Final = re.compile(
    r"""^\s*(?:$|['‘“"]? ?(?:\{|\[\s*(?:$|[\[\]{"]|(?:-?[\d.]+|NaN|true|false|null)\s*[,\]])))"""
    r"""|\{ ?["}\r\n]"""
)
_FORM: Final = re.compile(r"\s*\w+=")
_OPENING: Final = 2000
_QUICK_TABLE_TEXT: Final = 8000  # characters, which say as much as far more of JSON
# The faults of someone who has not yet seen what the route takes.
_OF_A_FIRST_TRY: Final = {
    *(("malformed_json", case) for case in ("", "quotes", "comma", "comment", "empty")),
    *(("invalid_value", case) for case in ("line", "cards_to_value", "layout")),
    *(("missing_field", case) for case in ("lines", "bankers_line", "players_line")),
    ("line_skipped", ""),
    ("unknown_card", ""),
}


class Sent(NamedTuple):
    document: Any
    by_query: bool = False
    table_text: TableText | None = None
    example: str = ""  # the route whose line to paste goes with a first try

    @property
    def notes(self) -> Sequence[Note]:
        return self.table_text.notes if self.table_text else ()

    @property
    def unit(self) -> str:
        return IN_STAKES if self.table_text and self.table_text.in_stakes else ""

    def locate(self, fault: AnyFault) -> AnyFault:
        """With its path, and its place in words, as they are in what was sent."""
        if fault.where:
            return fault
        written = as_written(fault, self.document)
        if self.table_text:
            written = self.table_text.quoted_in(written)
        if "people" in fault.facts:  # it is about several places, and names them itself
            return written._replace(where=())
        return in_query(written) if self.by_query else written

    def refusal(self, faults: Iterable[Fault], unit: str = "", terms: str = "") -> Refusal:
        """It offers `strict` only where that alone would bring an answer."""
        listed = sorted(faults, key=is_doubt)[:MOST_FAULTS]
        if is_doubt(listed[0]):
            listed = [each._replace(offers=(self._way_to_let_stand(each),)) for each in listed]
        listed = [_with_example(each, self.example) for each in listed]
        listed = [each._replace(unit=unit, terms=each.terms or terms) for each in listed]
        return Refusal(*map(self.locate, listed))

    def _way_to_let_stand(self, doubt: Fault) -> str:
        if self.by_query or self.table_text:
            return "strict_in_address"
        return "strict_in_deal" if doubt.path[:1] == ("deals",) else "strict_in_body"


Reader = tuple[Callable[[], Sent], bool]  # and whether the reading is heavy work


def from_query(query: Query, route: Route[Any, Any]) -> Sent:
    return Sent(as_document(query, route.request), by_query=True)


def body_reader(request: Request, query: Query, route: Route[Any, Any]) -> Reader:
    """Decides by how it begins whether a body is JSON, a form or text."""
    body = read_body(request, route.body_limit)
    text = decode(body, request)
    if route.methods[0] == "GET":  # its POST needs no body, just as its GET no query
        text = text or "{}"
    if _JSON.search(text.lstrip()[:_OPENING]):
        refuse_fields(query, route.request, route.beside_text)
        return partial(_from_json, text, route), len(body) > BODY_LIMIT
    if "GET" in route.methods and _FORM.match(text):
        form = read_query(text.strip().encode(errors="replace"))
        renegotiate(request, form)
        check_preferences(query + form)
        return partial(from_query, query + form, route), False
    renegotiate(request, typed_in="nb" if in_norwegian(text) else "en")
    if not route.table_text:
        raise Refusal(Fault("malformed_json", "text", offers=(f"example.{route.name}",)))
    refuse_fields(query, route.request, route.beside_text, table_text=True)
    heavy = len(text) > _QUICK_TABLE_TEXT
    return partial(_from_table_text, text, route.table_text, query, route), heavy


def _with_example(fault: Fault, route: str, *lead: str) -> Fault:
    first_try = route and (fault.code, fault.case) in _OF_A_FIRST_TRY
    return fault._replace(offers=(*lead, f"example.{route}")) if first_try else fault


def _from_json(text: str, route: Route[Any, Any]) -> Sent:
    try:
        return Sent(parse_json(text))
    except Refusal as refusal:
        lead = ["text_too"] if route.table_text else []
        raise Refusal(_with_example(refusal.faults[0], route.name, *lead)) from None


def _from_table_text(
    text: str, read: Callable[..., TableText], query: Query, route: Route[Any, Any]
) -> Sent:
    beside = [(key, value) for key, value in query if key in route.beside_text.fields]
    try:
        table = read(text, **_loaded(beside, route.beside_text))
    except (Refusal, ValidationError) as refusal:
        raise Refusal(_with_example(faults_of(refusal)[0], route.name)) from None
    asked = as_document([each for each in query if each not in beside], route.request)
    strict = {key: value for key, value in asked.items() if key == "strict"}
    return Sent(table.document | strict, table_text=table, example=route.name)


def _loaded(query: Query, schema: InputSchema) -> Loaded:
    if not query:
        return {}
    document = as_document(query, schema)
    del document["rules"]  # which table text has on a line of its own
    loaded: Loaded = schema.load(document)
    return loaded

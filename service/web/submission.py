"""Reads what was sent, be it JSON, a query, a form or table text, as one kind of document."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

from flask import Request
from marshmallow import ValidationError

from schemas.fields import faults_of
from schemas.requests.base import InputSchema, Loaded
from service.engine.basics.notes import Note, is_doubt
from service.engine.basics.rulings import MOST_FAULTS, AnyFault, Fault, Refusal
from service.notation.table_text.request import TableText
from service.notation.table_text.words import in_norwegian
from service.web.body import decode, parse_json
from service.web.negotiation import check_preferences, renegotiate
from service.web.pointers import as_written
from service.web.query import Query, as_document, in_query, read_query, refuse_fields
from service.web.routes import Route
from service.wording.locales import IN_STAKES

# How a body that is meant as JSON begins. A shell may have left its quotes on it, and a chat a code
# fence or a remark above it. A title or a chat's time in square brackets is not a list.
_JSON: Final = re.compile(
    r"""^\s*(?:$|['‘“"]? ?(?:\{|\[\s*(?:$|[\[\]{"]|(?:-?[\d.]+|NaN|true|false|null)\s*[,\]])))"""
    r"""|\{ ?["}\r\n]"""
)
_FORM: Final = re.compile(r"\s*\w+=")
_OPENING: Final = 2000  # characters in which to look for that beginning
# The faults of someone who has not yet seen what the route takes.
_FIRST_TRY_FAULTS: Final = {
    *(("malformed_json", case) for case in ("", "quotes", "comma", "comment", "empty")),
    *(("invalid_value", case) for case in ("line", "cards_to_value", "layout", "topic")),
    *(("missing_field", case) for case in ("lines", "bankers_line", "players_line")),
    ("line_skipped", ""),
    ("unknown_card", ""),
}


class Submission(NamedTuple):
    """A request as the document that JSON would have made, and how it was really written."""

    document: Any
    by_query: bool = False
    table_text: TableText | None = None
    example_of: str = ""  # the route whose example to offer when a first try is refused

    @property
    def notes(self) -> Sequence[Note]:
        return self.table_text.notes if self.table_text else ()

    @property
    def unit(self) -> str:
        return IN_STAKES if self.table_text and self.table_text.in_stakes else ""

    def locate(self, fault: AnyFault) -> AnyFault:
        """Give a fault its path, and its place in words, as they are in what was sent."""
        if fault.where:
            return fault
        written = as_written(fault, self.document)
        if self.table_text:
            written = self.table_text.quoted_in(written)
        if "people" in fault.facts:  # it is about several places, and names them itself
            return written._replace(where=())
        return in_query(written) if self.by_query else written

    def refusal(self, faults: Iterable[Fault], unit: str = "", terms: str = "") -> Refusal:
        """The refusal of this request for these faults, with those that cannot stand first."""
        listed = sorted(faults, key=is_doubt)[:MOST_FAULTS]
        only_doubts = is_doubt(listed[0])
        located = []
        for fault in listed:
            if only_doubts:  # so `strict: false` alone would bring an answer
                fault = fault._replace(offers=(self._way_to_let_stand(fault),))
            fault = _with_example(fault, self.example_of)
            located.append(self.locate(fault._replace(unit=unit, terms=fault.terms or terms)))
        return Refusal(*located)

    def _way_to_let_stand(self, doubt: Fault) -> str:
        if self.by_query or self.table_text:
            return "strict_in_address"
        return "strict_in_deal" if doubt.path[:1] == ("deals",) else "strict_in_body"


def read_submission(request: Request, body: bytes, route: Route[Any, Any]) -> Submission:
    """Read a request. How a body begins says what it is, whatever its Content-Type may be."""
    query = read_query(request.query_string)
    check_preferences(query)
    if request.method != "POST":
        # Ignoring a body would answer under other rules than those that were sent.
        if body.strip() not in (b"", b"{}"):
            raise Refusal(Fault("invalid_value", "body_in_get"))
        return _from_query(query, route)

    text = decode(body, request)
    if not text and route.methods[0] == "GET":  # such a route needs no fields at all
        text = "{}"
    if _JSON.search(text.lstrip()[:_OPENING]):
        return _from_json(text, query, route)
    if "GET" in route.methods and _FORM.match(text):
        form = read_query(text.strip().encode(errors="replace"))
        renegotiate(request, form)
        check_preferences(query + form)
        return _from_query(query + form, route)
    renegotiate(request, typed_in="nb" if in_norwegian(text) else "en")
    submission = _from_table_text(text, query, route)
    if submission.table_text and submission.table_text.in_norwegian:
        renegotiate(request, typed_in="nb")
    return submission


def _from_query(query: Query, route: Route[Any, Any]) -> Submission:
    return Submission(as_document(query, route.request), by_query=True)


def _from_json(text: str, query: Query, route: Route[Any, Any]) -> Submission:
    refuse_fields(query, route.request, route.beside_text)
    try:
        return Submission(parse_json(text))
    except Refusal as refusal:
        other_offers = ["text_too"] if route.table_text else []
        raise Refusal(_with_example(refusal.faults[0], route.name, other_offers)) from None


def _from_table_text(text: str, query: Query, route: Route[Any, Any]) -> Submission:
    if not route.table_text:
        raise Refusal(Fault("malformed_json", "text", offers=(f"example.{route.name}",)))
    refuse_fields(query, route.request, route.beside_text, table_text=True)
    about_the_text = [(key, value) for key, value in query if key in route.beside_text.fields]
    try:
        table_text = route.table_text(text, **_load_query(about_the_text, route.beside_text))
    except (Refusal, ValidationError) as refusal:
        raise Refusal(_with_example(faults_of(refusal)[0], route.name)) from None
    document = table_text.document
    if strict := [(key, value) for key, value in query if key == "strict"]:
        document = document | {"strict": as_document(strict, route.request)["strict"]}
    return Submission(document, table_text=table_text, example_of=route.name)


def _load_query(query: Query, schema: InputSchema) -> Loaded:
    if not query:
        return {}
    document = as_document(query, schema)
    del document["rules"]  # table text has its rules on a line of their own
    loaded: Loaded = schema.load(document)
    return loaded


def _with_example(fault: Fault, route: str, other_offers: Sequence[str] = ()) -> Fault:
    """Offer a line to paste, if the fault shows that the sender has not yet seen one."""
    if route and (fault.code, fault.case) in _FIRST_TRY_FAULTS:
        return fault._replace(offers=(*other_offers, f"example.{route}"))
    return fault

"""What was sent, as the document that JSON would have made: from JSON, a query or table text."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, NamedTuple

from schemas.notation.table_text.request import TableText, is_table_text
from schemas.requests.base import InputSchema
from service.engine.notes import Note, is_doubt
from service.engine.rulings import MOST_FAULTS, AnyFault, Fault, Refusal
from service.web.body import parse_json
from service.web.pointers import as_written
from service.web.query import Query, as_document, in_query
from service.wording.locales import IN_STAKES

# Also where a shell has left its quotes on it, or a chat a code fence or a remark.
_LIKE_JSON: Final = re.compile(r"""^\s*(?:['‘“]? ?[{\[]|["`]|/[/*])|\{ ?["\n]""")
_OPENING: Final = 2000
_MISTYPED: Final = ("", "quotes", "comma", "comment", "form", "empty")


class Sent(NamedTuple):
    document: Any
    by_query: bool = False
    table_text: TableText | None = None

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

    def refusal(self, faults: Iterable[Fault], unit: str = "") -> Refusal:
        """It offers `strict` only where that alone would bring an answer."""
        listed = sorted(faults, key=is_doubt)[:MOST_FAULTS]
        if is_doubt(listed[0]):
            listed = [each._replace(offer=self._way_to_let_stand(each)) for each in listed]
        return Refusal(*[self.locate(each._replace(unit=unit)) for each in listed])

    def _way_to_let_stand(self, doubt: Fault) -> str:
        if self.by_query or self.table_text:
            return "strict_in_address"
        return "strict_in_deal" if doubt.path[:1] == ("deals",) else "strict_in_body"


def _begins_like_json(text: str) -> bool:
    return _LIKE_JSON.search(text[:_OPENING]) is not None


def jotted_down(text: str) -> bool:
    return not _begins_like_json(text) and is_table_text(text)


def from_json(text: str, takes_table_text: bool) -> Sent:
    try:
        return Sent(parse_json(text))
    except Refusal as refusal:
        fault = refusal.faults[0]
        if not takes_table_text or fault.case not in _MISTYPED:
            raise
        if fault.case not in ("form", "empty") and not _begins_like_json(text):
            fault = fault._replace(case="neither")
        raise Refusal(fault._replace(offer="table_text")) from None


def from_query(query: Query, schema: InputSchema) -> Sent:
    return Sent(as_document(query, schema), by_query=True)


def from_table_text(
    text: str, read: Callable[[str], TableText], query: Query, schema: InputSchema
) -> Sent:
    table = read(text)
    strict = {key: value for key, value in as_document(query, schema).items() if key == "strict"}
    return Sent(table.document | strict, table_text=table)

"""Cuts table text into lines, and has what every reader of a line shares."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from service.engine.basics.rulings import AnyFault, Fault, Refusal
from service.notation.table_text.tokens import Token, Tokens, spelt, tokens_of

LONGEST_LINE: Final = 600
MOST_LINES: Final = 50_000  # more than a thousand full tables need

_LINE_END: Final = re.compile(r"\r\n|\\r\\n|\\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_BULLET_OR_REMARK: Final = re.compile(r"^(?:[-–—*] |[•·◦▪] ?|\d{1,2}[.)] (?=\D))| #(?! ?\d).*")
# A row of a sheet may begin with a cell such as #, #1 or #REF!
_REMARK: Final = re.compile(r"\s*(?:#(?!\d*[,;|\t]|[A-Z/0]+[!?,;\t])|```\w*\s*$)")
_IN_QUOTES: Final = re.compile(r"""^['‘’“”"](.*)['‘’“”"]$""")  # that no shell took for its own
# A header runs straight into the first row: `Round,Anna,Bo1,5,-5`.
_A_SHEET_IN_ONE_LINE: Final = re.compile(r"^[^:\d]+([,;\t])[^\W\d]{2}[^\s:]*\d\1\S?\S?\d")
_TYPED_AS: Final = str.maketrans("：；，／÷", ":;,/−", "\u200b\u200e\u200f\ufeff")


class Line(NamedTuple):
    number: int
    text: str

    def tokens(self) -> list[Token]:
        if len(self.text) <= LONGEST_LINE:
            return tokens_of(self.text)
        if _run_together(tokens_of(self.text[:LONGEST_LINE])):
            raise self.refusal("run_together")
        raise self.refusal("too_long", count=len(self.text), most=LONGEST_LINE)

    def quoted_in(self, fault: AnyFault) -> AnyFault:
        return fault._replace(where=(("line", self._asdict()),), line=self.number)

    def refusal(self, case: str, code: str = "invalid_value", **facts: object) -> Refusal:
        return Refusal(self.quoted_in(Fault(code, case, facts)))

    def unreadable(self) -> Refusal:
        return self.refusal("run_together" if _run_together(self.tokens()) else "line")

    def set_once(self, fields: dict[str, Any], name: str, value: object) -> None:
        if fields.setdefault(name, value) != value:
            raise self.refusal("said_twice", given=name)


class Said(NamedTuple):
    """What a line says, as fields of the request. Their values stay as they were typed."""

    line: Line
    form: str  # such as banker, player, rules, heading, title, balances or debts
    fields: dict[str, Any]
    loose_names: Sequence[str] = ()  # those whose end no colon marks
    in_a_tally: Sequence["Said"] = ()  # what it says among balances, if that is something else
    thing: str = ""  # what a debt is for


def rows_of(text: str) -> list[Line]:
    """Without remarks. They are numbered as an editor would, or in a one-liner by its `;`."""
    typed = text.translate(_TYPED_AS).replace("\\t", "\t")
    rows = _LINE_END.split(typed.rstrip(), MOST_LINES)
    if len(rows) == 1:
        rows = _IN_QUOTES.sub(r"\1", rows[0].strip()).split(";", MOST_LINES)
        if _A_SHEET_IN_ONE_LINE.search(typed[:LONGEST_LINE]):
            raise Line(1, typed[:LONGEST_LINE]).refusal("run_together")
    _refuse_too_many(len(rows))
    return [Line(number, row) for number, row in enumerate(rows, 1) if not _REMARK.match(row)]


def lines_in(rows: Sequence[Line]) -> Iterator[Line]:
    """A semicolon ends a line too. An empty line is kept, as it divides the deals."""
    _refuse_too_many(sum([row.rstrip("; \t").count(";") + 1 for _, row in rows]))
    parts = ((number, part) for number, row in rows for part in row.rstrip("; \t").split(";"))
    for number, part in parts:
        tidy = " ".join(part.split())
        if not tidy.startswith("#"):
            yield Line(number, _BULLET_OR_REMARK.sub("", tidy))


def _refuse_too_many(lines: int) -> None:
    if lines > MOST_LINES:
        raise Refusal(Fault("too_large", "lines", {"most": MOST_LINES}))


def _run_together(tokens: Tokens) -> bool:
    """Whether a second line seems to begin within it, as when `curl -d` has dropped its ends."""
    colons = re.findall(r"(?<!\d):|:(?!\d\d\b)", spelt(tokens))  # but for those in a time
    return len(colons) > 1 or any(
        first.kind == "amount"
        and second.may_be_a_name
        and (third.signed or third.kind in (":", "owes", "paid"))
        for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )

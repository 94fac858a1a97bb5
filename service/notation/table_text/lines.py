"""Cuts table text into lines, and has the statement that each reader of a line gives back."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from service.engine.basics.rulings import AnyFault, Fault, Refusal
from service.notation.table_text.tokens import Token, Tokens, text_of, tokens_of

LONGEST_LINE: Final = 600
MOST_LINES: Final = 50_000  # more than a thousand full tables need

# A shell may leave a tab or a line end as a backslash and a letter.
_LINE_END: Final = re.compile(r"\r\n|\\r\\n|\\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_STANDS_FOR: Final = {
    **{"：": ":", "；": ";", "，": ",", "／": "/", "÷": "−"},
    **dict.fromkeys("\u200b\u200e\u200f\ufeff", ""),
    "\\t": "\t",
}
_BULLET_OR_REMARK: Final = re.compile(r"^(?:[-–—*] |[•·◦▪] ?|\d{1,2}[.)] (?=\D))| #(?! ?\d).*")
# A row of a score sheet may begin with a cell such as #, #1 or #REF!
_REMARK: Final = re.compile(r"\s*(?:#(?!\d*[,;|\t]|[A-Z/0]+[!?,;\t])|```\w*\s*$)")
_IN_QUOTES: Final = re.compile(r"""^['‘’“”"](.*)['‘’“”"]$""")  # that no shell took for its own
# A header runs straight into the first row: `Round,Anna,Bo1,5,-5`.
_SCORE_SHEET_IN_ONE_LINE: Final = re.compile(r"^[^:\d]+([,;\t])[^\W\d]{2}[^\s:]*\d\1\S?\S?\d")
_COLON_OF_NO_TIME: Final = re.compile(r"(?<!\d):|:(?!\d\d\b)")

Fields = dict[str, Any]  # a part of a request, as JSON would have it


class Line(NamedTuple):
    """A line of the text, with the number by which an error points to it."""

    number: int
    text: str

    def tokens(self) -> list[Token]:
        if len(self.text) <= LONGEST_LINE:
            return tokens_of(self.text)
        if _is_several_lines(tokens_of(self.text[:LONGEST_LINE])):
            raise self.refusal("run_together")
        raise self.refusal("too_long", count=len(self.text), most=LONGEST_LINE)

    def quoted_in(self, fault: AnyFault) -> AnyFault:
        """Make a fault or a note quote this line."""
        return fault._replace(where=(("line", self._asdict()),), line=self.number)

    def refusal(self, case: str, code: str = "invalid_value", **facts: object) -> Refusal:
        return Refusal(self.quoted_in(Fault(code, case, facts)))

    def unreadable(self) -> Refusal:
        return self.refusal("run_together" if _is_several_lines(self.tokens()) else "line")

    def set_once(self, fields: Fields, name: str, value: object) -> None:
        """Set a field, and refuse this line if the field already has another value."""
        if fields.setdefault(name, value) != value:
            raise self.refusal("said_twice", given=name)


class Statement(NamedTuple):
    """One thing that a line says, as fields of the request. The values stay as they were typed.

    Its topic is one of these:

    - of a deal: `banker`, `player`, `stake`, `rules` or `kitty`
    - of a tally: `balances`, `debts`, `paid`, `total`, `first_buy_in`, `chip_value` or `through`,
      `chips` where figures count chips, and `unsigned` for a figure that may be a hand
    - of the text itself: `title`, `heading`, `total_heading` or `empty_line`
    - of a short question: `hand` or `topic`
    """

    line: Line
    topic: str
    fields: Fields
    loose_names: Sequence[str] = ()  # the names whose end no colon marks
    as_balances: Sequence["Statement"] = ()  # what the line says instead, if it stands in a tally
    reason: str = ""  # what a debt is for


def numbered_lines(text: str) -> list[Line]:
    """Number the lines as an editor would, or a one-liner's by its `;`, and drop the remarks."""
    for typed, meant in _STANDS_FOR.items():
        text = text.replace(typed, meant)
    lines = _LINE_END.split(text.rstrip(), MOST_LINES)
    if len(lines) == 1:
        opening = text[:LONGEST_LINE]
        if _SCORE_SHEET_IN_ONE_LINE.search(opening):
            raise Line(1, opening).refusal("run_together")
        lines = _IN_QUOTES.sub(r"\1", lines[0].strip()).split(";", MOST_LINES)
    _refuse_too_many(len(lines))
    return [Line(number, line) for number, line in enumerate(lines, 1) if not _REMARK.match(line)]


def tidy_lines(lines: Sequence[Line]) -> Iterator[Line]:
    """Cut lines at their semicolons, and drop bullets, closing remarks and spare spaces.

    An empty line is kept, as it divides the deals.
    """
    texts = [line.text.rstrip("; \t") for line in lines]
    _refuse_too_many(len(texts) + "".join(texts).count(";"))
    for line, text in zip(lines, texts, strict=True):
        for part in text.split(";"):
            tidy = " ".join(part.split())
            if not tidy.startswith("#"):
                yield Line(line.number, _BULLET_OR_REMARK.sub("", tidy))


def _refuse_too_many(lines: int) -> None:
    if lines > MOST_LINES:
        raise Refusal(Fault("too_large", "lines", {"most": MOST_LINES}))


def _is_several_lines(tokens: Tokens) -> bool:
    """Whether a second line seems to begin within a line, as when `curl -d` drops the line ends."""
    if len(_COLON_OF_NO_TIME.findall(text_of(tokens))) > 1:
        return True
    for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False):
        follows_a_name = third.has_sign or third.kind in (":", "owes", "paid")
        if first.kind == "amount" and second.may_be_a_name and follows_a_name:
            return True
    return False

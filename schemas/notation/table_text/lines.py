"""Cuts table text into lines, and has what the forms of a line share."""

import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from schemas.notation.amounts import CURRENCY
from service.engine.rulings import AnyFault, Fault, Refusal

SIGN: Final = "[-+±−–]"
FIGURE: Final = r"\d[\d.,]*+-?"
PRICED: Final = rf"(?:{CURRENCY})\.? ?{SIGN}?{FIGURE}|{FIGURE} ?(?:{CURRENCY})"
AMOUNT: Final = rf"(?:{PRICED}|{FIGURE})"

_LINE_END: Final = re.compile(r"\r\n|\\r\\n|\\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_BULLET: Final = re.compile(r"[-–—*] |[•·◦▪] ?|\d{1,2}[.)] (?=\D)")
_TYPED_AS: Final = str.maketrans("：；，／", ":;,/", "\u200b\u200e\u200f\ufeff")


class Line(NamedTuple):
    number: int
    text: str

    def quoted_in(self, fault: AnyFault) -> AnyFault:
        return fault._replace(where=(("line", self._asdict()),), line=self.number)

    def refusal(self, case: str, code: str = "invalid_value", **facts: object) -> Refusal:
        return Refusal(self.quoted_in(Fault(code, case, facts)))

    def set_once(self, fields: dict[str, Any], name: str, value: object) -> None:
        if fields.setdefault(name, value) != value:
            raise self.refusal("said_twice", given=name)


class Said(NamedTuple):
    """What a line says, as fields of the request. Their values stay as they were typed."""

    form: str  # banker, player, stake, rules, heading, title, balances, debts or paid
    fields: dict[str, Any]


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def lines_of(text: str) -> Iterator[Line]:
    """Without comments. They are numbered as an editor would, or in a one-liner by its `;`."""
    rows = _LINE_END.split(text.translate(_TYPED_AS).rstrip())
    if len(rows) == 1:
        rows = rows[0].strip("'‘’“” ").split(";")  # quotes that no shell took for its own
    for number, row in enumerate(rows, start=1):
        if row.lstrip().startswith("#"):
            continue
        for part in row.rstrip("; \t").split(";"):
            tidy = " ".join(part.split())
            bullet = _BULLET.match(tidy)
            if not tidy.startswith("#"):
                yield Line(number, tidy[bullet.end() :] if bullet else tidy)

"""Cuts the lines of a score sheet into cells, and reads the figures among them."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Final, NamedTuple

from service.engine.basics.amounts import LARGEST_SUM, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.notation.amounts import TypedAmount, read_amount
from service.notation.table_text.lines import LONGEST_LINE, Line
from service.notation.table_text.words import MEANING_OF

MOST_CELLS: Final = 100_000
DITTO: Final = "〃"
SPACES: Final = (" ", "  ")  # where two or more align the columns, one may stand within a cell
_MOST_LINES_IN_A_CELL: Final = 10
_NOTHING: Final = re.compile(r"(?:[£$€]|kr)? ?:?[-–—=+]+")  # a dash for 0, or a ruled line
_DITTO_MARKS: Final = (
    '"{4}|["”“»]|\'\'|-["«»]-|(?i:ditto|same)'  # a spreadsheet saves one quote as four
)
_SPACED_SIGN: Final = re.compile(r"^([-+−]) ")
_EXPONENT: Final = re.compile(r"-?[0-9](?:[.,][0-9]+)?[eE][-+][0-9][0-9]")
_FORMULA_FAILED: Final = re.compile(r"#[A-Z/0]+[!?]|#[NI]/[AT]|###+")
_LONGEST_FIGURE: Final = 40
_NEGATIVE: Final = re.compile(r"\((.+)\)|(.*\d)-")  # as accountants write it


class Cell(NamedTuple):
    line: Line
    text: str
    figure: str = ""  # as `read_amount` takes it; empty for words and dates
    price: TypedAmount | None = None  # missing where the figure is no amount, such as 1,200

    @property
    def shown(self) -> str:
        """A row without a label goes by its whole line."""
        return self.text or self.line.text[:LONGEST_LINE]

    @property
    def amount(self) -> Amount:
        """As written, and so before any unit in a header. It is 0 where there is none."""
        return self.price.amount if self.price else 0

    @property
    def says_bank(self) -> bool:
        return MEANING_OF.get(self.text.lower()) == "bank"


Row = list[Cell]


def as_one_cell(row: Row) -> Cell:
    return Cell(row[0].line, " ".join([cell.text for cell in row if cell.text]))


def refuse_too_many(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refusal(Fault("too_large", "cells", {"most": MOST_CELLS}))


def _cell(line: Line, typed: str) -> Cell:
    text = " ".join(typed.replace("**", "").split()).removesuffix(":")
    if _NOTHING.fullmatch(text) and text != "+-":
        return Cell(line, "")
    if not 0 < len(text) <= _LONGEST_FIGURE:
        return Cell(line, text)
    return Cell(line, text, *_figure(text))


@lru_cache(maxsize=4096)
def _figure(text: str) -> tuple[str, TypedAmount | None]:
    negative = _NEGATIVE.fullmatch(text)
    figure = "-" + (negative[1] or negative[2]) if negative else _SPACED_SIGN.sub(r"\1", text)
    if _EXPONENT.fullmatch(figure):
        figure = f"{Decimal(figure.replace(',', '.')).normalize():f}"
    try:
        return figure, read_amount(figure, LARGEST_SUM, -LARGEST_SUM)
    except Refusal as refusal:
        # A column of such cells must not pass for one of words.
        meant = refusal.faults[0].case or _FORMULA_FAILED.fullmatch(text)
        return (figure if meant else ""), None


def rows_in(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    texts = [text.strip() if delimiter in SPACES else text for _, text in lines]
    if len(delimiter) > 1:
        texts, delimiter = [re.sub("  +", "\t", text) for text in texts], "\t"
    ditto = re.compile(rf"(?<![^{delimiter}]) ?(?:{_DITTO_MARKS}) ?(?![^{delimiter}])")
    texts = [ditto.sub(DITTO, text) for text in texts]
    start = count = 0
    while start < len(lines):
        cells, taken = _first_row_of(texts[start : start + _MOST_LINES_IN_A_CELL], delimiter)
        line = Line(lines[start].number, " ".join(lines[start].text.split()))
        start += taken
        count += len(cells)
        refuse_too_many(count)
        yield [_cell(line, cell) for cell in cells]


def _first_row_of(texts: list[str], delimiter: str) -> tuple[list[str], int]:
    """And how many lines it takes. A quote is text if it stays open, or would swallow a figure."""
    lines = (text + "\n" for text in texts)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    with suppress(csv.Error):
        cells = next(reader)
        runs_on = [cell for cell in cells if "\n" in cell]
        closed = sum([text.count('"') for text in texts[: reader.line_num]]) % 2 == 0
        if not runs_on or (closed and not re.search(r"\d", "".join(runs_on))):
            return cells, reader.line_num
    return texts[0].split(delimiter.strip(" ") or None), 1

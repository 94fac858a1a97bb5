"""Cuts the lines of a score sheet into cells, and reads the figures among them."""

import csv
import re
from collections.abc import Iterator, Sequence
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
# A spreadsheet saves one quote as four.
_DITTO_MARKS: Final = '"{4}|["”“»]|\'\'|-["«»]-|(?i:ditto|same)'
_EXPONENT: Final = re.compile(r"-?[0-9](?:[.,][0-9]+)?[eE][-+][0-9][0-9]")
_FORMULA_FAILED: Final = re.compile(r"#[A-Z/0]+[!?]|#[NI]/[AT]|###+")
_LONGEST_FIGURE: Final = 40
_LOSS: Final = re.compile(r"\((.+)\)|(.*\d)-")  # as accountants write it


class Cell(NamedTuple):
    line: Line
    text: str
    figure: str = ""  # as `read_amount` takes it; empty for words and dates
    typed: TypedAmount | None = None  # missing where the figure is no amount, such as 1,200

    @property
    def shown(self) -> str:
        """The text by which an answer names it. An empty label goes by its whole line."""
        return self.text or self.line.text[:LONGEST_LINE]

    @property
    def amount(self) -> Amount:
        """Its amount, or 0 if it has none. A unit in its header is not applied."""
        return self.typed.amount if self.typed else 0

    @property
    def says_bank(self) -> bool:
        return not self.figure and MEANING_OF.get(self.text.lower()) == "bank"


Cells = list[Cell]


def as_one_cell(row: Cells) -> Cell:
    return Cell(row[0].line, " ".join([cell.text for cell in row if cell.text]))


def refuse_too_many(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refusal(Fault("too_large", "cells", {"most": MOST_CELLS}))


def rows_in(lines: Sequence[Line], delimiter: str) -> Iterator[Cells]:
    """Cut lines into rows of cells. A cell in quotes may run over several lines."""
    texts = [line.text.strip() if delimiter in SPACES else line.text for line in lines]
    if delimiter == "  ":
        texts = [re.sub("  +", "\t", text) for text in texts]
        delimiter = "\t"
    ditto = re.compile(rf"(?<![^{delimiter}]) ?(?:{_DITTO_MARKS}) ?(?![^{delimiter}])")
    texts = [ditto.sub(DITTO, text) for text in texts]

    place = 0
    cells_so_far = 0
    while place < len(lines):
        line = Line(lines[place].number, " ".join(lines[place].text.split()))
        cells, lines_taken = _first_row(texts[place : place + _MOST_LINES_IN_A_CELL], delimiter)
        place += lines_taken
        cells_so_far += len(cells)
        refuse_too_many(cells_so_far)
        yield [_read_cell(line, cell) for cell in cells]


def _first_row(texts: list[str], delimiter: str) -> tuple[list[str], int]:
    """Cut one row from the top of some lines, and say how many of them it takes.

    A quote is mere text if it stays open, or if it would swallow a figure on a later line.
    """
    reader = csv.reader((f"{text}\n" for text in texts), delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        return _cut_at_each(delimiter, texts[0]), 1
    if over_lines := "".join([cell for cell in cells if "\n" in cell]):
        quotes = "".join(texts[: reader.line_num]).count('"')
        if quotes % 2 or re.search(r"\d", over_lines):
            return _cut_at_each(delimiter, texts[0]), 1
    return cells, reader.line_num


def _cut_at_each(delimiter: str, text: str) -> list[str]:
    return text.split() if delimiter == " " else text.split(delimiter)


def _read_cell(line: Line, raw: str) -> Cell:
    text = " ".join(raw.replace("**", "").split()).removesuffix(":")
    if not 0 < len(text) <= _LONGEST_FIGURE:
        return Cell(line, "" if _NOTHING.fullmatch(text) else text)
    return Cell(line, *_read_short_cell(text))


@lru_cache(maxsize=4096)
def _read_short_cell(text: str) -> tuple[str, str, TypedAmount | None]:
    """Give a cell's text, its figure and its amount, as `Cell` has them."""
    if _NOTHING.fullmatch(text) and text != "+-":
        return "", "", None
    figure = _as_figure(text)
    try:
        return text, figure, read_amount(figure, LARGEST_SUM, -LARGEST_SUM)
    except Refusal as refusal:
        # A column of bad figures must not pass for one of words.
        is_a_bad_figure = refusal.faults[0].case or _FORMULA_FAILED.fullmatch(text)
        return text, (figure if is_a_bad_figure else ""), None


def _as_figure(text: str) -> str:
    """Rewrite what a spreadsheet may show, such as `(5)` or `1E+03`, as `read_amount` takes it."""
    if loss := _LOSS.fullmatch(text):
        text = "-" + (loss[1] or loss[2])
    elif text.startswith(("- ", "+ ", "− ")):
        text = text[0] + text[2:]
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return text

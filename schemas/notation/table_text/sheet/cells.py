"""Tells a score sheet from other text, and cuts it into a header and rows of cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Final, NamedTuple

from schemas.notation.amounts import TypedAmount, read_amount
from schemas.notation.table_text.forms import read_line
from schemas.notation.table_text.lines import Line, Said, lines_in
from schemas.notation.table_text.sheet.labels import form_of, is_a_name, meaning_of
from schemas.notation.table_text.titles import has_a_figure
from schemas.notation.table_text.tokens import tokens_of
from schemas.notation.table_text.words import MEANING_OF, NAMES_TOO
from service.engine.basics.amounts import LARGEST_SUM
from service.engine.basics.rulings import Fault, Refusal

MOST_CELLS: Final = 100_000
DITTO: Final = "〃"

_SPACES: Final = (" ", "  ")  # where two or more align the columns, one may stand within a cell
_DELIMITERS: Final = ("\t", ";", "|", ",", *_SPACES)  # a comma may be a decimal mark, so it is late
_PROBED: Final = 40  # rows
_PROBED_LENGTH: Final = 2000
_MOST_LINES_IN_A_CELL: Final = 10
_BESIDE_A_SHEET: Final = {"balances", "debts", "paid", "chip_value", "through", "first_buy_in"}
_CORNERS: Final = ("nickname", "name", "person", "deal", "date")
_NOTHING: Final = re.compile(r"(?:[£$€]|kr)? ?:?[-–—=+]+")  # a dash for 0, or a ruled line
_DITTO_MARKS: Final = '"{4}|["”“»]|\'\'|-["«»]-'  # a spreadsheet saves one quote as four
_LABEL: Final = re.compile(r".*(?:\D:|: )")  # all that stands before a colon, unless it is a time's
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
        return self.text or self.line.text

    @property
    def says_bank(self) -> bool:
        return MEANING_OF.get(self.text.lower()) == "bank"


Row = list[Cell]


class Grid(NamedTuple):
    header: Row  # of empty cells, where the sheet has none
    rows: list[Row]  # each as long as the header
    titles: list[Cell]  # the lines that are neither rows nor table text, wherever they stand
    typed: list[Said]  # the lines of table text beside it


def grid_of(lines: Sequence[Line]) -> Grid | None:
    """None, unless the first lines have the shape of a sheet with one of the delimiters."""
    probed = [line._replace(text=line.text[:_PROBED_LENGTH]) for line in lines[:_PROBED]]
    delimiters = (each for each in _DELIMITERS if _has_the_shape(probed, each))
    if _has_a_deal(probed) or not (delimiter := next(delimiters, None)):
        return None
    table, typed = _table(lines, delimiter)
    at = _place_of_header(table)
    first = next((place for place, row in enumerate(table) if _filled(row) > 1), 0)
    above, below = (table[:first], table[first:]) if at is None else (table[:at], table[at:])
    titles = [*above, *filter(_is_only_a_line, below)]
    rows = [row for row in below if not _is_only_a_line(row)]
    width = max(map(len, rows), default=0)
    _refuse_too_many(width * len(rows))
    for row in rows:
        if delimiter in _SPACES and len(row) != len(rows[0]):  # nothing shows which cell is empty
            raise row[0].line.refusal("ragged")
        row += [Cell(row[0].line, "")] * (width - len(row))
    header = [Cell(below[0][0].line, "")] * width if at is None else rows.pop(0)
    return Grid(header, rows, [*map(as_one_cell, titles)], typed)


def as_one_cell(row: Row) -> Cell:
    return Cell(row[0].line, " ".join([cell.text for cell in row if cell.text]))


def _is_only_a_line(row: Row) -> bool:
    return len(row) == 1 and not (row[0].figure or form_of(row[0].text))


def _refuse_too_many(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refusal(Fault("too_large", "cells", {"most": MOST_CELLS}))


def _cell(line: Line, typed: str) -> Cell:
    text = " ".join(typed.replace("**", "").split()).removesuffix(":")
    if _NOTHING.fullmatch(text) and text != "+-":
        return Cell(line, "")
    if not 0 < len(text) <= _LONGEST_FIGURE:
        return Cell(line, text)
    negative = _NEGATIVE.fullmatch(text)
    figure = "-" + (negative[1] or negative[2]) if negative else _SPACED_SIGN.sub(r"\1", text)
    if _EXPONENT.fullmatch(figure):
        figure = f"{Decimal(figure.replace(',', '.')).normalize():f}"
    try:
        return Cell(line, text, figure, read_amount(figure, LARGEST_SUM, -LARGEST_SUM))
    except Refusal as refusal:
        # A column of such cells must not pass for one of words.
        meant = refusal.faults[0].case or _FORMULA_FAILED.fullmatch(text)
        return Cell(line, text, figure if meant else "")


def _table(lines: Sequence[Line], delimiter: str) -> tuple[list[Row], list[Said]]:
    """The rows that are not empty, and apart from them what any lines of table text say."""
    table, typed = [], []
    for row in filter(_filled, _cut(lines, delimiter)):
        said = _as_table_text(row, delimiter)
        if said and {each.form for each in said} - {"chips"} <= _BESIDE_A_SHEET:
            typed += said
        else:
            table.append([as_one_cell(row)] if said else row)
    if delimiter in _SPACES:  # which also cuts the titles into words
        width = next((len(row) for row in table if sum(bool(it.figure) for it in row) > 1), 0)
        is_a_row = [len(row) == width or has_a_figure(row[0].line.text) for row in table]
        table = [
            row if kept else [as_one_cell(row)] for row, kept in zip(table, is_a_row, strict=True)
        ]
    return table, typed


def _cut(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    texts = [text.strip() if delimiter in _SPACES else text for _, text in lines]
    if len(delimiter) > 1:
        texts, delimiter = [re.sub("  +", "\t", text) for text in texts], "\t"
    ditto = re.compile(rf"(?<![^{delimiter}]) *+(?:{_DITTO_MARKS}) *(?![^{delimiter}])")
    texts = [ditto.sub(DITTO, text) for text in texts]
    start = count = 0
    while start < len(lines):
        cells, taken = _first_row_of(texts[start : start + _MOST_LINES_IN_A_CELL], delimiter)
        line = Line(lines[start].number, " ".join(lines[start].text.split()))
        start += taken
        count += len(cells)
        _refuse_too_many(count)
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


def _filled(row: Row) -> int:
    return sum([bool(cell.text) for cell in row])


def _has_a_figure(row: Row) -> bool:
    return any(cell.figure for cell in row)


def _as_table_text(row: Row, delimiter: str) -> list[Said]:
    """What a row such as `chip 10p` says. A comma or a space may have cut it in two."""
    cells = [cell for cell in row if cell.text]
    line, is_cut = cells[0].line, delimiter in (",", *_SPACES) and len(cells) > 1
    figures = sum([bool(cell.figure) for cell in cells])
    if cells[0].figure or (figures and not is_cut) or (figures > 1 and delimiter in _SPACES):
        return []
    texts = [line] if is_cut else [line._replace(text=cell.text) for cell in cells]
    with suppress(Refusal):
        said = [each for part in lines_in(texts) if part.text for each in read_line(part)]
        is_a_label = not said or said[-1].form in ("title", "player", "heading", "totals")
        return [] if is_a_label else said
    return []


def _has_a_deal(lines: Sequence[Line]) -> bool:
    """A banker's seat and another, whose cards might pass for figures."""
    labels = [label[0] for line in lines_in(lines) if (label := _LABEL.match(line.text))]
    return len(labels) > 1 and any(it.kind == "bank" for each in labels for it in tokens_of(each))


def _has_the_shape(lines: Sequence[Line], delimiter: str) -> bool:
    """A row of figures must stand under a header, or be a name and its figures."""
    table, typed = _table([line for line in lines if delimiter in line.text], delimiter)
    wide = [row for row in table if _filled(row) > 1]
    at = _place_of_header(wide)
    below = next(filter(_has_a_figure, wide if at is None else wide[at + 1 :]), None)
    if not below:
        return False
    tally = [said.line for said in typed if said.form == "balances"]
    has_decimals = any(re.search(r"\d,[-\d]", line.text) for line in tally)
    in_whole_kroner = at is None and re.search(r"\d,-(?!\d)", below[0].line.text)
    if delimiter == "," and (has_decimals or in_whole_kroner):
        return False  # the commas are decimal marks
    texts = [cell.text for cell in below if cell.text and not cell.figure]
    if at is None:
        return delimiter not in _SPACES and len(texts) == 1 and is_a_name(texts[0])
    if delimiter not in _SPACES:
        return True
    aligned = len(wide[at]) == len(below) and len(below) - len(texts) > 1
    if delimiter != " ":
        return aligned
    return aligned and ":" not in below[0].line.text and (not texts or _opens_a_header(wide[at]))


def _place_of_header(table: list[Row]) -> int | None:
    """The fullest row above the figures. It may number its deals, as in `Name, 1, 2`."""
    places = []
    for place, row in enumerate(table):
        if _filled(row) > 1 and (not _has_a_figure(row) or _opens_a_header(row)):
            places.append(place)
        may_be_a_title = _filled(row) < 2 or (_filled(row) == 2 and not places)  # `Pontoon,2026`
        if _has_a_figure(row) and not may_be_a_title:
            break
    return max(reversed(places), key=lambda place: _fullness(table[place]), default=None)


def _fullness(row: Row) -> tuple[int, bool, int]:
    return _filled(row), any(meaning_of(cell.text) for cell in row), len(row)


def _opens_a_header(row: Row) -> bool:
    """Its corner is a known word or at least no name, and any figures in it label deals."""
    words = [cell.text for cell in row if not cell.figure and cell.text.title() not in NAMES_TOO]
    numbers = [cell.text for cell in row if cell.figure]
    if not all(map(form_of, numbers)):
        return False
    if numbers[:2] == ["1", "2"] and not row[0].figure and not is_a_name(row[0].text):
        return True
    return any(meaning_of(word) in _CORNERS for word in words)

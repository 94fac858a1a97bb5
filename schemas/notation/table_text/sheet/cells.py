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
from schemas.notation.table_text.sheet.headers import is_a_name, is_a_subject, meaning_of
from schemas.notation.table_text.tokens import tokens_of
from service.engine.basics.amounts import LARGEST_SUM
from service.engine.basics.rulings import Fault, Refusal

MOST_CELLS: Final = 100_000

_DELIMITERS: Final = "\t;|, "  # a comma comes late, as it may be a decimal mark
_PROBED: Final = 40  # rows
_PROBED_LENGTH: Final = 2000
_BESIDE_A_SHEET: Final = {"balances", "debts", "paid", "chip_value", "through"}
_NOTHING: Final = re.compile(r"(?:[£$€]|kr)? ?:?[-–—]+")  # a dash for 0, or a ruled line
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


Row = list[Cell]


class Grid(NamedTuple):
    header: Row  # of empty cells, where the sheet has none
    rows: list[Row]  # each as long as the header
    titles: list[Line]
    typed: list[Said]  # the lines of table text beside it


def grid_of(rows: Sequence[Line]) -> Grid | None:
    """None, unless the first rows have the shape of a sheet with one of the delimiters."""
    probed = [row._replace(text=row.text[:_PROBED_LENGTH]) for row in rows[:_PROBED]]
    delimiters = (each for each in _DELIMITERS if _has_the_shape(probed, each))
    if _has_a_deal(probed) or not (delimiter := next(delimiters, None)):
        return None
    table, typed = _table(rows, delimiter)
    at = _place_of_header(table)
    wide = (place for place, row in enumerate(table) if _filled(row) > 1)
    first = next(wide, 0) if at is None else at
    width = max(map(len, table))
    _refuse_too_many(width * len(table))
    for row in table[first:] if delimiter == " " else ():
        if len(row) != len(table[first]):  # nothing shows which cell is the empty one
            raise row[0].line.refusal("ragged")
    full = [row + [Cell(row[0].line, "")] * (width - len(row)) for row in table[first:]]
    header = [Cell(full[0][0].line, "")] * width if at is None else full.pop(0)
    return Grid(header, full, [row[0].line for row in table[:first]], typed)


def _refuse_too_many(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refusal(Fault("too_large", "cells", {"most": MOST_CELLS}))


def _cell(line: Line, typed: str) -> Cell:
    text = " ".join(typed.split()).removesuffix(":")
    if _NOTHING.fullmatch(text):
        return Cell(line, "")
    return (
        Cell(line, text, *_figure(text)) if 0 < len(text) <= _LONGEST_FIGURE else Cell(line, text)
    )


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
        return figure if meant else "", None


def _table(rows: Sequence[Line], delimiter: str) -> tuple[list[Row], list[Said]]:
    """The rows that are not empty, and apart from them what any lines of table text say."""
    table, typed = [], []
    for row in filter(_filled, _cut(rows, delimiter)):
        said = _as_table_text(row, delimiter)
        if said and {each.form for each in said} <= _BESIDE_A_SHEET:
            typed += said
        else:
            table.append([Cell(row[0].line, row[0].line.text)] if said else row)
    return table, typed


def _cut(rows: Sequence[Line], delimiter: str) -> Iterator[Row]:
    texts = ((row.text.strip() if delimiter == " " else row.text) + "\n" for row in rows)
    reader, start = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), 0
    count = 0
    try:
        for cells in reader:
            line = Line(rows[start].number, " ".join(rows[start].text.split()))
            spanned = rows[start : reader.line_num]
            if len(spanned) > 1 and sum([row.text.count('"') for row in spanned]) % 2:
                raise line.refusal("open_quote")  # it has swallowed the rows below it
            start, count = reader.line_num, count + len(cells)
            _refuse_too_many(count)
            yield [_cell(line, cell) for cell in cells]
    except csv.Error:
        raise rows[start].refusal("open_quote") from None


def _filled(row: Row) -> int:
    return sum([bool(cell.text) for cell in row])


def _as_table_text(row: Row, delimiter: str) -> list[Said]:
    """What a row such as `chip 10p` says. A comma or a space may have cut it in two."""
    first, *rest = (cell for cell in row if cell.text)
    figures = sum([bool(cell.figure) for cell in rest])
    if first.figure or (figures > 1 and delimiter != ","):
        return []
    if figures and figures == len(rest) and delimiter not in ", ":
        return []
    with suppress(Refusal):
        said = read_line(first.line if rest else first.line._replace(text=first.text))
        return [] if said[-1].form in ("title", "player", "heading", "totals") else said
    return []


def _has_a_deal(rows: Sequence[Line]) -> bool:
    """A banker's seat and another, whose cards might pass for figures."""
    labels = [label[0] for line in lines_in(rows) if (label := _LABEL.match(line.text))]
    return len(labels) > 1 and any(it.kind == "bank" for each in labels for it in tokens_of(each))


def _has_the_shape(rows: Sequence[Line], delimiter: str) -> bool:
    """A row of figures must stand under a header, or be a name and its figures."""
    wide = []
    for line in (line for line in rows if delimiter in line.text):
        table, typed = _table([line], delimiter)
        if delimiter == "," and any(said.form == "balances" for said in typed):
            return False  # a tally with decimal commas
        wide += [row for row in table if _filled(row) > 1]
    with_figures = [row for row in wide if any(cell.figure for cell in row)]
    if not with_figures:
        return False
    if (at := _place_of_header(wide)) is None:
        texts = [cell.text for cell in wide[0] if cell.text and not cell.figure]
        return delimiter != " " and len(texts) == 1 and is_a_name(texts[0])
    below = next((row for row in with_figures if row is not wide[at]), None)
    if not below or delimiter != " ":
        return bool(below)
    texts = [cell.text for cell in below if not cell.figure]
    aligned = len(wide[at]) == len(below) and len(below) - len(texts) > 1
    return aligned and ":" not in below[0].line.text and (not texts or _opens_a_header(wide[at]))


def _place_of_header(table: list[Row]) -> int | None:
    """The fullest row above the figures. It may number its deals, as in `Name, 1, 2`."""
    places = []
    for place, row in enumerate(table):
        has_figures = any(cell.figure for cell in row)
        if _filled(row) > 1 and (not has_figures or _opens_a_header(row)):
            places.append(place)
        if _filled(row) > 1 and has_figures:
            break
    return max(places, key=lambda place: _fullness(table[place]), default=None)


def _fullness(row: Row) -> tuple[int, bool, int]:
    return _filled(row), any(meaning_of(cell.text) for cell in row), len(row)


def _opens_a_header(row: Row) -> bool:
    texts = [cell.text for cell in row if cell.text and not cell.figure]
    numbers = [cell.text for cell in row if cell.figure]
    return any(map(is_a_subject, texts)) or (not row[0].text and numbers[:2] == ["1", "2"])

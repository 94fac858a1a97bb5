"""Tells a score sheet from other text, and finds its header, its rows and the lines beside it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import Final, NamedTuple

from service.engine.basics.rulings import Refusal
from service.notation.table_text.forms import read_line
from service.notation.table_text.lines import LONGEST_LINE, Line, Said, lines_in
from service.notation.table_text.score_sheet.cells import (
    SPACES,
    Cell,
    Row,
    as_one_cell,
    refuse_too_many,
    rows_in,
)
from service.notation.table_text.score_sheet.labels import (
    DEALS,
    NAMES,
    form_of,
    is_a_name,
    meaning_of,
)
from service.notation.table_text.titles import has_a_figure
from service.notation.table_text.tokens import tokens_of
from service.notation.table_text.words import NAMES_TOO

_DELIMITERS: Final = ("\t", ";", "|", ",", *SPACES)  # a comma may be a decimal mark, so it is late
_PROBED: Final = 40  # rows
_PROBED_LENGTH: Final = 2000
_BESIDE_A_SHEET: Final = {"balances", "debts", "paid", "chip_value", "through", "first_buy_in"}
_CORNERS: Final = (*NAMES, *DEALS)
_LABEL: Final = re.compile(r".*(?:\D:|: )")  # all that stands before a colon, unless it is a time's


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
    for cell in chain(*table):
        if len(cell.text) > LONGEST_LINE:
            raise cell.line.refusal("too_long", count=len(cell.text), most=LONGEST_LINE)
    at = _place_of_header(table)
    first = next((place for place, row in enumerate(table) if _filled(row) > 1), 0)
    above, below = (table[:first], table[first:]) if at is None else (table[:at], table[at:])
    titles = [*above, *filter(_is_only_a_line, below)]
    rows = [row for row in below if not _is_only_a_line(row)]
    width = max(map(len, rows), default=0)
    refuse_too_many(width * len(rows))
    for row in rows:
        if delimiter in SPACES and len(row) != len(rows[0]):  # nothing shows which cell is empty
            raise row[0].line.refusal("ragged")
        row += [Cell(row[0].line, "")] * (width - len(row))
    header = [Cell(below[0][0].line, "")] * width if at is None else rows.pop(0)
    return Grid(header, rows, [*map(as_one_cell, titles)], typed)


def _is_only_a_line(row: Row) -> bool:
    return len(row) == 1 and not (row[0].figure or form_of(row[0].text))


def _table(lines: Sequence[Line], delimiter: str) -> tuple[list[Row], list[Said]]:
    """The rows that are not empty, and apart from them what any lines of table text say."""
    table, typed = [], []
    for row in filter(_filled, rows_in(lines, delimiter)):
        said = _as_table_text(row, delimiter)
        if said and {each.form for each in said} - {"chips"} <= _BESIDE_A_SHEET:
            typed += said
        else:
            table.append([as_one_cell(row)] if said else row)
    if delimiter in SPACES:  # which also cuts the titles into words
        width = next((len(row) for row in table if sum(bool(it.figure) for it in row) > 1), 0)
        is_a_row = [len(row) == width or has_a_figure(row[0].line.text) for row in table]
        table = [
            row if kept else [as_one_cell(row)] for row, kept in zip(table, is_a_row, strict=True)
        ]
    return table, typed


def _filled(row: Row) -> int:
    return sum([bool(cell.text) for cell in row])


def _has_a_figure(row: Row) -> bool:
    return any(cell.figure for cell in row)


def _as_table_text(row: Row, delimiter: str) -> list[Said]:
    """What a row such as `chip 10p` says. A comma or a space may have cut it in two."""
    cells = [cell for cell in row if cell.text]
    line, is_cut = cells[0].line, delimiter in (",", *SPACES) and len(cells) > 1
    figures = sum([bool(cell.figure) for cell in cells])
    if cells[0].figure or (figures and not is_cut) or (figures > 1 and delimiter in SPACES):
        return []
    if delimiter == "," and is_cut and cells[0].text.isalpha():
        return []  # no line of table text has a comma after its first word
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
        return delimiter not in SPACES and len(texts) == 1 and is_a_name(texts[0])
    if delimiter not in SPACES:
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

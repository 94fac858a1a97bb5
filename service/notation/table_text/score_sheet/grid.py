"""Tells a score sheet from other text, and finds its header, its rows and the lines beside it."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Final, NamedTuple

from service.engine.basics.rulings import Refusal
from service.notation.table_text.lines import LONGEST_LINE, Line, Statement, tidy_lines
from service.notation.table_text.score_sheet.cells import (
    SPACES,
    Cell,
    Cells,
    as_one_cell,
    refuse_too_many,
    rows_in,
)
from service.notation.table_text.score_sheet.labels import (
    OF_A_CORNER,
    is_a_name,
    label_style,
    meaning_of,
)
from service.notation.table_text.statements import read_line
from service.notation.table_text.titles import has_a_figure
from service.notation.table_text.tokens import has_any, tokens_of
from service.notation.table_text.words import NAMES_TOO

_DELIMITERS: Final = ("\t", ";", "|", ",", *SPACES)  # a comma may be a decimal mark, so it is late
_PROBED_LINES: Final = 40
_PROBED_LENGTH: Final = 2000
# The topics of the table text that may stand beside a score sheet.
_BESIDE: Final = ("balances", "debts", "paid", "chips", "chip_value", "through", "first_buy_in")
_LABEL: Final = re.compile(r".*(?:\D:|: )")  # all that stands before a colon, unless it is a time's


class Grid(NamedTuple):
    header: Cells  # of empty cells, where the sheet has none
    rows: list[Cells]  # each as long as the header
    titles: list[Cell]  # the lines that are neither rows nor table text, wherever they stand
    beside: list[Statement]  # the table text above and below it


def grid_of(lines: Sequence[Line]) -> Grid | None:
    """Cut a text into a header and rows, or give None if it does not open like a score sheet."""
    delimiter = _delimiter_of(lines)
    if not delimiter:
        return None
    all_rows, beside = _rows_and_statements(lines, delimiter)
    for cell in chain.from_iterable(all_rows):
        if len(cell.text) > LONGEST_LINE:
            raise cell.line.refusal("too_long", count=len(cell.text), most=LONGEST_LINE)

    top = _place_of_header(all_rows)
    has_a_header = top is not None
    if top is None:
        top = next((place for place, row in enumerate(all_rows) if _filled(row) > 1), 0)
    titles = [as_one_cell(row) for row in all_rows[:top]]
    rows = []
    for row in all_rows[top:]:
        if _is_only_a_line(row):
            titles.append(as_one_cell(row))
        else:
            rows.append(row)

    width = max(map(len, rows), default=0)
    refuse_too_many(width * len(rows))
    for row in rows:
        if delimiter in SPACES and len(row) != len(rows[0]):  # nothing shows which cell is empty
            raise row[0].line.refusal("ragged")
        if len(row) < width:
            row += _empty_cells(row[0].line, width - len(row))
    header = rows.pop(0) if has_a_header else _empty_cells(all_rows[top][0].line, width)
    return Grid(header, rows, titles, beside)


def _empty_cells(line: Line, count: int) -> Cells:
    return [Cell(line, "")] * count


def _filled(row: Cells) -> int:
    """Count the cells that are not empty."""
    return len([cell for cell in row if cell.text])


def _count_figures(row: Cells) -> int:
    return len([cell for cell in row if cell.figure])


def _is_only_a_line(row: Cells) -> bool:
    return len(row) == 1 and not (row[0].figure or label_style(row[0].text))


def _delimiter_of(lines: Sequence[Line]) -> str | None:
    """Find the delimiter with which the first lines look like a score sheet, if there is one."""
    opening = [Line(line.number, line.text[:_PROBED_LENGTH]) for line in lines[:_PROBED_LINES]]
    if _has_a_deal(opening):
        return None
    for delimiter in _DELIMITERS:
        if _looks_like_a_sheet(opening, delimiter):
            return delimiter
    return None


def _has_a_deal(lines: Sequence[Line]) -> bool:
    """Whether there is a banker's seat and another, whose cards might pass for figures."""
    matches = [_LABEL.match(line.text) for line in tidy_lines(lines)]
    labels = [match[0] for match in matches if match]
    return len(labels) > 1 and any(has_any(tokens_of(label), ("bank",)) for label in labels)


def _looks_like_a_sheet(lines: Sequence[Line], delimiter: str) -> bool:
    """Whether a row of figures stands under a header, or is a name and its figures."""
    divided = [line for line in lines if delimiter in line.text]
    all_rows, beside = _rows_and_statements(divided, delimiter)
    rows = [row for row in all_rows if _filled(row) > 1]
    top = _place_of_header(rows)
    body = rows if top is None else rows[top + 1 :]
    first = next((row for row in body if _count_figures(row)), None)
    if not first:
        return False
    first_line = first[0].line.text

    if delimiter == ",":  # which may be a decimal mark, as in `Anna +2,50` and `Anna 50,-`
        balances = [statement.line.text for statement in beside if statement.topic == "balances"]
        has_decimals = any(re.search(r"\d,[-\d]", balance) for balance in balances)
        in_whole_kroner = top is None and re.search(r"\d,-(?!\d)", first_line)
        if has_decimals or in_whole_kroner:
            return False
    words = [cell.text for cell in first if cell.text and not cell.figure]
    if top is None:
        return delimiter not in SPACES and len(words) == 1 and is_a_name(words[0])
    if delimiter not in SPACES:
        return True

    # Any line has spaces, so they must also line the figures up under the header.
    header = rows[top]
    is_aligned = len(header) == len(first) and len(first) - len(words) > 1
    if delimiter == " ":
        return is_aligned and ":" not in first_line and (not words or _opens_a_header(header))
    return is_aligned


def _rows_and_statements(
    lines: Sequence[Line], delimiter: str
) -> tuple[list[Cells], list[Statement]]:
    """Sort lines into rows that are not empty, and the table text that stands beside them."""
    rows = []
    beside = []
    for row in rows_in(lines, delimiter):
        if not _filled(row):
            continue
        statements = _as_table_text(row, delimiter)
        if not statements:
            rows.append(row)
        elif all(statement.topic in _BESIDE for statement in statements):
            beside += statements
        else:
            rows.append([as_one_cell(row)])
    if delimiter in SPACES:
        rows = _with_titles_whole(rows)
    return rows, beside


def _with_titles_whole(rows: list[Cells]) -> list[Cells]:
    """Put together again the titles that were cut into words, where spaces divide the cells."""
    width = next((len(row) for row in rows if _count_figures(row) > 1), 0)
    mended = []
    for row in rows:
        is_a_title = len(row) != width and not has_a_figure(row[0].line.text)
        mended.append([as_one_cell(row)] if is_a_title else row)
    return mended


def _as_table_text(row: Cells, delimiter: str) -> list[Statement]:
    """Read a row such as `chip 10p` as table text. A true row of the sheet gives []."""
    statements = []
    try:
        for line in tidy_lines(_possible_lines(row, delimiter)):
            if line.text:
                statements += read_line(line)
    except Refusal:
        return []
    if statements and statements[-1].topic in ("title", "player", "heading", "total_heading"):
        return []  # it is only a label
    return statements


def _possible_lines(row: Cells, delimiter: str) -> list[Line]:
    """Give what in a row may be lines of table text. A comma or a space may have cut one up."""
    cells = [cell for cell in row if cell.text]
    if cells[0].figure:
        return []
    line = cells[0].line
    figures = _count_figures(cells)
    if len(cells) > 1 and delimiter == ",":
        # No line of table text has a comma after its first word.
        return [] if cells[0].text.isalpha() else [line]
    if len(cells) > 1 and delimiter in SPACES:
        return [] if figures > 1 else [line]
    return [] if figures else [Line(line.number, cell.text) for cell in cells]


def _place_of_header(rows: list[Cells]) -> int | None:
    """Find the fullest row above the figures. It may number its deals, as in `Name, 1, 2`."""
    places = []
    for place, row in enumerate(rows):
        filled = _filled(row)
        has_figures = _count_figures(row) > 0
        if filled > 1 and (not has_figures or _opens_a_header(row)):
            places.append(place)
        may_be_a_title = filled < 2 or (filled == 2 and not places)  # `Pontoon,2026`
        if has_figures and not may_be_a_title:
            break
    return max(places, key=lambda place: (_fullness(rows[place]), place), default=None)


def _fullness(row: Cells) -> tuple[int, bool, int]:
    has_a_known_word = any(meaning_of(cell.text) for cell in row)
    return _filled(row), has_a_known_word, len(row)


def _opens_a_header(row: Cells) -> bool:
    """Whether a row's corner is a known word or at least no name, and its figures label deals."""
    numbers = [cell.text for cell in row if cell.figure]
    if not all(map(label_style, numbers)):
        return False
    if numbers[:2] == ["1", "2"] and not row[0].figure and not is_a_name(row[0].text):
        return True
    words = [cell.text for cell in row if not cell.figure and cell.text.title() not in NAMES_TOO]
    return any(meaning_of(word) in OF_A_CORNER for word in words)

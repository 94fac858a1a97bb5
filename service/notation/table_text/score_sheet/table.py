"""Sorts a sheet's columns into labels, figures and the rest, without what is to be left out."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from service.notation.amounts import CURRENCIES
from service.notation.table_text.score_sheet.asked import Asked, Unclear
from service.notation.table_text.score_sheet.cells import DITTO, Cell, Row, as_one_cell
from service.notation.table_text.score_sheet.grid import Grid
from service.notation.table_text.score_sheet.labels import (
    DEALS,
    NAMES,
    OF_ONE_PERSON,
    form_of,
    is_a_name,
    meaning_of,
    out_of_turn,
    unlike_the_rest,
    without_unit,
)
from service.notation.table_text.words import NAMES_TOO

_NO_RESULTS: Final = (
    *NAMES,
    *DEALS,
    "surname",
    "currency",
    "payment",
    "remark",
    "label",
    "description",
)
_OF_SPLITWISE: Final = {"description", "category", "cost", "currency"}


class Column(NamedTuple):
    header: Cell
    meaning: str
    cells: list[Cell]

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells if cell.text]

    @property
    def has_figures(self) -> bool:
        return any(cell.figure or cell.says_bank for cell in self.cells)

    @property
    def holds_results(self) -> bool:
        return self.meaning not in _NO_RESULTS and (self.has_figures or not self.texts)

    def with_rows(self, places: Sequence[int]) -> "Column":
        return self._replace(cells=[self.cells[place] for place in places])


class Table(NamedTuple):
    labels: Column  # whose each row is, or else which deal it is
    figures: list[Column]
    others: list[Column]  # bankers, remarks and further labels
    titles: list[Cell]
    unit: str  # of every figure that has none of its own
    a_row_a_person: bool

    @property
    def bankers(self) -> Column | None:
        return next((column for column in self.others if column.meaning == "bank"), None)

    def is_above(self, title: Cell) -> bool:
        return title.line.number < self.labels.header.line.number


def table_of(grid: Grid, asked: Asked) -> Table:
    columns = [column for column in _columns(grid) if not asked.leaves_out(column.header)]
    corner = _corner(columns)
    figures = [column for column in columns if column is not corner and column.holds_results]
    others = [column for column in columns if column is not corner and not column.holds_results]
    labels = _labels(corner, others, grid)
    asked.check_ignored(grid.header, grid.titles, labels.cells, *(it.cells for it in others))
    by_row = corner is not None and _has_a_row_a_person(corner, figures)
    titles = [*grid.titles]
    kept = []
    for place, (row, label) in enumerate(zip(grid.rows, labels.cells, strict=True)):
        dates = [column.cells[place] for column in others if column.meaning in DEALS]
        if any(map(asked.leaves_out, (label, *dates))):
            continue
        if any(column.cells[place].figure for column in figures) or _awaits_figures(label, by_row):
            kept.append(place)
        elif _is_another_header(row, grid.header):
            raise label.line.refusal("second_header")
        elif row is not grid.rows[-1] or meaning_of(label.text) != "total":
            titles.append(as_one_cell(row))
    if not (figures and kept):
        raise grid.header[0].line.refusal("layout")
    has_a_word = bool(without_unit(labels.header.text)[0])
    if has_a_word and labels.meaning not in (*NAMES, *DEALS) and not asked.figures:
        raise Unclear(labels.header, "label")
    return Table(
        labels.with_rows(kept),
        [column.with_rows(kept) for column in figures],
        [column.with_rows(kept) for column in others],
        [title for title in titles if not asked.leaves_out(title)],
        _currency(others) or without_unit(labels.header.text)[1],
        by_row,
    )


def _columns(grid: Grid) -> list[Column]:
    """Without the empty ones. The descriptions in a Splitwise export are only labels."""
    of_splitwise = {cell.text.lower() for cell in grid.header} >= _OF_SPLITWISE
    columns = []
    for header, *cells in zip(grid.header, *grid.rows, strict=True):
        column = Column(header, meaning_of(header.text), [*_with_dittos_filled(cells)])
        if header.text.title() in NAMES_TOO and (column.has_figures or not column.texts):
            column = column._replace(meaning="")  # Dag is a name, and Norwegian for day
        if of_splitwise and column.meaning == "remark":
            column = column._replace(meaning="description")
        if column.texts or (header.text and column.meaning != "bank"):
            columns.append(column)
    return columns


def _with_dittos_filled(cells: Sequence[Cell]) -> Iterator[Cell]:
    above = ""
    for cell in cells:
        yield cell._replace(text=above) if cell.text == DITTO and above else cell
        if cell.text not in ("", DITTO):
            above = "" if cell.figure else cell.text


def _corner(columns: Sequence[Column]) -> Column | None:
    """The column that labels the rows: by its header, by standing first, or by having no header."""
    for meaning in (*NAMES, *DEALS):
        for column in columns:
            counts_people = meaning in NAMES and all(cell.figure for cell in column.cells)
            if column.meaning == meaning and column.texts and not counts_people:
                return column
    for first in columns[:1]:
        if first.texts and not first.has_figures and first.meaning not in ("bank", "currency"):
            return first
        # Someone may well win 1, then 2 and then 3, but then each row comes to 0.
        if first.meaning != "label" and _numbers_the_rows(first) and any(_sums_of_rows(columns)):
            return first
    unheaded = [column for column in columns if not column.header.text]
    return min(unheaded, key=lambda column: column.has_figures, default=None)


def _numbers_the_rows(column: Column) -> bool:
    numbers = [cell.text for cell in column.cells if cell.figure]
    if not all(map(str.isdecimal, numbers)) or out_of_turn(numbers):
        return False
    return numbers == ["1"] or {"1", "2"} <= {*numbers}


def _sums_of_rows(columns: Sequence[Column]) -> Iterator[int]:
    rows = zip(*(column.cells for column in columns if column.holds_results), strict=True)
    return (sum([cell.amount for cell in row]) for row in rows)


def _labels(corner: Column | None, others: Sequence[Column], grid: Grid) -> Column:
    """Each row's. A surname joins its first name."""
    header, *cells = (Cell(row[0].line, "") for row in (grid.header, *grid.rows))
    if corner:
        header, _, cells = corner
    labels = [*cells]
    for column in others:
        for place, cell in enumerate(column.cells):
            if cell.text and column.meaning == "surname":
                labels[place] = cell._replace(text=f"{cells[place].text} {cell.text}".strip())
            elif cell.text and not cell.figure and _labels_its_row(cell.text, column):
                labels[place] = cell
    return Column(header, meaning_of(header.text), labels)


def _labels_its_row(text: str, column: Column) -> bool:
    """The word Total does in any column, and so does whatever stands where a banker should."""
    return not is_a_name(text) if column.meaning == "bank" else meaning_of(text) == "total"


def _has_a_row_a_person(corner: Column, figures: Sequence[Column]) -> bool:
    """Jan and Tor are names, though they may also be a month and a weekday."""
    if corner.meaning in DEALS or not any(map(is_a_name, corner.texts)):
        return corner.meaning == "nickname"
    if corner.meaning in NAMES or any(it.meaning in OF_ONE_PERSON for it in figures):
        return True
    headers = [column.header.text for column in figures]
    has_a_person = any(is_a_name(header) and not form_of(header) for header in headers)
    return not has_a_person and bool(unlike_the_rest(corner.texts))


def _awaits_figures(label: Cell, by_row: bool) -> bool:
    """Whether a row without figures is still a person or a deal, and no mere remark."""
    if by_row:
        return is_a_name(label.text) and label.text.istitle()
    return bool(form_of(label.text))


def _is_another_header(row: Row, header: Row) -> bool:
    """For a row without figures. The rows below it would go to the wrong people."""
    words, heads = ([cell.text for cell in each if cell.text] for each in (row, header))
    are_headers = all(
        meaning_of(it) or form_of(it) or " " not in it or it.istitle() for it in words
    )
    return len(words) > 1 and words != heads and are_headers


def _currency(columns: Sequence[Column]) -> str:
    """That of a column of currencies, which must all be the same."""
    given = [cell for it in columns if it.meaning == "currency" for cell in it.cells if cell.text]
    for cell in given:
        if cell.text.upper() != given[0].text.upper():
            raise cell.line.refusal("currencies", "invalid_amount", given=cell.text)
    return next((cell.text for cell in given if cell.text.upper() in CURRENCIES), "")

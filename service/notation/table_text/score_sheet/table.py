"""Sorts a score sheet's columns into labels, figures and the rest, and applies `ignore`."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from service.notation.amounts import CURRENCIES
from service.notation.table_text.score_sheet.cells import DITTO, Cell, Cells, as_one_cell
from service.notation.table_text.score_sheet.grid import Grid
from service.notation.table_text.score_sheet.instructions import Instructions, Unclear
from service.notation.table_text.score_sheet.labels import (
    OF_A_CORNER,
    OF_DEALS,
    OF_NAMES,
    OF_ONE_PERSON,
    is_a_name,
    label_style,
    meaning_of,
    out_of_turn,
    unit_in,
    unlike_the_rest,
    without_unit,
)
from service.notation.table_text.words import NAMES_TOO

_NO_RESULTS: Final = (
    *OF_A_CORNER,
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
    meaning: str  # of its header
    cells: Cells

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


def table_of(grid: Grid, instructions: Instructions) -> Table:
    """Sort a grid's columns by their headers, and keep the rows that are people or deals."""
    columns = [column for column in _columns(grid) if not instructions.leaves_out(column.header)]
    corner = _corner(columns)
    figures = [column for column in columns if column is not corner and column.holds_results]
    others = [column for column in columns if column is not corner and not column.holds_results]
    labels = _labels(corner, others, grid)
    instructions.check_ignored(grid.header, grid.titles, labels.cells, *(it.cells for it in others))
    a_row_a_person = corner is not None and _has_a_row_a_person(corner, figures)

    further_labels = [column for column in others if column.meaning in OF_DEALS]
    ignored = _places_where(instructions.leaves_out, [labels, *further_labels])
    with_figures = _places_where(lambda cell: cell.figure, figures)
    titles = list(grid.titles)
    kept = []
    for place, (row, label) in enumerate(zip(grid.rows, labels.cells, strict=True)):
        if place in ignored:
            continue
        if place in with_figures or _awaits_figures(label, a_row_a_person):
            kept.append(place)
        elif _is_another_header(row, grid.header):
            raise label.line.refusal("second_header")
        elif row is not grid.rows[-1] or meaning_of(label.text) != "total":
            titles.append(as_one_cell(row))
    if not figures or not kept:
        raise grid.header[0].line.refusal("layout")
    has_an_unknown_corner = without_unit(labels.header.text) and labels.meaning not in OF_A_CORNER
    if has_an_unknown_corner and not instructions.figures:
        raise Unclear(labels.header, "label")

    return Table(
        labels=labels.with_rows(kept),
        figures=[column.with_rows(kept) for column in figures],
        others=[column.with_rows(kept) for column in others],
        titles=[title for title in titles if not instructions.leaves_out(title)],
        unit=_currency(others) or unit_in(labels.header.text),
        a_row_a_person=a_row_a_person,
    )


def _places_where(test: Callable[[Cell], object], columns: Sequence[Column]) -> set[int]:
    """Find the rows in which the cell of any of those columns passes a test."""
    return {place for column in columns for place, cell in enumerate(column.cells) if test(cell)}


def _columns(grid: Grid) -> list[Column]:
    """List the columns that are not empty. A Splitwise export's descriptions are only labels."""
    of_splitwise = {cell.text.lower() for cell in grid.header} >= _OF_SPLITWISE
    columns = []
    for header, *cells in zip(grid.header, *grid.rows, strict=True):
        column = Column(header, meaning_of(header.text), list(_with_dittos_filled(cells)))
        if header.text.title() in NAMES_TOO and (column.has_figures or not column.texts):
            column = column._replace(meaning="")  # Dag is a name, and Norwegian for day
        if of_splitwise and column.meaning == "remark":
            column = column._replace(meaning="description")
        if column.texts or (header.text and column.meaning != "bank"):
            columns.append(column)
    return columns


def _with_dittos_filled(cells: Sequence[Cell]) -> Iterator[Cell]:
    """Put the words above in place of each ditto mark. A figure is never repeated."""
    above = ""
    for cell in cells:
        yield cell._replace(text=above) if cell.text == DITTO and above else cell
        if cell.text not in ("", DITTO):
            above = "" if cell.figure else cell.text


def _corner(columns: Sequence[Column]) -> Column | None:
    """Find the column that labels the rows: by its header, as the first, or as one with none."""
    for meaning in OF_A_CORNER:
        for column in columns:
            counts_people = meaning in OF_NAMES and all(cell.figure for cell in column.cells)
            if column.meaning == meaning and column.texts and not counts_people:
                return column
    if columns:
        first = columns[0]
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
    return numbers == ["1"] or {"1", "2"} <= set(numbers)


def _sums_of_rows(columns: Sequence[Column]) -> Iterator[int]:
    rows = zip(*(column.cells for column in columns if column.holds_results), strict=True)
    return (sum([cell.amount for cell in row]) for row in rows)


def _labels(corner: Column | None, others: Sequence[Column], grid: Grid) -> Column:
    """Give each row its label, which is empty without a corner. A surname joins its first name."""
    header = corner.header if corner else Cell(grid.header[0].line, "")
    cells = corner.cells if corner else [Cell(row[0].line, "") for row in grid.rows]
    labels = list(cells)
    for column in others:
        for place, cell in enumerate(column.cells):
            if cell.text and column.meaning == "surname":
                labels[place] = cell._replace(text=f"{cells[place].text} {cell.text}".strip())
            elif cell.text and not cell.figure and _labels_its_row(cell.text, column):
                labels[place] = cell
    return Column(header, meaning_of(header.text), labels)


def _labels_its_row(text: str, column: Column) -> bool:
    """Whether a text outside the corner is a label: Total, or what stands where a banker should."""
    if column.meaning == "bank":
        return not is_a_name(text)
    return meaning_of(text) == "total"


def _has_a_row_a_person(corner: Column, figures: Sequence[Column]) -> bool:
    """Whether the rows are people. If not, the columns are."""
    if corner.meaning in OF_DEALS or not any(map(is_a_name, corner.texts)):
        return corner.meaning == "nickname"
    if corner.meaning in OF_NAMES or any(it.meaning in OF_ONE_PERSON for it in figures):
        return True
    headers = [column.header.text for column in figures]
    # Jan and Tor are names, though they may also be a month and a weekday.
    has_a_person = any(is_a_name(header) and not label_style(header) for header in headers)
    return not has_a_person and bool(unlike_the_rest(corner.texts))


def _awaits_figures(label: Cell, a_row_a_person: bool) -> bool:
    """Whether a row without figures is still a person or a deal, and no mere remark."""
    if a_row_a_person:
        return is_a_name(label.text) and label.text.istitle()
    return bool(label_style(label.text))


def _is_another_header(row: Cells, header: Cells) -> bool:
    """Whether a row without figures may be a header, which would give later rows to others."""
    words = [cell.text for cell in row if cell.text]
    heads = [cell.text for cell in header if cell.text]
    are_headers = all(
        meaning_of(it) or label_style(it) or " " not in it or it.istitle() for it in words
    )
    return len(words) > 1 and words != heads and are_headers


def _currency(columns: Sequence[Column]) -> str:
    """Find the currency that a column of them gives, and refuse a mixture."""
    given = [cell for it in columns if it.meaning == "currency" for cell in it.cells if cell.text]
    for cell in given:
        if cell.text.upper() != given[0].text.upper():
            raise cell.line.refusal("currencies", "invalid_amount", given=cell.text)
    return next((cell.text for cell in given if cell.text.upper() in CURRENCIES), "")

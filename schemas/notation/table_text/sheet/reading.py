"""A score sheet as a tally: which way round it lies, and which of its columns are only labels."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Final, NamedTuple

from schemas.notation.amounts import CURRENCIES, Purse
from schemas.notation.table_text.lines import Line, Said
from schemas.notation.table_text.seat import bankers_name
from schemas.notation.table_text.sheet.cells import Cell, Grid, grid_of
from schemas.notation.table_text.sheet.headers import (
    is_a_name,
    is_a_subject,
    meaning_of,
    without_unit,
)
from schemas.notation.table_text.sheet.sums import Series, Sums, sums_of
from schemas.notation.table_text.titles import check_title
from schemas.notation.table_text.tokens import tokens_of
from service.engine.amounts import ONE, Amount
from service.engine.notes import Note
from service.engine.people import THE_BANKER
from service.engine.rulings import Refusal

_MOST_DOUBTED: Final = 3  # columns of figures that may turn out to be labels


class Sheet(NamedTuple):
    sayings: list[Said]
    titles: list[Line]
    notes: list[Note]


class _Column(NamedTuple):
    header: Cell
    cells: list[Cell]

    @property
    def amounts(self) -> list[Amount]:
        return [price.amount for cell in self.cells if (price := cell.price)]


class _Layout(NamedTuple):
    people: list[Cell]  # with any that says Total
    series: list[Series]
    labels: list[_Column]
    headed: bool = False  # a header says that these are names

    def is_a_person(self, who: Cell) -> bool:
        return is_a_name(who.text) or (self.headed and who.text[:1].isdigit())

    def share_balanced(self) -> float:
        sums = [sum(_Column(each.cells[0], each.cells).amounts) for each in self.series]
        return max(sums.count(0), sums.count(sums[0]) - 1) / len(sums)


def read_sheet(rows: Sequence[Line]) -> Sheet | None:
    """The first layout that its sums prove, or else the fault in the one that comes nearest."""
    if not (grid := grid_of(rows)):
        return None
    for row in grid.rows:
        _check_lone_cell(row)
    failed = []
    for layout in _layouts(grid):
        try:
            return _sheet(layout, _proved(layout), grid)
        except Refusal as refusal:
            failed.append((layout.share_balanced(), refusal))
    if not failed:
        raise grid.header[0].line.refusal("layout")
    raise max(failed, key=lambda each: each[0])[1]


def _layouts(grid: Grid) -> Iterator[_Layout]:
    columns = [_Column(head, cells) for head, *cells in zip(grid.header, *grid.rows, strict=True)]
    is_label = [_is_a_label(column, first=not place) for place, column in enumerate(columns)]
    labels = [column for column, label in zip(columns, is_label, strict=True) if label]
    figures = [column for column, label in zip(columns, is_label, strict=True) if not label]
    unit = _currency(labels)
    names = _column_of_names(labels)
    if not (names and meaning_of(names.header.text)):
        for doubted in _may_be_labels(figures):
            people = [column for column in figures if not any(column is it for it in doubted)]
            yield from _a_column_a_person(people, [*labels, *doubted], unit)
    if names and figures:
        series = [
            Series(head.line, [head.text], cells, without_unit(head.text)[1] or unit)
            for head, cells in figures
        ]
        yield _Layout(names.cells, series, labels, bool(meaning_of(names.header.text)))


def _check_lone_cell(row: list[Cell]) -> None:
    """One cell of words, such as `After supper`, must say as little as a title."""
    first, *rest = (cell for cell in row if cell.text)
    if not (rest or first.figure or re.fullmatch(r"\w+ ?\d+", first.text)):
        check_title(first.line._replace(text=first.text))


def _is_a_label(column: _Column, *, first: bool) -> bool:
    header = column.header.text
    if is_a_subject(header) or meaning_of(header) == "currency":
        return True
    if not any(cell.figure for cell in column.cells):
        return not is_a_name(header) or any(cell.text for cell in column.cells)
    return first and not header and _counts_up(column.amounts)


def _holds_sums(column: _Column) -> bool:
    return bool(column.amounts) and not _counts_up(column.amounts)


def _counts_up(amounts: list[Amount]) -> bool:
    """From 0 or from 1."""
    steps = {later - earlier for earlier, later in pairwise(amounts)}
    return amounts[:1] in ([0], [ONE]) and steps <= {ONE}


def _may_be_labels(figures: list[_Column]) -> Iterator[list[_Column]]:
    """At first none. Under a header that is not known, only the sums tell a cost from a person."""
    has_losses = any(amount < 0 for column in figures for amount in column.amounts)

    def fits(column: _Column) -> bool:
        amounts = column.amounts
        if len(amounts) < max(2, len(column.cells) - 2) or min(amounts) < 0:
            return False
        return _counts_up(amounts) or (has_losses and min(amounts) > 0)

    yield []
    for count in range(1, min(_MOST_DOUBTED, len(figures) - 2) + 1):
        yield from (ends for ends in (figures[:count], figures[-count:]) if all(map(fits, ends)))


def _a_column_a_person(
    people: list[_Column], labels: list[_Column], unit: str
) -> Iterator[_Layout]:
    named = [without_unit(column.header.text) for column in people]
    units = {each for _, each in named} - {""}
    names = [name for name, _ in named if meaning_of(name) != "total"]
    if len(names) > 1 and len(units) < 2 and all(is_a_name(name) or not name for name in names):
        series = [
            Series(cells[0].line, [each.cells[at].text for each in labels], cells, unit)
            for unit in [units.pop() if units else unit]
            for at, (*cells,) in enumerate(zip(*(column.cells for column in people), strict=True))
            if any(cell.text for cell in cells)
        ]
        heads = [it.header._replace(text=name) for it, (name, _) in zip(people, named, strict=True)]
        yield from [_Layout(heads, series, labels)] if series and any(names) else ()


def _column_of_names(labels: list[_Column]) -> _Column | None:
    def has_names(column: _Column) -> bool:
        texts = [cell.text for cell in column.cells if cell.text]
        return bool(texts) and all(is_a_name(it) or meaning_of(it) == "total" for it in texts)

    for meaning in ("name", "person", ""):
        for column in labels:
            if meaning_of(column.header.text) == meaning and (meaning or has_names(column)):
                return column
    return None


def _currency(labels: list[_Column]) -> str:
    """That of a column of currencies, which must all be the same."""
    given = [cell for it in labels if meaning_of(it.header.text) == "currency" for cell in it.cells]
    codes = [cell for cell in given if cell.text]
    for cell in codes:
        if cell.text.upper() != codes[0].text.upper():
            raise cell.line.refusal("currencies", "invalid_amount", given=cell.text)
    return next((cell.text for cell in codes if cell.text.upper() in CURRENCIES), "")


def _proved(layout: _Layout) -> Sums:
    for place, who in enumerate(layout.people):
        figures = [each.cells[place] for each in layout.series if each.cells[place].text]
        if figures and not (layout.is_a_person(who) or meaning_of(who.text) == "total"):
            raise figures[0].line.refusal("nobodys", given=figures[0].text)
    totals_at = {place for place, who in enumerate(layout.people) if not layout.is_a_person(who)}
    return sums_of(layout.series, totals_at)


def _sheet(layout: _Layout, sums: Sums, grid: Grid) -> Sheet:
    """A person with several rows, as after a rebuy, gets one balance."""
    people = [*filter(layout.is_a_person, layout.people)]
    nets: dict[str, tuple[Line, Amount]] = {}
    for who, net in zip(people, sums.nets, strict=True):
        bankers = bankers_name(tokens_of(who.text))
        name = who.text if bankers is None else bankers or THE_BANKER.name
        line, before = nets.get(name, (who.line, 0))
        nets[name] = line, before + net
    tally = [
        Said(line, "balances", {"name": name, "net": _written(net, sums.purse)})
        for name, (line, net) in nets.items()
    ]
    notes = [Note("sheet_read", sums.layout, {"people": [*nets], "count": sums.used})]
    unused = [column.header.text for column in layout.labels if _holds_sums(column)]
    if skipped := [*filter(None, [*unused, *(each.label for each in sums.unused)])]:
        notes.append(Note("sheet_read", "labels", {"fields": skipped[:10]}))
    return Sheet([*tally, *grid.typed], grid.titles, notes)


def _written(amount: Amount, purse: Purse) -> str:
    """In the sheet's own money, so that the lines beside it are held to that."""
    if purse.hundredths:
        return f"{amount} {'p' if purse.unit == 'GBP' else 'øre'}"
    return f"{Decimal(amount).scaleb(-2)} {purse.unit}".rstrip()

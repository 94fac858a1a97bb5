"""A score sheet as a tally: which way round it lies, and which of its columns are only labels."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Final, NamedTuple

from schemas.notation.amounts import CURRENCIES, CurrencyCheck
from schemas.notation.names import identity, on_any_keyboard
from schemas.notation.table_text.lines import LONGEST_LINE, Line, Said
from schemas.notation.table_text.seat import bankers_name
from schemas.notation.table_text.sheet.cells import Cell, Grid, grid_of
from schemas.notation.table_text.sheet.headers import (
    is_a_name,
    is_a_subject,
    meaning_of,
    without_unit,
)
from schemas.notation.table_text.sheet.series import Series
from schemas.notation.table_text.sheet.sums import Sums, sums_of
from schemas.notation.table_text.titles import check_title, without_dates
from schemas.notation.table_text.tokens import tokens_of
from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.notes import Note
from service.engine.basics.people import THE_BANKER
from service.engine.basics.rulings import Refusal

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
        for head in grid.header:
            if meaning_of(head.text) == "party":
                raise head.line.refusal("transfers", given=head.text)
        raise grid.header[0].line.refusal("layout")
    raise max(failed, key=lambda each: each[0])[1]


def _layouts(grid: Grid) -> Iterator[_Layout]:
    columns = [_Column(head, cells) for head, *cells in zip(grid.header, *grid.rows, strict=True)]
    for head, cells in columns:
        if meaning_of(head.text) == "paid" and any(cell.text for cell in cells):
            raise head.line.refusal("transfers", given=head.text)
    is_label = [_is_a_label(column, first=not place) for place, column in enumerate(columns)]
    labels = [column for column, label in zip(columns, is_label, strict=True) if label]
    figures = [column for column, label in zip(columns, is_label, strict=True) if not label]
    unit, names = _currency(labels), _column_of_names(labels)
    numbered = all(re.search(r"\d", column.header.text) for column in figures)
    by_row = _a_row_a_person(names, figures, labels, unit) if names and figures else iter(())
    if names and (numbered or meaning_of(names.header.text)):
        yield from by_row
    if not (names and meaning_of(names.header.text)):
        for doubted in _may_be_labels(figures):
            people = [column for column in figures if not any(column is it for it in doubted)]
            yield from _a_column_a_person(people, [*labels, *doubted], unit)
    yield from by_row


def _check_lone_cell(row: list[Cell]) -> None:
    """Unless it numbers a deal, one cell such as `After supper` must say as little as a title."""
    first, *rest = (cell for cell in row if cell.text)
    stem = first.text.rstrip("0123456789")
    if not (rest or first.figure or stem.isalpha() or meaning_of(stem) == "label"):
        check_title(first.line._replace(text=first.text))


def _is_a_label(column: _Column, *, first: bool) -> bool:
    header, texts = column.header.text, [cell.text for cell in column.cells if cell.text]
    if is_a_subject(header) or meaning_of(header) == "currency":
        return True
    if any(cell.figure for cell in column.cells):
        return first and not header and _counts_up(column.amounts)
    # Under a name, `won 10` and `10+5` are figures that cannot be read.
    return not (is_a_name(header) and all(map(_is_about_a_figure, texts)))


def _is_about_a_figure(text: str) -> bool:
    kinds = [token.kind for token in tokens_of(without_dates(text[:LONGEST_LINE]))]
    return "amount" in kinds and kinds[0] in ("amount", "won", "lost")


def _may_matter(column: _Column) -> bool:
    """Whether it has figures that are no dates and do not just number the rows."""
    texts = (without_dates(cell.text[:LONGEST_LINE]) for cell in column.cells)
    has_figures = any(re.search(r"(?<![^\W\d])\b\d", text) for text in texts)
    return has_figures and not _counts_up(column.amounts)


def _counts_up(amounts: list[Amount]) -> bool:
    """From 0 or from 1."""
    steps = {later - earlier for earlier, later in pairwise(amounts)}
    return amounts[:1] in ([0], [ONE]) and steps <= {ONE}


def _may_be_labels(figures: list[_Column]) -> Iterator[list[_Column]]:
    """At first none. Under a header that is not known, only the sums tell a cost from a person."""
    has_losses = any(amount < 0 for column in figures for amount in column.amounts)

    def fits(column: _Column, *, leads: bool) -> bool:
        amounts = column.amounts
        if len(amounts) < max(2, len(column.cells) - 2) or min(amounts) < 0:
            return False
        is_a_cost = has_losses and min(amounts) > 0 and (leads or len({*amounts}) == 1)
        return is_a_cost or _counts_up(amounts)

    yield []
    for count in range(1, min(_MOST_DOUBTED, len(figures) - 2) + 1):
        for ends, leads in ((figures[:count], True), (figures[-count:], False)):
            yield from [ends] if all(fits(column, leads=leads) for column in ends) else ()


def _a_row_a_person(
    names: _Column, figures: list[_Column], labels: list[_Column], unit: str
) -> Iterator[_Layout]:
    people, others = [*names.cells], [column for column in labels if column is not names]
    for head, cells in others:
        meaning = meaning_of(head.text)
        if len(figures) == 1 and (meaning == "party" or bankers_name(tokens_of(head.text)) == ""):
            return
        for place, cell in enumerate(cells):
            if cell.text and (meaning == "surname" or meaning_of(cell.text) == "total"):
                whole = f"{people[place].text} {cell.text}".strip()
                people[place] = people[place]._replace(text=whole)
    series = [
        Series(head.line, [head.text], cells, without_unit(head.text)[1] or unit)
        for head, cells in figures
    ]
    counted = [column for column in others if meaning_of(column.header.text) != "surname"]
    yield _Layout(people, series, counted, bool(meaning_of(names.header.text)))


def _a_column_a_person(
    people: list[_Column], labels: list[_Column], unit: str
) -> Iterator[_Layout]:
    named = [without_unit(column.header.text) for column in people]
    units = {each for _, each in named} - {""}
    names = [name for name, _ in named if meaning_of(name) != "total"]
    seen: set[str] = set()
    for name in filter(is_a_name, names):
        if on_any_keyboard(name) in seen:
            raise people[0].header.line.refusal("", "duplicate_name", given=name)
        seen.add(on_any_keyboard(name))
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

    for meaning in ("name", "person"):
        for column in labels:
            if meaning_of(column.header.text) == meaning:
                return column
    unheaded = [it for it in labels if not meaning_of(it.header.text) and has_names(it)]
    return unheaded[0] if len(unheaded) == 1 else None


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
        if not figures and meaning_of(who.text) == "total" and place < len(layout.people) - 1:
            raise who.line.refusal("total_of_deals")  # it heads the rows below it
        if figures and not (layout.is_a_person(who) or meaning_of(who.text) == "total"):
            raise figures[0].line.refusal("nobodys", given=figures[0].text)
    totals_at = {place for place, who in enumerate(layout.people) if not layout.is_a_person(who)}
    return sums_of(layout.series, totals_at)


def _sheet(layout: _Layout, sums: Sums, grid: Grid) -> Sheet:
    """A person with several rows, as after a rebuy, gets one balance."""
    people = [*filter(layout.is_a_person, layout.people)]
    nets: dict[str, tuple[Line, Amount]] = {}
    first_spelt: dict[str, str] = {}
    for who, net in zip(people, sums.nets, strict=True):
        bankers = bankers_name(tokens_of(who.text))
        name = who.text if bankers is None else bankers or THE_BANKER.name
        name = first_spelt.setdefault(identity(name), name)
        line, before = nets.get(name, (who.line, 0))
        nets[name] = line, before + net
    with_figures = {cell.line for each in layout.series for cell in each.cells if cell.text}
    tally = [
        Said(line, "balances", {"name": name, "net": _written(net, sums.currencies)}, [name] * lone)
        for name, (line, net) in nets.items()
        for lone in [line not in with_figures and line != grid.header[0].line]
    ]
    notes = [Note("sheet_read", sums.layout, {"people": [*nets], "count": sums.used})]
    unused = [column.header.text for column in layout.labels if _may_matter(column)]
    if skipped := [*filter(None, [*unused, *sums.unused])]:
        notes.append(Note("sheet_read", "labels", {"fields": skipped[:10]}))
    return Sheet([*tally, *grid.typed], grid.titles, notes)


def _written(amount: Amount, currencies: CurrencyCheck) -> str:
    """In the sheet's own money, so that the lines beside it are held to that."""
    if currencies.hundredths:
        return f"{amount} {'p' if currencies.unit == 'GBP' else 'øre'}"
    return f"{Decimal(amount).scaleb(-2)} {currencies.unit}".rstrip()

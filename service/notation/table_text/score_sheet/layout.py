"""Gives each figure of a score sheet its person, who may have a row or a column."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.instructions import Instructions
from service.notation.table_text.score_sheet.labels import is_a_name, meaning_of, unit_in
from service.notation.table_text.score_sheet.people import People, check_people, check_sittings
from service.notation.table_text.score_sheet.table import Table
from service.notation.table_text.words import words_in

_WHOEVER_BANKS: Final = "\0"  # the owner of a column `Bank`; no cell holds this as a name


class Entry(NamedTuple):
    """A cell that is not empty, and whose it is."""

    name: str  # empty for the total across a deal
    cell: Cell
    unit: str  # where a header or a label gives it


class RawSeries(NamedTuple):
    """A cell for each person: a row, or a column where the sheet has a row a person."""

    label: Cell
    entries: list[Entry]


class Layout(NamedTuple):
    people: People
    series: list[RawSeries]
    a_row_a_person: bool
    has_sittings: bool = False  # someone has several rows
    has_bankers: bool = False


def layout_of(table: Table, instructions: Instructions) -> Layout:
    """Turn a table into series, so that later steps need not know which way round it lies."""
    for column in table.figures:
        for label, cell in zip(table.labels.cells, column.cells, strict=True):
            owner = label if table.a_row_a_person else column.header
            if cell.text and not owner.text:
                raise cell.line.refusal("nobodys", given=cell.text)
    if table.a_row_a_person:
        return _with_a_row_a_person(table, instructions)
    return _with_a_column_a_person(table, instructions)


def _with_a_row_a_person(table: Table, instructions: Instructions) -> Layout:
    labels = table.labels.cells
    first_label: dict[str, Cell] = {}
    for label in labels:
        first_label.setdefault(label.text, label)
    if table.labels.meaning != "nickname":  # which may be any word
        check_people(list(first_label.values()), instructions)

    people = People()
    name_of = {text: people.add(label) for text, label in first_label.items()}
    names = [name_of[label.text] for label in labels]
    rows_of_people = len(names) - names.count("")
    has_sittings = rows_of_people > len(people.lines)
    if has_sittings and not instructions.figures:
        check_sittings(table)
    units = [unit_in(label.text) or table.unit for label in labels]
    series = [_series(column.header, names, column.cells, units) for column in table.figures]
    return Layout(people, series, a_row_a_person=True, has_sittings=has_sittings)


def _with_a_column_a_person(table: Table, instructions: Instructions) -> Layout:
    headers = [column.header for column in table.figures]
    check_people(headers, instructions, each_once=True)

    people = People()
    bankers = table.bankers
    names = [_WHOEVER_BANKS if bankers and it.says_bank else people.add(it) for it in headers]
    units = [unit_in(header.text) or table.unit for header in headers]
    rows = zip(table.labels.cells, *(column.cells for column in table.figures), strict=True)
    series = [_series(label, names, cells, units) for label, *cells in rows]
    if bankers:
        have_columns = set(names) - {"", _WHOEVER_BANKS}
        deals = zip(series, bankers.cells, strict=True)
        series = [_with_banker(deal, banker, people, have_columns) for deal, banker in deals]
    if len(people.lines) < 2:
        raise headers[0].line.refusal("layout")
    return Layout(people, series, a_row_a_person=False, has_bankers=bool(bankers))


def _series(
    label: Cell, names: Sequence[str], cells: Sequence[Cell], units: Sequence[str]
) -> RawSeries:
    own_unit = unit_in(label.text)
    entries = [
        Entry(name, cell, own_unit or unit)
        for name, cell, unit in zip(names, cells, units, strict=True)
        if cell.text
    ]
    return RawSeries(label, entries)


def _with_banker(
    deal: RawSeries, banker: Cell, people: People, have_columns: set[str]
) -> RawSeries:
    """Give a deal's banker the figure under `Bank`. A banker with no figure takes the rest."""
    if meaning_of(deal.label.text):  # as a total or a start has, which nobody banks
        return RawSeries(deal.label, [it for it in deal.entries if it.name != _WHOEVER_BANKS])
    have_figures = {entry.name for entry in deal.entries}
    bank_has_a_figure = _WHOEVER_BANKS in have_figures

    if banker not in people:
        rest = sum(entry.cell.amount for entry in deal.entries if entry.name)
        takes_the_rest = rest != 0 and is_a_name(banker.text)
        if not bank_has_a_figure and not takes_the_rest:
            return deal
        # It could be someone who has a column, by an initial, a short name or a slip.
        shares_a_word = words_in(banker.text) & words_in(" ".join(have_columns))
        is_an_initial = len(banker.text) <= 2
        leaves_a_cell_empty = not have_figures >= have_columns
        is_a_second_stranger = not bank_has_a_figure and len(people.lines) > len(have_columns)
        if shares_a_word or is_an_initial or leaves_a_cell_empty or is_a_second_stranger:
            raise banker.line.refusal("banker", given=banker.shown)

    name = people.add(banker)
    entries = [it._replace(name=name) if it.name == _WHOEVER_BANKS else it for it in deal.entries]
    if entries and not bank_has_a_figure and name not in have_figures:
        entries.append(Entry(name, Cell(banker.line, "bank"), ""))
    return RawSeries(deal.label, entries)

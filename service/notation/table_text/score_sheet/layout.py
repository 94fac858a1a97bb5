"""Whose each figure is, in a sheet that has a row a person and in one with a column a person."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from service.notation.table_text.score_sheet.asked import Asked
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.labels import is_a_name, meaning_of, without_unit
from service.notation.table_text.score_sheet.people import People, check_people, check_sittings
from service.notation.table_text.score_sheet.table import Table
from service.notation.table_text.words import words_in

_WHOEVER_BANKS: Final = "\0"  # no cell holds this, so it is nobody's name


class Entry(NamedTuple):
    name: str  # empty for the total across a deal
    cell: Cell
    unit: str  # where a header or a label gives it


class Series(NamedTuple):
    """One figure for each person: a row, or a column where the sheet has a row a person."""

    label: Cell
    entries: list[Entry]


class Layout(NamedTuple):
    people: People
    series: list[Series]
    a_row_a_person: bool
    has_sittings: bool = False  # someone has several rows
    has_bankers: bool = False


def layout_of(table: Table, asked: Asked) -> Layout:
    for column in table.figures:
        for label, cell in zip(table.labels.cells, column.cells, strict=True):
            owner = label if table.a_row_a_person else column.header
            if cell.text and not owner.text:
                raise cell.line.refusal("nobodys", given=cell.text)
    if table.a_row_a_person:
        return _a_row_a_person(table, asked)
    return _a_column_a_person(table, asked)


def _a_row_a_person(table: Table, asked: Asked) -> Layout:
    labels, people = table.labels.cells, People()
    firsts: dict[str, Cell] = {}
    for label in labels:
        firsts.setdefault(label.text, label)
    if table.labels.meaning != "nickname":  # which may be any word
        check_people([*firsts.values()], asked)
    name_of = {text: people.name_of(label) for text, label in firsts.items()}
    names = [name_of[label.text] for label in labels]
    has_sittings = len([*filter(None, names)]) > len(people.lines)
    if has_sittings and not asked.figures:
        check_sittings(table)
    units = [without_unit(label.text)[1] or table.unit for label in labels]
    series = [_series(column.header, names, column.cells, units) for column in table.figures]
    return Layout(people, series, a_row_a_person=True, has_sittings=has_sittings)


def _a_column_a_person(table: Table, asked: Asked) -> Layout:
    headers, people = [column.header for column in table.figures], People()
    bankers = table.bankers
    check_people(headers, asked, each_once=True)
    names = [_WHOEVER_BANKS if bankers and it.says_bank else people.name_of(it) for it in headers]
    units = [without_unit(header.text)[1] or table.unit for header in headers]
    rows = zip(table.labels.cells, *(column.cells for column in table.figures), strict=True)
    series = [_series(label, names, cells, units) for label, *cells in rows]
    if bankers:
        with_columns = {*names} - {"", _WHOEVER_BANKS}
        deals = zip(series, bankers.cells, strict=True)
        series = [_with_banker(deal, banker, people, with_columns) for deal, banker in deals]
    if len(people.lines) < 2:
        raise headers[0].line.refusal("layout")
    return Layout(people, series, a_row_a_person=False, has_bankers=bool(bankers))


def _series(
    label: Cell, names: Sequence[str], cells: Sequence[Cell], units: Sequence[str]
) -> Series:
    own_unit = without_unit(label.text)[1]
    entries = zip(names, cells, units, strict=True)
    return Series(
        label, [Entry(name, it, own_unit or unit) for name, it, unit in entries if it.text]
    )


def _with_banker(deal: Series, banker: Cell, people: People, with_columns: set[str]) -> Series:
    """The column Bank is the banker's. Without a figure anywhere, the banker takes the rest."""
    have_figures = {entry.name for entry in deal.entries}
    if meaning_of(deal.label.text):  # as a total or a start has, which nobody banks
        return Series(deal.label, [it for it in deal.entries if it.name != _WHOEVER_BANKS])
    if banker not in people:
        gap = sum([entry.cell.amount for entry in deal.entries if entry.name])
        if _WHOEVER_BANKS not in have_figures and not (gap and is_a_name(banker.text)):
            return deal
        # It could be someone who has a column, by an initial, a short name or a slip.
        is_known = not words_in(banker.text).isdisjoint(words_in(" ".join(with_columns)))
        is_one_more = _WHOEVER_BANKS not in have_figures and len(people.lines) > len(with_columns)
        if is_known or is_one_more or len(banker.text) <= 2 or not have_figures >= with_columns:
            raise banker.line.refusal("banker", given=banker.shown)
    name = people.name_of(banker)
    entries = [it._replace(name=name) if it.name == _WHOEVER_BANKS else it for it in deal.entries]
    if entries and have_figures.isdisjoint((name, _WHOEVER_BANKS)):
        entries.append(Entry(name, Cell(banker.line, "bank"), ""))
    return Series(deal.label, entries)

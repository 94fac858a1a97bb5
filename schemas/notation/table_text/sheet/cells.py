"""Tells a score sheet from other text, and cuts it into a header and rows of cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Final, NamedTuple

from schemas.notation.amounts import Price, read_price
from schemas.notation.table_text.forms import read_line
from schemas.notation.table_text.lines import Line, Said
from schemas.notation.table_text.sheet.headers import is_a_name, is_a_subject
from schemas.notation.text import LONGEST_TEXT
from service.engine.amounts import LARGEST_SUM
from service.engine.rulings import Fault, Refusal

MOST_CELLS: Final = 100_000

_DELIMITERS: Final = "\t;|, "  # a comma comes late, as it may be a decimal mark
_PROBED: Final = 40  # rows
_BESIDE_A_SHEET: Final = {"balances", "debts", "paid", "chip_value", "through"}
_NOTHING: Final = re.compile(r"(?:[£$€]|kr)? ?:?[-–—]+:?")  # a dash for 0, or a ruled line
_NEGATIVE: Final = re.compile(r"\((.+)\)|(.*\d)-")  # as accountants write it
_A_SEAT: Final = re.compile(r"[^\W\d] ?: ?\S")


class Cell(NamedTuple):
    line: Line
    text: str

    @property
    def figure(self) -> str:
        """Its text, with any sign where `read_price` expects it."""
        if negative := _NEGATIVE.fullmatch(self.text):
            return "-" + (negative[1] or negative[2])
        return re.sub(r"^([-+−]) ", r"\1", self.text)

    @property
    def price(self) -> Price | None:
        return _price(self.figure) if self.text and len(self.text) <= LONGEST_TEXT else None


Row = list[Cell]


class Grid(NamedTuple):
    header: Row  # of empty cells, where the sheet has none
    rows: list[Row]  # each as long as the header
    titles: list[Line]
    typed: list[Said]  # the lines of table text beside it


def grid_of(rows: Sequence[Line]) -> Grid | None:
    """None, unless the first rows have the shape of a sheet with one of the delimiters."""
    for delimiter in _DELIMITERS:
        probed = [row for row in rows[:_PROBED] if delimiter in row.text]
        with suppress(Refusal):
            if not _has_the_shape(_table(probed, delimiter, []), delimiter):
                continue
            break
    else:
        return None
    if sum([row.text.count(delimiter) for row in rows]) > MOST_CELLS * (
        9 if delimiter == " " else 1
    ):
        raise Refusal(Fault("too_large", "cells", {"most": MOST_CELLS}))
    typed: list[Said] = []
    table = _table(rows, delimiter, typed)
    at = _place_of_header(table)
    first = next(place for place, row in enumerate(table) if _filled(row) > 1) if at is None else at
    width = max(map(len, table))
    if width * len(table) > 2 * MOST_CELLS:
        raise Refusal(Fault("too_large", "cells", {"most": MOST_CELLS}))
    for row in table[first:] if delimiter == " " else ():
        if len(row) != width:  # nothing shows which cell is the empty one
            raise row[0].line.refusal("ragged")
    full = [row + [Cell(row[0].line, "")] * (width - len(row)) for row in table[first:]]
    header = [Cell(full[0][0].line, "")] * width if at is None else full.pop(0)
    return Grid(header, full, [row[0].line for row in table[:first]], typed)


@lru_cache(maxsize=4096)
def _price(figure: str) -> Price | None:
    with suppress(Refusal):
        return read_price(figure, LARGEST_SUM, -LARGEST_SUM)
    return None


def _table(rows: Sequence[Line], delimiter: str, typed: list[Said]) -> list[Row]:
    table = []
    for row in _cut(rows, delimiter):
        said = _as_table_text(row, delimiter) if _filled(row) else []
        if said and {each.form for each in said} <= _BESIDE_A_SHEET:
            typed += said
        elif _filled(row) and not (said and _filled(row) > 1):
            table.append(row)
        elif said:
            table.append([Cell(row[0].line, row[0].line.text)])
    return table


def _cut(rows: Sequence[Line], delimiter: str) -> Iterator[Row]:
    texts = (row.text.strip() if delimiter == " " else row.text for row in rows)
    reader, start = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for cells in reader:
            line = Line(rows[start].number, " ".join(rows[start].text.split()))
            spanned = rows[start : reader.line_num]
            if len(spanned) > 1 and sum([row.text.count('"') for row in spanned]) % 2:
                raise line.refusal("open_quote")  # it has swallowed the rows below it
            start = reader.line_num
            tidy = (" ".join(cell.split()) for cell in cells)
            yield [Cell(line, "" if _NOTHING.fullmatch(cell) else cell) for cell in tidy]
    except csv.Error:
        raise rows[start].refusal("open_quote") from None


def _filled(row: Row) -> int:
    return sum([bool(cell.text) for cell in row])


def _as_table_text(row: Row, delimiter: str) -> list[Said]:
    """What a row such as `chip 10p` says. A comma or a space may have cut it in two."""
    first, *rest = (cell for cell in row if cell.text)
    tabular = rest and all(cell.price for cell in rest) and (len(rest) > 1 or delimiter not in ", ")
    if first.price or tabular:
        return []
    with suppress(Refusal):
        said = read_line(first.line if rest else first.line._replace(text=first.text))
        return [] if said[-1].form in ("title", "player", "heading", "totals") else said
    return []


def _has_the_shape(table: list[Row], delimiter: str) -> bool:
    """A row of figures must stand under a header, or be a name and its figures."""
    wide = [row for row in table if _filled(row) > 1]
    with_figures = [row for row in wide if any(cell.price for cell in row)]
    if not with_figures or any(_A_SEAT.search(row[0].text) for row in with_figures[:2]):
        return False
    if (at := _place_of_header(wide)) is None:
        texts = [cell.text for cell in wide[0] if cell.text and not cell.price]
        return delimiter != " " and len(texts) == 1 and is_a_name(texts[0])
    header, below = wide[at], [*islice((row for row in with_figures if row is not wide[at]), 1)]
    if delimiter != " " or not below:
        return bool(below)
    figures = sum([bool(cell.price) for cell in below[0]])
    only_figures = figures == len(below[0])
    return (
        len(header) == len(below[0]) and figures > 1 and (only_figures or _opens_a_header(header))
    )


def _place_of_header(table: list[Row]) -> int | None:
    """The fullest row above the figures. It may number its deals, as in `Name, 1, 2`."""
    places = []
    for place, row in enumerate(table):
        has_figures = any(cell.price for cell in row)
        if _filled(row) > 1 and (not has_figures or _opens_a_header(row)):
            places.append(place)
        if _filled(row) > 1 and has_figures:
            break
    return max(places, key=lambda place: _filled(table[place]), default=None)


def _opens_a_header(row: Row) -> bool:
    texts = [cell.text for cell in row if cell.text and not cell.price]
    numbers = [cell.text for cell in row if cell.price]
    return any(map(is_a_subject, texts)) or (not row[0].text and numbers[:2] == ["1", "2"])

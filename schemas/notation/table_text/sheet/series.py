"""A sheet's figures, one series at a time: a figure for each person."""

import re
from collections.abc import Sequence, Set
from typing import NamedTuple

from schemas.notation.amounts import CurrencyCheck
from schemas.notation.table_text.lines import Line
from schemas.notation.table_text.sheet.cells import Cell
from schemas.notation.table_text.sheet.headers import meaning_of
from schemas.notation.table_text.totals import amount_on, wrong_total
from service.engine.basics.amounts import Amount
from service.engine.basics.rulings import Refusal

Nets = list[Amount]


class Series(NamedTuple):
    """A row, or a column where the sheet has a row a person."""

    line: Line
    labels: list[str]
    cells: list[Cell]
    unit: str = ""  # where a header or a column gives it


class Figures(NamedTuple):
    """A series as amounts, without any total across it."""

    line: Line
    label: str
    meaning: str  # as `meaning_of` gives it
    numbers: list[int]  # those in its labels, as of a deal or a date
    cells: list[Cell]
    amounts: Nets

    @property
    def is_a_column(self) -> bool:
        return self.cells[0].line != self.cells[-1].line


def figures_of(series: Series, totals_at: Set[int], currencies: CurrencyCheck) -> Figures:
    """`totals_at` are the places in it that hold its total, and are nobody's."""
    read = [(cell, _amount(cell, series.unit, currencies)) for cell in series.cells]
    own = [each for place, each in enumerate(read) if place not in totals_at]
    amounts = [amount for _, amount in own]
    total = sum(amounts)
    for cell, said in (read[place] for place in sorted(totals_at)):
        if cell.text and said != total:
            raise wrong_total(cell.line, cell.text, said - total, total, currencies.unit)
    labels = [*filter(None, series.labels)]
    meanings = [meaning for meaning in map(meaning_of, labels) if meaning]
    meaning = "total" if "total" in meanings else next(iter(meanings), "")
    numbers = [int(each) for each in re.findall(r"\d{1,9}", " ".join(labels))]
    cells = [cell for cell, _ in own]
    return Figures(series.line, next(iter(labels), ""), meaning, numbers, cells, amounts)


def added(figures: Sequence[Figures]) -> Nets:
    return [*map(sum, zip(*(each.amounts for each in figures), strict=True))]


def less(last: Nets, first: Nets) -> Nets:
    return [end - start for end, start in zip(last, first, strict=True)]


def _amount(cell: Cell, unit: str, currencies: CurrencyCheck) -> Amount:
    if not cell.text:
        return 0
    price = cell.price or amount_on(cell.line, cell.figure or cell.text)
    if unit and not price.unit:
        price = amount_on(cell.line, f"{cell.figure.removesuffix(',-')} {unit}")
    try:
        currencies.add(price, cell.text)
    except Refusal as refusal:
        raise Refusal(cell.line.quoted_in(refusal.faults[0])) from None
    return price.amount

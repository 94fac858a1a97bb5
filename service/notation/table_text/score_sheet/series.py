"""A sheet's figures as amounts, and what the label of each series says that they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.rulings import Refusal
from service.notation.amounts import CurrencyCheck
from service.notation.table_text.score_sheet.asked import Asked, Unclear
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.labels import (
    OF_ONE_PERSON,
    meaning_of,
    out_of_turn,
    unlike_the_rest,
)
from service.notation.table_text.score_sheet.layout import Entry, Layout, Series
from service.notation.table_text.totals import amount_on, wrong_total
from service.notation.table_text.words import RUNNING, words_in

Nets = Counter[str]

_FEW: Final = 3  # columns, of which any one may be the result
_KNOWN: Final = (*OF_ONE_PERSON, "total_in", "total")


class Figures(NamedTuple):
    label: Cell
    meaning: str  # a known word's, or else `deal`
    amounts: Nets
    cells: dict[str, Cell]
    has_a_minus: bool = False  # as written, and so not in what a banker is left with


def figures_of(layout: Layout, asked: Asked, currencies: CurrencyCheck) -> list[Figures]:
    """The series that have any figures. Unless the sender explains them, their labels must."""
    meanings = [meaning_of(series.label.text) for series in layout.series]
    # `Total in` is the buy-in where it stands alone, and otherwise the sum of the buy-ins.
    instead = {"total_in": "total" if "bought_in" in meanings else "bought_in"}
    meanings = [instead.get(it, it) if it in _KNOWN else "deal" for it in meanings]
    if not asked.figures:
        deals = [
            it for it, meaning in zip(layout.series, meanings, strict=True) if meaning == "deal"
        ]
        _check_labels(deals, layout, asked)
    labelled = zip(layout.series, meanings, strict=True)
    sheet = [_figures(series, meaning, asked, currencies) for series, meaning in labelled]
    return [each for each in sheet if each.amounts]


def _check_labels(deals: Sequence[Series], layout: Layout, asked: Asked) -> None:
    played = [deal.label for deal in deals if deal.entries]
    odd = [played[at] for at in sorted(unlike_the_rest([label.text for label in played]))]
    strays = out_of_turn([deal.label.text for deal in deals], asked.ignore)
    odd = odd or [deals[at].label for at in sorted(strays)]
    if layout.a_row_a_person and len(layout.series) > 1:
        odd = odd or [label for label in played if not label.text]
    # Among labels such as the names of places, an average is still the odd one out.
    odd = [label for label in odd if RUNNING & words_in(label.text)] or odd
    if odd:
        names = [*dict.fromkeys([label.shown for label in odd])]
        kept_in_turn = names if layout.a_row_a_person and len(names) <= _FEW else ()
        all_but_one = [[it for it in names if it != kept] for kept in kept_in_turn]
        raise Unclear(odd[0], "label", [names, *filter(None, all_but_one)])


def _figures(series: Series, meaning: str, asked: Asked, currencies: CurrencyCheck) -> Figures:
    amounts: Nets = Counter()
    totals: list[tuple[Cell, Amount]] = []
    banker = next((it for it in series.entries if it.cell.says_bank), None)
    for entry in series.entries:
        amount = 0 if entry is banker else _amount(entry, currencies)
        if not entry.name:
            totals.append((entry.cell, amount))
        elif asked.figures == "running":  # a person's later row then replaces the earlier
            amounts[entry.name] = amount
        else:
            amounts[entry.name] += amount
    as_written = amounts.total()
    if banker:
        amounts[banker.name] -= as_written
    for cell, said in totals:
        if said not in (as_written, amounts.total()):
            raise wrong_total(cell.line, cell.text, said - as_written, as_written, currencies.unit)
    cells = {entry.name: entry.cell for entry in series.entries if entry.name}
    has_a_minus = any(entry.cell.amount < 0 for entry in series.entries)
    return Figures(series.label, meaning, amounts, cells, has_a_minus)


def _amount(entry: Entry, currencies: CurrencyCheck) -> Amount:
    _, cell, unit = entry
    price = cell.price or amount_on(cell.line, cell.figure or cell.text)
    if unit and not price.unit:
        price = amount_on(cell.line, f"{cell.figure.removesuffix(',-')} {unit}")
    try:
        currencies.add(price, cell.text)
    except Refusal as refusal:
        raise Refusal(cell.line.quoted_in(refusal.faults[0])) from None
    return price.amount


def added(some: Iterable[Figures]) -> Nets:
    nets: Nets = Counter()
    for each in some:
        nets.update(each.amounts)
    return nets


def less(last: Nets, first: Nets) -> Nets:
    nets = last.copy()
    nets.subtract(first)  # as the operator would drop the losses
    return nets

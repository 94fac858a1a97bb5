"""Reads a score sheet's figures as amounts, and finds what their labels say that they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.rulings import Refusal
from service.notation.amounts import CurrencyCheck
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.instructions import Instructions, Unclear
from service.notation.table_text.score_sheet.labels import (
    OF_ONE_PERSON,
    meaning_of,
    out_of_turn,
    unlike_the_rest,
)
from service.notation.table_text.score_sheet.layout import Entry, Layout, RawSeries
from service.notation.table_text.totals import read_amount_on, wrong_total
from service.notation.table_text.words import RUNNING, words_in

Nets = Counter[str]  # an amount for each name

_FEW_COLUMNS: Final = 3  # so few that each may be offered as the only result


class Series(NamedTuple):
    """An amount for each person, such as those of one deal, or everyone's buy-in."""

    label: Cell
    meaning: str  # `total`, one of OF_ONE_PERSON, or else `deal`
    amounts: Nets
    entries: list[Entry]

    @property
    def has_a_minus(self) -> bool:
        """Whether a loss is written in it. What a banker is left with does not count."""
        return any(entry.cell.amount < 0 for entry in self.entries)

    @property
    def cells(self) -> dict[str, Cell]:
        return {entry.name: entry.cell for entry in self.entries if entry.name}


def read_series(
    layout: Layout, instructions: Instructions, currencies: CurrencyCheck
) -> list[Series]:
    """Read each series that has figures. Unless the sender explains them, their labels must."""
    with_meanings = list(zip(layout.series, _meanings_of(layout.series), strict=True))
    if not instructions.figures:
        deals = [raw for raw, meaning in with_meanings if meaning == "deal"]
        _check_labels(deals, layout, instructions)
    all_series = []
    for raw, meaning in with_meanings:
        if amounts := _read_amounts(raw, instructions, currencies):
            all_series.append(Series(raw.label, meaning, amounts, raw.entries))
    return all_series


def added(some_series: Iterable[Series]) -> Nets:
    """Add up each person's amounts."""
    nets: Nets = Counter()
    for series in some_series:
        for name, amount in series.amounts.items():
            nets[name] += amount
    return nets


def less(last: Nets, first: Nets) -> Nets:
    """Subtract each person's `first` from their `last`."""
    nets = last.copy()
    nets.subtract(first)  # as the operator would drop the losses
    return nets


def _meanings_of(all_raw: Sequence[RawSeries]) -> list[str]:
    of_labels = [meaning_of(raw.label.text) for raw in all_raw]
    # `Total in` is the buy-in where it stands alone, and otherwise the sum of the buy-ins.
    known = {"total_in": "total" if "bought_in" in of_labels else "bought_in"}
    known |= {meaning: meaning for meaning in (*OF_ONE_PERSON, "total")}
    return [known.get(meaning, "deal") for meaning in of_labels]


def _check_labels(deals: Sequence[RawSeries], layout: Layout, instructions: Instructions) -> None:
    """Raise `Unclear` if some label may be no deal's, and offer to leave out the odd ones."""
    odd = _odd_labels(deals, layout, instructions)
    if not odd:
        return
    # Among labels such as the names of places, an average is still the odd one out.
    odd = [label for label in odd if RUNNING & words_in(label.text)] or odd
    texts = list(dict.fromkeys(label.shown for label in odd))
    ignorable = [texts]
    if layout.a_row_a_person and 1 < len(texts) <= _FEW_COLUMNS:
        for kept in texts:
            ignorable.append([text for text in texts if text != kept])
    raise Unclear(odd[0], "label", ignorable)


def _odd_labels(
    deals: Sequence[RawSeries], layout: Layout, instructions: Instructions
) -> list[Cell]:
    played = [deal.label for deal in deals if deal.entries]
    if places := unlike_the_rest([label.text for label in played]):
        return [played[place] for place in places]
    if places := out_of_turn([deal.label.text for deal in deals], instructions.ignore):
        return [deals[place].label for place in places]
    if layout.a_row_a_person and len(layout.series) > 1:
        return [label for label in played if not label.text]
    return []


def _read_amounts(raw: RawSeries, instructions: Instructions, currencies: CurrencyCheck) -> Nets:
    """Read each person's amount in a series, give a banker the rest, and check any total."""
    amounts: Nets = Counter()
    totals: list[tuple[Cell, Amount]] = []
    banker = None
    for entry in raw.entries:
        if not banker and entry.cell.says_bank:
            banker = entry
            amount = 0
        else:
            amount = _read_amount(entry, currencies)
        if not entry.name:
            totals.append((entry.cell, amount))
        elif instructions.figures == "running":  # a person's later row then replaces the earlier
            amounts[entry.name] = amount
        else:
            amounts[entry.name] = amounts.get(entry.name, 0) + amount

    as_written = amounts.total()
    if banker:
        amounts[banker.name] -= as_written
    for cell, stated in totals:
        if stated not in (as_written, amounts.total()):
            raise wrong_total(cell.line, cell.text, stated, as_written, currencies.unit)
    return amounts


def _read_amount(entry: Entry, currencies: CurrencyCheck) -> Amount:
    cell = entry.cell
    typed = cell.typed or read_amount_on(cell.line, cell.figure or cell.text)  # which refuses it
    if entry.unit and not typed.unit:
        typed = read_amount_on(cell.line, f"{cell.figure.removesuffix(',-')} {entry.unit}")
    try:
        currencies.add(typed, cell.text)
    except Refusal as refusal:
        raise Refusal(cell.line.quoted_in(refusal.faults[0])) from None
    return typed.amount

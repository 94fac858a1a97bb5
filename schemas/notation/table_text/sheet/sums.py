"""What a sheet comes to, once it is known who its people are. Its own sums are its proof."""

import re
from collections.abc import Sequence, Set
from operator import add
from typing import NamedTuple

from schemas.notation.amounts import Purse
from schemas.notation.table_text.lines import Line
from schemas.notation.table_text.sheet.cells import Cell
from schemas.notation.table_text.sheet.headers import meaning_of
from schemas.notation.table_text.totals import price_on, wrong_total
from service.engine.amounts import Amount
from service.engine.rulings import Fault, Refusal

Nets = list[Amount]


class Series(NamedTuple):
    """A figure for each person: a row, or a column where the sheet has a row a person."""

    line: Line
    labels: list[str]
    cells: list[Cell]
    unit: str = ""  # where a header or a column gives it

    @property
    def meaning(self) -> str:
        return next(filter(None, map(meaning_of, self.labels)), "")

    @property
    def label(self) -> str:
        return next(filter(None, self.labels), "")


class Sums(NamedTuple):
    layout: str  # deals, chips, nets or buy_ins
    nets: Nets
    used: int  # how many of the series
    unused: Sequence[Series]
    purse: Purse


class _Figures(NamedTuple):
    series: Series
    meaning: str
    cells: list[Cell]  # those of the people
    amounts: Nets


def sums_of(sheet: Sequence[Series], totals_at: Set[int]) -> Sums:
    """`totals_at` are the places in each series that hold its total, and are nobody's."""
    purse = Purse()
    read = [_figures(series, totals_at, purse) for series in sheet]
    totals = [each for each in read if each.meaning in ("total", "net")]
    parts = [each for each in read if each.meaning not in ("total", "net")]
    nets = [each for each in totals if each.meaning == "net"]
    ins, outs = ([it for it in parts if it.meaning == way] for way in ("bought_in", "cashed_out"))
    unused: list[_Figures] = []
    if len(parts) > 1 and not any(sum(each.amounts) for each in parts):
        layout, used, result = "deals", parts, _added(parts)
        _refuse_unlabelled_total(parts)
    elif nets or len(parts) < 2:
        layout, used = "nets", (nets or parts or totals)[-1:]
        result, unused = used[0].amounts, [each for each in parts if each is not used[0]]
    elif ins and outs:
        layout, used = "buy_ins", ins + outs
        result = _less(_added(outs), _added(ins))
        unused = [each for each in parts if each.meaning not in ("bought_in", "cashed_out")]
    else:
        _refuse_unequal_counts(parts, purse.unit)
        layout, used, result = "chips", parts, _less(parts[-1].amounts, parts[0].amounts)
    _check_totals(read, result, purse.unit)
    if excess := sum(result):
        facts = {"excess": excess, "amount": abs(excess)}
        case = "gains" if excess > 0 else "losses"
        raise Refusal(Fault("unbalanced", case, facts, ("balances",), unit=purse.unit))
    return Sums(layout, result, len(used), [each.series for each in unused], purse)


def _figures(series: Series, totals_at: Set[int], purse: Purse) -> _Figures:
    read = [(cell, _amount(cell, series.unit, purse)) for cell in series.cells]
    own = [each for place, each in enumerate(read) if place not in totals_at]
    amounts = [amount for _, amount in own]
    total = sum(amounts)
    for cell, said in (read[place] for place in sorted(totals_at)):
        if cell.text and said != total:
            raise wrong_total(cell.line, cell.text, said - total, total, purse.unit)
    return _Figures(series, series.meaning, [cell for cell, _ in own], amounts)


def _amount(cell: Cell, unit: str, purse: Purse) -> Amount:
    if not cell.text:
        return 0
    price = cell.price or price_on(cell.line, cell.figure or cell.text)
    if unit and not price.unit:
        price = price_on(cell.line, f"{cell.figure.removesuffix(',-')} {unit}")
    try:
        purse.add(price, cell.text)
    except Refusal as refusal:
        raise Refusal(cell.line.quoted_in(refusal.faults[0])) from None
    return price.amount


def _added(figures: Sequence[_Figures]) -> Nets:
    return [*map(sum, zip(*(each.amounts for each in figures), strict=True))]


def _less(last: Nets, first: Nets) -> Nets:
    return [end - start for end, start in zip(last, first, strict=True)]


def _refuse_unlabelled_total(deals: Sequence[_Figures]) -> None:
    """A label with a figure in it, such as a number or a date, shows that it is one more deal."""
    *above, (last, _, _, amounts) = deals
    numbered = any(re.search(r"\d", label) for label in last.labels)
    if len(above) > 1 and not numbered and any(amounts) and amounts == _added(above):
        raise last.cells[0].line.refusal("total", "second_reading")


def _refuse_unequal_counts(parts: Sequence[_Figures], unit: str) -> None:
    """Chips only change hands. With a loss in it, the sheet is one of deals that must sum to 0."""
    counts = all(amount >= 0 for each in parts for amount in each.amounts)
    due = sum(parts[0].amounts) if counts else 0
    for series, _, _, amounts in parts:
        if excess := sum(amounts) - due:
            facts = {"excess": excess, "amount": abs(excess), "given": series.label}
            across = len({cell.line for cell in series.cells}) > 1
            case = f"{'chips' if due else 'deal'}_{'column' if across else 'row'}"
            if across and not series.label:
                case = "gains" if excess > 0 else "losses"
            fault = Fault("unbalanced", case, facts, ("balances",), unit=unit)
            raise Refusal(series.line.quoted_in(fault))


def _check_totals(read: list[_Figures], result: Nets, unit: str) -> None:
    """Each is the result, or the sum of what stands before it, in all or since the last total."""
    so_far = at_the_last = [0] * len(result)
    for each in read:
        if each.meaning not in ("total", "net"):
            so_far = [*map(add, so_far, each.amounts)]
            continue
        if each.amounts not in (result, so_far, _less(so_far, at_the_last)):
            for cell, said, amount in zip(each.cells, each.amounts, result, strict=True):
                if said != amount:
                    raise wrong_total(cell.line, cell.text, said - amount, amount, unit)
        at_the_last = so_far

"""What a sheet comes to, once it is known who its people are. Its own sums are its proof."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from schemas.notation.amounts import CurrencyCheck
from schemas.notation.table_text.sheet.checks import (
    RESULTS,
    check_counts,
    check_deals,
    check_totals,
    check_units,
    unbalanced,
)
from schemas.notation.table_text.sheet.series import Figures, Nets, Series, added, figures_of, less
from service.engine.basics.rulings import Refusal


class Sums(NamedTuple):
    layout: str  # deals, nets, buy_ins, wins or chips
    nets: Nets
    used: int  # how many of the series
    unused: list[str]  # the labels of the others
    currencies: CurrencyCheck


def sums_of(series: Sequence[Series], totals_at: Set[int]) -> Sums:
    currencies = CurrencyCheck()
    sheet = _with_meanings_settled([figures_of(each, totals_at, currencies) for each in series])
    layout, used, nets = _reading(sheet, currencies.unit)
    if layout in ("deals", "nets"):  # in the others, equal sums show that the unit is one
        check_units(sheet)
    check_totals(sheet, nets, currencies.unit)
    if excess := sum(nets):
        raise Refusal(unbalanced(excess, currencies.unit))
    counted = {*map(id, used)}
    unused = [it.label for it in sheet if id(it) not in counted and it.meaning not in RESULTS]
    return Sums(layout, nets, len(used), unused, currencies)


def _with_meanings_settled(sheet: list[Figures]) -> list[Figures]:
    """`Total in` is the buy-in where it stands alone, and otherwise the sum of the buy-ins."""
    meaning = "total" if _of(sheet, "bought_in") else "bought_in"
    return [it._replace(meaning=meaning) if it.meaning == "total_in" else it for it in sheet]


def _reading(sheet: list[Figures], unit: str) -> tuple[str, list[Figures], Nets]:
    parts = [each for each in sheet if each.meaning not in RESULTS]
    ins, outs, won, lost = (_of(sheet, it) for it in ("bought_in", "cashed_out", "won", "lost"))
    if len(parts) > 1 and not (lost or any(sum(each.amounts) for each in parts)):
        check_deals(sheet)
        return "deals", parts, added(parts)
    if nets := _of(sheet, "net")[-1:]:
        return "nets", nets, nets[0].amounts
    if ins and outs:
        return "buy_ins", ins + outs, less(added(outs), added(ins))
    if won and lost and (min(added(lost)) >= 0 or max(added(lost)) <= 0):
        return "wins", won + lost, less(added(won), [*map(abs, added(lost))])
    if lost:  # and nothing shows whether a minus there is a loss or a gain
        raise lost[0].line.refusal("sign", "second_reading", given=lost[0].label)
    if len(parts) < 2:
        return "nets", (only := (parts or sheet)[-1:]), only[0].amounts
    check_counts(parts, unit)
    return "chips", parts, less(parts[-1].amounts, parts[0].amounts)


def _of(sheet: list[Figures], meaning: str) -> list[Figures]:
    return [each for each in sheet if each.meaning == meaning]

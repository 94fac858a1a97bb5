"""Works out what a score sheet comes to. Its words decide how, and its sums only check that.

`figures` is what the sender says that the figures are, as in `Instructions`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.rulings import Fault, Refusal
from service.notation.table_text.dates import order_of
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.instructions import Unclear
from service.notation.table_text.score_sheet.layout import Layout
from service.notation.table_text.score_sheet.series import Nets, Series, added, less
from service.notation.table_text.totals import wrong_total


class Result(NamedTuple):
    """Everyone's net, and the series from which it was worked out."""

    kind: str  # deals, nets, buy_ins, wins, chips, running or owed
    counted: list[Series]
    nets: Nets

    @property
    def labels(self) -> list[str]:
        return [series.label.shown for series in self.counted]

    def leaves_out_of(self, all_series: Iterable[Series]) -> list[Series]:
        counted = {id(series.label) for series in self.counted}  # two labels may well be equal
        return [series for series in all_series if id(series.label) not in counted]


def result_of(all_series: list[Series], layout: Layout, figures: str, unit: str) -> Result:
    """Work out everyone's net, and check it against all else that the sheet says."""
    all_series = _with_balances_brought_forward(all_series, figures)
    results = list(_results(all_series, figures))
    result = results[0] if results else _result_of_lone_series(all_series, layout, figures, unit)
    _check_agreement(result, results[1:], all_series)
    if result.kind == "deals":
        _check_deals(result.counted, layout, figures, unit)
    _check_totals(all_series, result, layout, unit)
    if excess := result.nets.total():
        raise Refusal(_unbalanced(excess, unit))

    if figures == "owed" and result.kind in ("deals", "nets"):
        return Result("owed", result.counted, less(Counter(), result.nets))
    if figures == "owed" or (figures == "chips" and result.kind not in ("chips", "buy_ins")):
        raise Refusal(Fault("invalid_value", "figures", {"given": figures}, ("figures",)))
    return result


def _that_mean(all_series: Sequence[Series], *meanings: str) -> list[Series]:
    return [series for series in all_series if series.meaning in meanings]


def _with_balances_brought_forward(all_series: list[Series], figures: str) -> list[Series]:
    """Count a start with a loss in it as a deal, since no count of chips is negative."""
    if not _that_mean(all_series, "deal"):
        return all_series
    marked = []
    for series in all_series:
        if series.meaning == "bought_in" and series.has_a_minus:
            if not figures:  # the deals may or may not include it
                raise Unclear(series.label, "label")
            series = series._replace(meaning="deal")
        marked.append(series)
    return marked


def _results(all_series: list[Series], figures: str) -> Iterator[Result]:
    """Work out the result in each way that the sheet gives it."""
    deals = _that_mean(all_series, "deal")
    starts = _that_mean(all_series, "bought_in", "rebuy")
    ends = _that_mean(all_series, "cashed_out")
    if deals and _are_counts(deals, starts, figures):
        if not figures and any(cell.says_bank for deal in deals for cell in deal.cells.values()):
            raise Unclear(starts[0].label, "label")  # a banker would have a count too
        yield _result_of_counts(all_series, figures)
    else:
        if deals:
            yield Result("deals", deals, added(deals))
        if starts and ends:
            yield Result("buy_ins", starts + ends, less(added(ends), added(starts)))

    won = _that_mean(all_series, "won")
    lost = _that_mean(all_series, "lost")
    if won and lost:
        losses = added(lost)
        have_one_sign = min(losses.values()) >= 0 or max(losses.values()) <= 0
        if have_one_sign:
            sizes = Counter({name: abs(amount) for name, amount in losses.items()})
            yield Result("wins", won + lost, less(added(won), sizes))

    for net in _that_mean(all_series, "net"):
        yield Result("nets", [net], net.amounts)


def _are_counts(deals: list[Series], starts: list[Series], figures: str) -> bool:
    """Whether the figures of the deals are counts so far, of which only the last one matters."""
    if figures:
        return figures in ("running", "chips")
    if not starts:
        return False
    starts_at_nothing = not any(added(starts).values())
    has_losses = any(deal.has_a_minus for deal in deals)  # as no count of chips can
    return starts_at_nothing or not has_losses


def _result_of_counts(all_series: list[Series], figures: str) -> Result:
    """Take the last count less the start. Someone who has left keeps the last figure written."""
    deals = _that_mean(all_series, "deal")
    ends = _that_mean(all_series, "cashed_out")
    starts = [] if figures == "running" else _that_mean(all_series, "bought_in", "rebuy")
    if figures == "chips" and not starts and len(deals + ends) > 1:
        starts = deals[:1]
    if ends:
        last = added(ends)
    elif _runs_forwards(all_series):
        last = Counter({name: count for deal in deals for name, count in deal.amounts.items()})
    else:
        raise deals[0].label.line.refusal("order", "second_reading")
    first = added(starts)
    kind = "chips" if any(first.values()) else "running"
    return Result(kind, starts + (ends or deals[-1:]), less(last, first))


def _runs_forwards(all_series: Sequence[Series]) -> bool:
    """Whether the start comes first, and the labels of the deals mostly rise."""
    meanings = [series.meaning for series in _that_mean(all_series, "deal", "bought_in")]
    if ("deal", "bought_in") in pairwise(meanings):
        return False
    orders = [order_of(deal.label.text) for deal in _that_mean(all_series, "deal")]
    steps = list(pairwise(orders))
    steps_back = [later for earlier, later in steps if later and later < earlier]
    return 2 * len(steps_back) <= len(steps)


def _result_of_lone_series(
    all_series: list[Series], layout: Layout, figures: str, unit: str
) -> Result:
    """Read a sheet that has only a total, or only one half of a pair such as won and lost."""
    totals = _that_mean(all_series, "total")
    after_the_start = [series for series in all_series if series.meaning != "bought_in"]
    last = (totals or after_the_start or all_series)[-1]
    if figures and (figures == "chips" or not totals):
        as_a_deal = [it._replace(meaning="deal") if it is last else it for it in all_series]
        return next(_results(as_a_deal, figures))

    is_clear = last.meaning == "won" or (totals and (figures or not layout.has_sittings))
    excess = last.amounts.total()
    if is_clear and not excess:
        return Result("nets", [last], last.amounts)
    otherwise = None
    if last.meaning == "cashed_out" and not last.has_a_minus:
        otherwise = _no_start(last.label)
    elif excess:
        otherwise = Refusal(_unbalanced(excess, unit))
    raise Unclear(last.label, "label", otherwise=otherwise)


def _check_agreement(result: Result, others: list[Result], all_series: list[Series]) -> None:
    """Raise `Unclear` if another result, or a series with losses that none counts, differs."""
    left_over = result.leaves_out_of(all_series)
    for other in others:
        if other.nets != result.nets or other.labels == result.labels:
            raise Unclear(other.counted[0].label, "disagrees", [result.labels, other.labels])
        left_over = other.leaves_out_of(left_over)
    for series in left_over:
        may_be_nets = series.meaning not in ("deal", "total") and series.has_a_minus
        if may_be_nets and series.amounts != result.nets:
            raise Unclear(series.label, "disagrees", [[series.label.shown], result.labels])


def _check_deals(deals: list[Series], layout: Layout, figures: str, unit: str) -> None:
    """Check that each deal comes to 0, and that the last is no total without its label."""
    for deal in deals:
        if deal.amounts.total():
            raise _why_unbalanced(deal, deals, layout, unit)
    *earlier, last = deals
    is_unexplained = not figures and not last.label.text
    could_be_a_sum = len(earlier) > 1 and any(last.amounts.values())
    if is_unexplained and could_be_a_sum and last.amounts == added(earlier):
        raise Unclear(last.label, "total")


def _why_unbalanced(
    deal: Series, deals: list[Series], layout: Layout, unit: str
) -> Refusal | Unclear:
    """Refuse a deal that does not come to 0, by its likely cause where the other deals show one."""
    label = deal.label
    excess = deal.amounts.total()
    case = "deal_row"
    if layout.a_row_a_person:
        case = "deal_column" if label.text else ""
    refusal = Refusal(label.line.quoted_in(_unbalanced(excess, unit, case, given=label.text)))
    if len(deals) == 1:
        return refusal

    sums = [each.amounts.total() for each in deals]
    may_count_chips = len(set(sums)) == 1 and not any(each.has_a_minus for each in deals)
    if may_count_chips:
        return Unclear(label, "start", otherwise=_no_start(label))
    for name, amount in deal.amounts.items():
        # Someone whose figures are just what each deal is out by may be a cost, such as Beer.
        if amount == excess and [each.amounts[name] for each in deals] == sums:
            return Unclear(label._replace(text=name), "cost", [[name]], otherwise=refusal)
    return refusal


def _check_totals(all_series: list[Series], result: Result, layout: Layout, unit: str) -> None:
    """Check each total. It may be of the result, the buy-ins, both, or the deals above it."""
    if not _that_mean(all_series, "total"):
        return
    bought = added(_that_mean(all_series, "bought_in", "rebuy"))
    held = result.nets.copy()
    held.update(bought)
    so_far: Nets = Counter()
    since_last_total: Nets = Counter()
    for series in all_series:
        if series.meaning == "deal" and result.kind == "deals":
            so_far.update(series.amounts)
            since_last_total.update(series.amounts)
        elif series.meaning == "total":
            allowed = (result.nets, bought, held, so_far, since_last_total)
            if not any(_states(series, nets) for nets in allowed):
                raise _why_wrong(series, result, layout, unit)
            since_last_total.clear()


def _states(total: Series, nets: Nets) -> bool:
    """Whether each figure of a total is that person's in `nets`."""
    return bool(nets) and all(nets[name] == amount for name, amount in total.amounts.items())


def _why_wrong(total: Series, result: Result, layout: Layout, unit: str) -> Refusal | Unclear:
    """Refuse a total at its first wrong figure, or as unclear where the sheet may explain it."""
    name = next(name for name, amount in total.amounts.items() if amount != result.nets[name])
    cell = total.cells[name]
    refusal = wrong_total(cell.line, cell.text, total.amounts[name], result.nets[name], unit)
    if layout.has_bankers:  # a spreadsheet's sum lacks what the banker's cell leaves out
        return Unclear(total.label, "disagrees", [[total.label.text]], refusal)
    if total.amounts == result.counted[-1].amounts:  # as under running totals
        return Unclear(total.label, "disagrees", otherwise=refusal)
    return refusal


def _unbalanced(excess: Amount, unit: str, case: str = "", **facts: object) -> Fault:
    case = case or ("gains" if excess > 0 else "losses")
    facts |= {"excess": excess, "amount": abs(excess)}
    return Fault("unbalanced", case, facts, ("balances",), unit=unit)


def _no_start(label: Cell) -> Refusal:
    return label.line.refusal("start", "missing_field", fields=["bought_in"])

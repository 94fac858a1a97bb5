"""What a sheet comes to. Its words decide how it is worked out, and its sums only check that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.rulings import Fault, Refusal
from service.notation.table_text.dates import order_of
from service.notation.table_text.score_sheet.asked import Unclear
from service.notation.table_text.score_sheet.layout import Layout
from service.notation.table_text.score_sheet.series import Figures, Nets, added, less
from service.notation.table_text.totals import wrong_total


class Result(NamedTuple):
    kind: str  # deals, nets, buy_ins, wins, chips, running or owed
    counted: list[Figures]
    nets: Nets

    @property
    def labels(self) -> list[str]:
        return [each.label.shown for each in self.counted]


def result_of(sheet: list[Figures], layout: Layout, figures: str, unit: str) -> Result:
    """Where a sheet gives it in several ways, as by deals and by a net, they must agree."""
    sheet = [*_with_balances_brought_forward(sheet, figures)]
    result, *others = [*_results(sheet, figures)] or [_by_lone_words(sheet, layout, figures, unit)]
    for other in others:
        if other.nets != result.nets or other.labels == result.labels:
            raise Unclear(other.counted[0].label, "disagrees", [result.labels, other.labels])
    used = {id(each.label) for each_result in (result, *others) for each in each_result.counted}
    for each in sheet:
        is_left_over = id(each.label) not in used and each.meaning not in ("deal", "total")
        if is_left_over and each.has_a_minus and each.amounts != result.nets:
            raise Unclear(each.label, "disagrees", [[each.label.shown], result.labels])
    if result.kind == "deals":
        _check_deals(result.counted, layout, figures, unit)
    _check_totals(sheet, result, layout, unit)
    if excess := result.nets.total():
        raise Refusal(_unbalanced(excess, unit))
    if figures == "owed" and result.kind in ("deals", "nets"):
        return Result("owed", result.counted, less(Counter(), result.nets))
    if figures == "owed" or (figures == "chips" and result.kind not in ("chips", "buy_ins")):
        raise Refusal(Fault("invalid_value", "figures", {"given": figures}, ("figures",)))
    return result


def _of(sheet: Sequence[Figures], *meanings: str) -> list[Figures]:
    return [each for each in sheet if each.meaning in meanings]


def _with_balances_brought_forward(sheet: list[Figures], figures: str) -> Iterator[Figures]:
    """A start with a loss in it is no count of chips. The deals may or may not include it."""
    has_deals = bool(_of(sheet, "deal"))
    for each in sheet:
        is_brought_forward = has_deals and each.meaning == "bought_in" and each.has_a_minus
        if is_brought_forward and not figures:
            raise Unclear(each.label, "label")
        yield each._replace(meaning="deal") if is_brought_forward else each


def _results(sheet: list[Figures], figures: str) -> Iterator[Result]:
    deals, won, lost = _of(sheet, "deal"), _of(sheet, "won"), _of(sheet, "lost")
    starts, ends = _of(sheet, "bought_in", "rebuy"), _of(sheet, "cashed_out")
    if deals and _are_counts(deals, starts, figures):
        if not figures and any(cell.says_bank for it in deals for cell in it.cells.values()):
            raise Unclear(starts[0].label, "label")  # a banker would have a count too
        yield _by_counts(sheet, figures)
    else:
        if deals:
            yield Result("deals", deals, added(deals))
        if starts and ends:
            yield Result("buy_ins", starts + ends, less(added(ends), added(starts)))
    losses = added(lost)
    if won and lost and (min(losses.values()) >= 0 or max(losses.values()) <= 0):
        sizes = Counter({name: abs(amount) for name, amount in losses.items()})
        yield Result("wins", won + lost, less(added(won), sizes))
    for net in _of(sheet, "net"):
        yield Result("nets", [net], net.amounts)


def _are_counts(deals: list[Figures], starts: list[Figures], figures: str) -> bool:
    """They are after a start, unless that is of chips and they have losses, as no count can."""
    if figures or not starts:
        return figures in ("running", "chips")
    return not any(added(starts).values()) or not any(deal.has_a_minus for deal in deals)


def _by_counts(sheet: list[Figures], figures: str) -> Result:
    """The last count less the start. Someone who has left keeps the last figure written."""
    deals, ends = _of(sheet, "deal"), _of(sheet, "cashed_out")
    starts = [] if figures == "running" else _of(sheet, "bought_in", "rebuy")
    if figures == "chips" and not starts and len(deals + ends) > 1:
        starts = deals[:1]
    if not ends and not _run_forwards(_of(sheet, "deal", "bought_in")):
        raise deals[0].label.line.refusal("order", "second_reading")
    last = added(ends)
    for deal in [] if ends else deals:
        dict.update(last, deal.amounts)  # which replaces, where a counter would add
    kind = "chips" if any(added(starts).values()) else "running"
    return Result(kind, starts + (ends or deals[-1:]), less(last, added(starts)))


def _run_forwards(counts: Sequence[Figures]) -> bool:
    if any((it.meaning, later.meaning) == ("deal", "bought_in") for it, later in pairwise(counts)):
        return False
    steps = [*pairwise(order_of(each.label.text) for each in _of(counts, "deal"))]
    return 2 * sum([bool(later) and later < earlier for earlier, later in steps]) <= len(steps)


def _by_lone_words(sheet: list[Figures], layout: Layout, figures: str, unit: str) -> Result:
    """For a sheet that has only a total, or only one word of a pair such as won and lost."""
    totals = _of(sheet, "total")
    after_the_start = [each for each in sheet if each.meaning != "bought_in"]
    last = (totals or after_the_start or sheet)[-1]
    if figures and (figures == "chips" or not totals):
        as_a_deal = [it._replace(meaning="deal") if it is last else it for it in sheet]
        return next(_results(as_a_deal, figures))
    is_clear = last.meaning == "won" or (totals and (figures or not layout.has_sittings))
    excess = last.amounts.total()
    if is_clear and not excess:
        return Result("nets", [last], last.amounts)
    otherwise = Refusal(_unbalanced(excess, unit)) if excess else None
    if last.meaning == "cashed_out" and not last.has_a_minus:
        otherwise = last.label.line.refusal("start", "missing_field")
    raise Unclear(last.label, "label", otherwise=otherwise)


def _check_deals(deals: list[Figures], layout: Layout, figures: str, unit: str) -> None:
    sums = [deal.amounts.total() for deal in deals]
    *earlier, last = deals
    if not any(sums):
        is_their_sum = len(earlier) > 1 and any(last.amounts.values())
        if is_their_sum and not (figures or last.label.text) and last.amounts == added(earlier):
            raise Unclear(last.label, "total")
        return
    deal, excess = next(each for each in zip(deals, sums, strict=True) if each[1])
    case = "deal_row" if not layout.a_row_a_person else "deal_column" if deal.label.text else ""
    fault = _unbalanced(excess, unit, case, given=deal.label.text)
    refusal = Refusal(deal.label.line.quoted_in(fault))
    if earlier and len({*sums}) == 1 and not any(each.has_a_minus for each in deals):
        no_start = deal.label.line.refusal("start", "missing_field")
        raise Unclear(deal.label, "start", otherwise=no_start)
    for name, amount in deal.amounts.items() if earlier else ():
        # Someone whose figures are just what each deal is out by may be a cost, such as Beer.
        if amount == excess and [each.amounts[name] for each in deals] == sums:
            cell = deal.label._replace(text=name)
            raise Unclear(cell, "cost", [[name]], otherwise=refusal)
    raise refusal


def _check_totals(sheet: list[Figures], result: Result, layout: Layout, unit: str) -> None:
    """Each is the result, the buy-ins, the two together, or the deals so far or since the last."""
    bought = added(_of(sheet, "bought_in", "rebuy"))
    so_far: Nets = Counter()
    since: Nets = Counter()
    held = result.nets.copy()
    held.update(bought)
    allowed = (result.nets, bought, held, so_far, since)
    for each in sheet:
        if each.meaning == "deal" and result.kind == "deals":
            so_far.update(each.amounts)
            since.update(each.amounts)
        if each.meaning != "total":
            continue
        said = each.amounts.items()
        if not any(nets and all(nets[name] == it for name, it in said) for nets in allowed):
            name, amount = next(pair for pair in said if pair[1] != result.nets[pair[0]])
            cell, due = each.cells[name], result.nets[name]
            refusal = wrong_total(cell.line, cell.text, amount - due, due, unit)
            if layout.has_bankers:  # a spreadsheet's sum lacks what the banker's cell leaves out
                raise Unclear(each.label, "disagrees", [[each.label.text]], refusal)
            if each.amounts == result.counted[-1].amounts:  # as under running totals
                raise Unclear(each.label, "disagrees", otherwise=refusal)
            raise refusal
        since.clear()


def _unbalanced(excess: Amount, unit: str, case: str = "", **facts: object) -> Fault:
    case = case or ("gains" if excess > 0 else "losses")
    facts |= {"excess": excess, "amount": abs(excess)}
    return Fault("unbalanced", case, facts, ("balances",), unit=unit)

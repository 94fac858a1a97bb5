"""Refuses a sheet whose sums do not hold, or that its sums alone do not make clear."""

from collections.abc import Sequence
from itertools import pairwise
from operator import add
from typing import Final

from schemas.notation.table_text.sheet.series import Figures, Nets, added, less
from schemas.notation.table_text.totals import wrong_total
from service.engine.basics.amounts import Amount
from service.engine.basics.rulings import Fault, Refusal

RESULTS: Final = ("total", "net")


def check_totals(sheet: Sequence[Figures], result: Nets, unit: str) -> None:
    """Each is the result, the buy-ins, or all before it or since the last total."""
    so_far = at_the_last = [0] * len(result)
    bought = added([each for each in sheet if each.meaning == "bought_in"])
    for each in sheet:
        if each.meaning not in RESULTS:
            so_far = [*map(add, so_far, each.amounts)]
            continue
        if each.amounts not in (result, bought, so_far, less(so_far, at_the_last)):
            for cell, said, amount in zip(each.cells, each.amounts, result, strict=True):
                if said != amount:
                    raise wrong_total(cell.line, cell.text, said - amount, amount, unit)
        at_the_last = so_far


def check_deals(sheet: Sequence[Figures]) -> None:
    """A total, an average and what is left to pay also come to 0. A number shows a true deal."""
    deals = [each for each in sheet if each.meaning not in RESULTS]
    numbered, whole = any(each.numbers for each in deals), added(deals)
    so_far, count, closed = [0] * len(whole), 0, False
    for each in sheet:
        if each.meaning in RESULTS:
            closed = count > 0
            continue
        if not each.numbers and any(each.amounts):
            of_those_before = count > 1 and each.amounts == so_far
            of_the_rest = not count and len(deals) > 2 and each.amounts == less(whole, each.amounts)
            if (of_those_before or of_the_rest) and (numbered or each.label or each is deals[-1]):
                raise each.line.refusal("total", "second_reading")
            if each.label and (numbered or closed):
                raise each.line.refusal("deal", "second_reading", given=each.label)
        so_far, count = [*map(add, so_far, each.amounts)], count + 1


def check_counts(counts: Sequence[Figures], unit: str) -> None:
    """Chips only change hands. With a loss in it, the sheet is one of deals that must sum to 0."""
    of_chips = all(amount >= 0 for each in counts for amount in each.amounts)
    due = sum(counts[0].amounts) if of_chips else 0
    for each in counts:
        if excess := sum(each.amounts) - due:
            case = f"{'chips' if due else 'deal'}_{'column' if each.is_a_column else 'row'}"
            case = case if each.label or not each.is_a_column else ""
            raise Refusal(each.line.quoted_in(unbalanced(excess, unit, case, given=each.label)))
    if not _run_forwards(counts):
        raise counts[0].line.refusal("order", "second_reading")


def check_units(sheet: Sequence[Figures]) -> None:
    """A column of bare figures beside one of money may well count chips."""
    columns = [each for each in sheet if each.is_a_column and not each.numbers]
    kinds = [
        {bool(it.price.unit) for it in each.cells if it.price and it.price.amount}
        for each in columns
    ]
    if {True} in kinds and {False} in kinds:
        bare = columns[kinds.index({False})]
        raise bare.line.refusal("units", "second_reading", given=bare.label)


def unbalanced(excess: Amount, unit: str, case: str = "", **facts: object) -> Fault:
    case = case or ("gains" if excess > 0 else "losses")
    facts |= {"excess": excess, "amount": abs(excess)}
    return Fault("unbalanced", case, facts, ("balances",), unit=unit)


def _run_forwards(counts: Sequence[Figures]) -> bool:
    """Any two columns that mirror each other have equal sums, and so do the pots that were won."""
    first, *between, last = counts
    if any(each.meaning in ("bought_in", "cashed_out") for each in counts):
        misplaced = any(each.meaning == "bought_in" for each in (*between, last))
        return not misplaced and all(each.meaning != "cashed_out" for each in (first, *between))
    falling = all(
        later.numbers and later.numbers < earlier.numbers for earlier, later in pairwise(counts)
    )
    only_words = not between and all(each.label and not each.numbers for each in counts)
    return not (falling or only_words) and sum(map(bool, first.amounts)) > 1

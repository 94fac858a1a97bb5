"""Reads a score sheet as the balances that it stands for, with notes that show how it was read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.notes import Note
from service.engine.basics.rulings import Fault, Refusal
from service.notation.amounts import CurrencyCheck
from service.notation.names import identity
from service.notation.table_text.blocks import only
from service.notation.table_text.lines import Line, Statement
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.grid import Grid, grid_of
from service.notation.table_text.score_sheet.instructions import Instructions, Unclear
from service.notation.table_text.score_sheet.layout import layout_of
from service.notation.table_text.score_sheet.offers import refusal_with_offers
from service.notation.table_text.score_sheet.remarks import check_titles, remarks_in
from service.notation.table_text.score_sheet.results import Result, result_of
from service.notation.table_text.score_sheet.series import Nets, Series, read_series
from service.notation.table_text.score_sheet.table import Table, table_of
from service.notation.table_text.totals import read_amount_on
from service.notation.table_text.words import words_in


class ScoreSheet(NamedTuple):
    balances: list[Statement]  # one for each person
    beside: list[Statement]  # the table text above and below it
    notes: list[Note]
    nets: Nets
    unit: str


def read_score_sheet(lines: Sequence[Line], instructions: Instructions) -> ScoreSheet | None:
    """Read lines as a score sheet, or give None if they are not laid out as one."""
    grid = grid_of(lines)
    if not grid:
        return None
    try:
        return _read_grid(grid, instructions)
    except Unclear as unclear:
        raise refusal_with_offers(unclear, instructions, partial(_try_reading, grid)) from None


def _read_grid(grid: Grid, instructions: Instructions) -> ScoreSheet:
    table = table_of(grid, instructions)
    layout = layout_of(table, instructions)
    people = layout.people.lines
    words_of_names = words_in(" ".join(people))
    currencies = CurrencyCheck()
    all_series = read_series(layout, instructions, currencies)
    remarks = remarks_in(table, words_of_names, instructions)
    if not all_series:
        raise grid.header[0].line.refusal("layout")
    buy_in = only("first_buy_in", grid.beside)
    if buy_in:
        all_series.insert(0, _everyones_start(buy_in, all_series, people, currencies))

    result = result_of(all_series, layout, instructions.figures, currencies.unit)
    adds_up = layout.has_sittings or (result.kind == "deals" and len(result.counted) > 1)
    check_titles(table, words_of_names, instructions, adds_up=adds_up)
    nets = Counter({name: result.nets[name] for name in people})
    beside = [statement for statement in grid.beside if statement is not buy_in]
    _refuse_result_said_again(beside, nets)

    balances = [
        Statement(line, "balances", {"name": name, "net": _written(nets[name], currencies)})
        for name, line in people.items()
    ]
    notes = [
        _note_on_counted(table, result, people),
        *_notes_on_left_out(table, all_series, result, instructions),
        *_notes_on_passed_over(table, remarks),
    ]
    return ScoreSheet(balances, beside, notes, nets, currencies.unit)


def _try_reading(grid: Grid, instructions: Instructions) -> tuple[Nets, str]:
    """Find the nets and their unit under instructions that a refusal might offer."""
    if instructions.figures == "chips" and any(it.amount < 0 for row in grid.rows for it in row):
        raise Refusal(Fault("invalid_value", "figures"))  # nobody holds less than no chips
    score_sheet = _read_grid(grid, instructions)
    return score_sheet.nets, score_sheet.unit


def _everyones_start(
    buy_in: Statement, all_series: list[Series], people: Iterable[str], currencies: CurrencyCheck
) -> Series:
    """Make a series of `everyone in 100`. It is not counted if the sheet has its own buy-ins."""
    line = buy_in.line
    typed = read_amount_on(line, buy_in.fields["first_buy_in"])
    currencies.add(typed, line.text, paid=False)
    has_own_buy_ins = any(series.meaning == "bought_in" for series in all_series)
    amounts = Counter(dict.fromkeys(people, typed.amount))
    return Series(Cell(line, line.text), "label" if has_own_buy_ins else "bought_in", amounts, [])


def _refuse_result_said_again(beside: Sequence[Statement], nets: Nets) -> None:
    """Refuse `Bo owes Anna 5` if that is just what the sheet comes to, as it may be a summary."""
    result = Counter({identity(name): net for name, net in nets.items()})
    balances = [it for it in beside if it.topic == "balances" and "net" in it.fields]
    debts = [it for it in beside if it.topic == "debts"]
    for statements in (balances, debts):
        stated = _nets_stated_in(statements)
        if any(stated.values()) and stated == result:
            raise statements[0].line.refusal("result", "second_reading")


def _nets_stated_in(statements: Sequence[Statement]) -> Nets:
    nets: Nets = Counter()
    for statement in statements:
        fields = statement.fields
        if statement.topic == "debts":
            debt = read_amount_on(statement.line, fields["amount"]).amount
            nets[identity(fields["payee"])] += debt
            nets[identity(fields["payer"])] -= debt
        else:
            nets[identity(fields["name"])] += read_amount_on(statement.line, fields["net"]).amount
    return nets


def _written(amount: Amount, currencies: CurrencyCheck) -> str:
    """Write an amount in the sheet's own money, so that the lines beside it are held to that."""
    if currencies.hundredths:
        return f"{amount} {'p' if currencies.unit == 'GBP' else 'øre'}"
    return f"{Decimal(amount).scaleb(-2)} {currencies.unit}".rstrip()


def _note_on_counted(table: Table, result: Result, people: Iterable[str]) -> Note:
    labels = [series.label.text for series in result.counted if series.label.text]
    facts = {"people": list(people), "count": len(result.counted), "fields": labels}
    is_one_column = result.kind == "deals" and table.a_row_a_person and len(result.counted) == 1
    return Note("sheet_read", "nets" if is_one_column else result.kind, facts)


def _notes_on_left_out(
    table: Table, all_series: list[Series], result: Result, instructions: Instructions
) -> list[Note]:
    left_out = list(instructions.ignore)
    for column in table.others:
        if column.meaning in ("label", "description") and column.texts:
            left_out.append(column.header.text)
    for series in result.leaves_out_of(all_series):
        if series.meaning != "total":
            left_out.append(series.label.text)
    labels = [label for label in dict.fromkeys(left_out) if label]
    return [Note("sheet_read", "labels", {"fields": labels})] if labels else []


def _notes_on_passed_over(table: Table, remarks: list[str]) -> list[Note]:
    above = [title for title in table.titles if table.is_above(title)]
    below = table.titles[len(above) :]
    passed_over = remarks + [title.text for title in below]
    notes = [Note("sheet_read", "remarks", {"fields": passed_over})] if passed_over else []
    return notes + [title.line.quoted_in(Note("title_skipped")) for title in above]

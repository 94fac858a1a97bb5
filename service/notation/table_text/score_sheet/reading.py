"""A score sheet as the tally that it stands for, with notes that show how it was read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.notes import Note
from service.engine.basics.rulings import Fault, Refusal
from service.notation.amounts import CurrencyCheck
from service.notation.names import identity
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.sayings import only
from service.notation.table_text.score_sheet.asked import Asked, Unclear
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.grid import Grid, grid_of
from service.notation.table_text.score_sheet.layout import layout_of
from service.notation.table_text.score_sheet.offers import with_offers
from service.notation.table_text.score_sheet.remarks import check_titles, remarks_in
from service.notation.table_text.score_sheet.results import Result, result_of
from service.notation.table_text.score_sheet.series import Figures, Nets, figures_of
from service.notation.table_text.score_sheet.table import Table, table_of
from service.notation.table_text.totals import amount_on
from service.notation.table_text.words import words_in


class Sheet(NamedTuple):
    tally: list[Said]
    typed: list[Said]  # the lines of table text beside it
    notes: list[Note]
    nets: Nets
    unit: str


def read_sheet(lines: Sequence[Line], asked: Asked) -> Sheet | None:
    """None if the text is no sheet."""
    if not (grid := grid_of(lines)):
        return None
    try:
        return _read(grid, asked)
    except Unclear as unclear:
        raise with_offers(unclear, asked, lambda way: _offered(grid, way)) from None


def _offered(grid: Grid, way: Asked) -> tuple[Nets, str]:
    if way.figures == "chips" and any(cell.amount < 0 for row in grid.rows for cell in row):
        raise Refusal(Fault("invalid_value", "figures"))  # nobody holds less than no chips
    sheet = _read(grid, way)
    return sheet.nets, sheet.unit


def _read(grid: Grid, asked: Asked) -> Sheet:
    table, currencies = table_of(grid, asked), CurrencyCheck()
    layout = layout_of(table, asked)
    people = layout.people.lines
    names = words_in(" ".join(people))
    sheet = figures_of(layout, asked, currencies)
    remarks = remarks_in(table, names, asked)
    if not sheet:
        raise grid.header[0].line.refusal("layout")
    everyones = only("first_buy_in", grid.typed)
    if everyones:
        sheet.insert(0, _everyones_start(everyones, sheet, people, currencies))
    result = result_of(sheet, layout, asked.figures, currencies.unit)
    adds_up = layout.has_sittings or (result.kind == "deals" and len(result.counted) > 1)
    check_titles(table, names, asked, adds_up=adds_up)
    nets = Counter({name: result.nets[name] for name in people})
    typed = [said for said in grid.typed if said is not everyones]
    _refuse_result_said_again(typed, nets)
    tally = [
        Said(line, "balances", {"name": name, "net": _written(nets[name], currencies)})
        for name, line in people.items()
    ]
    notes = _working(table, sheet, result._replace(nets=nets), remarks, asked)
    return Sheet(tally, typed, notes, nets, currencies.unit)


def _working(
    table: Table, sheet: list[Figures], result: Result, remarks: list[str], asked: Asked
) -> list[Note]:
    """How the sheet is read, what it counts, and what it passes over."""
    counted = [each.label.text for each in result.counted if each.label.text]
    facts = {"people": [*result.nets], "count": len(result.counted), "fields": counted}
    one_column = result.kind == "deals" and table.a_row_a_person and len(result.counted) == 1
    notes = [Note("sheet_read", "nets" if one_column else result.kind, facts)]
    used = {id(each.label) for each in result.counted}
    unused = [
        it.header.text for it in table.others if it.meaning in ("label", "description") and it.texts
    ]
    unused += [it.label.text for it in sheet if id(it.label) not in used and it.meaning != "total"]
    if left_out := [*dict.fromkeys(filter(None, (*asked.ignore, *unused)))]:
        notes.append(Note("sheet_read", "labels", {"fields": left_out}))
    above = [*filter(table.is_above, table.titles)]
    if passed_over := [*remarks, *(title.text for title in table.titles[len(above) :])]:
        notes.append(Note("sheet_read", "remarks", {"fields": passed_over}))
    return notes + [title.line.quoted_in(Note("title_skipped")) for title in above]


def _everyones_start(
    said: Said, sheet: list[Figures], people: Iterable[str], currencies: CurrencyCheck
) -> Figures:
    """Beside a sheet that has its own buy-ins, `everyone in 100` only repeats them."""
    price = amount_on(said.line, said.fields["first_buy_in"])
    currencies.add(price, said.line.text, paid=False)
    meaning = "label" if any(each.meaning == "bought_in" for each in sheet) else "bought_in"
    amounts = Counter(dict.fromkeys(people, price.amount))
    return Figures(Cell(said.line, said.line.text), meaning, amounts, {})


def _refuse_result_said_again(typed: Sequence[Said], nets: Nets) -> None:
    """Below a sheet, `Bo owes Anna 5` may be what it comes to, and no further debt."""
    for form, signs in (("balances", {"name": 1}), ("debts", {"payee": 1, "payer": -1})):
        sayings = [it for it in typed if it.form == form and it.fields.keys() & {"net", "amount"}]
        told: Nets = Counter()
        for line, _, fields, *_ in sayings:
            amount = amount_on(line, fields.get("net") or fields["amount"]).amount
            for side, sign in signs.items():
                told[identity(fields[side])] += sign * amount
        if any(told.values()) and told == Counter({identity(it): nets[it] for it in nets}):
            raise sayings[0].line.refusal("result", "second_reading")


def _written(amount: Amount, currencies: CurrencyCheck) -> str:
    """In the sheet's own money, so that the lines beside it are held to that."""
    if currencies.hundredths:
        return f"{amount} {'p' if currencies.unit == 'GBP' else 'øre'}"
    return f"{Decimal(amount).scaleb(-2)} {currencies.unit}".rstrip()

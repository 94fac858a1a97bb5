"""Applies what an evening's text says of its whole tally: totals, and everyone's first buy-in."""

from collections import Counter

from service.engine.basics.amounts import LARGEST_SUM, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.notation.amounts import TypedAmount, read_amount
from service.notation.names import on_any_keyboard
from service.notation.table_text.lines import Line, Statement
from service.notation.table_text.tokens import tokens_of


def with_first_buy_ins(statements: list[Statement], buy_in: Statement | None) -> list[Statement]:
    """Spell out `everyone in 100`, as a buy-in before each person's first cash-out.

    Beside such a line, a figure without a sign is a cash-out.
    """
    if not buy_in:
        return statements
    spelt_out = []
    bought_in: set[str] = set()
    for statement in map(_unsigned_as_cash_out, statements):
        cashes_out = statement.topic == "balances" and "cashed_out" in statement.fields
        if cashes_out and _person(statement) not in bought_in:
            bought_in.add(_person(statement))
            fields = {"name": statement.fields["name"], "bought_in": buy_in.fields["first_buy_in"]}
            spelt_out.append(Statement(buy_in.line, "balances", fields, statement.loose_names))
        spelt_out.append(statement)
    if not bought_in:
        raise buy_in.line.refusal("nobody_out")
    return spelt_out


def without_totals(statements: list[Statement]) -> list[Statement]:
    """Check that each total is what its person's figures come to, so far or in all, and drop it."""
    statements = _with_totals_marked(statements)
    if not any(statement.topic == "total" for statement in statements):
        return statements
    nets: Counter[str] = Counter()
    totals = []  # each with its person's net so far
    for statement in statements:
        if statement.topic == "balances":
            sign = -1 if "bought_in" in statement.fields else 1
            nets[_person(statement)] += sign * _amount(statement).amount
        elif statement.topic == "total":
            totals.append((statement, nets[_person(statement)]))

    for total, so_far in totals:
        typed = _amount(total)
        if typed.amount not in (so_far, nets[_person(total)]):
            if any(statement.topic == "banker" for statement in statements):
                raise total.line.refusal("total_of_deals")
            raise wrong_total(total.line, total.fields["net"], typed.amount, so_far, typed.unit)
    return [statement for statement in statements if statement.topic != "total"]


def wrong_total(line: Line, given: str, stated: Amount, due: Amount, unit: str) -> Refusal:
    """Refuse a total, typed as `given`, that is not what its figures come to."""
    facts = {"given": given, "amount": due, "excess": stated - due}
    return Refusal(line.quoted_in(Fault("unbalanced", "total", facts, unit=unit)))


def read_amount_on(line: Line, figure: str) -> TypedAmount:
    """Read an amount of either sign, and quote its line if it is refused."""
    try:
        return read_amount(figure, LARGEST_SUM, -LARGEST_SUM)
    except Refusal as refusal:
        raise Refusal(line.quoted_in(refusal.faults[0])) from None


def _unsigned_as_cash_out(statement: Statement) -> Statement:
    if statement.topic != "balances" or "net" not in statement.fields:
        return statement
    figure = statement.fields["net"]
    if tokens_of(figure)[0].has_sign:
        return statement
    return statement._replace(fields={"name": statement.fields["name"], "cashed_out": figure})


def _with_totals_marked(statements: list[Statement]) -> list[Statement]:
    """Make a total of each net from a line `Total` down to the next heading."""
    marked = []
    is_under_total = False
    for place, statement in enumerate(statements):
        if statement.topic == "heading":
            is_under_total = False
        elif statement.topic == "total_heading":
            is_under_total = True
            is_last = place + 1 == len(statements)
            if is_last or "net" not in statements[place + 1].fields:
                raise statement.line.refusal("total_of_deals")
        elif statement.topic == "balances" and is_under_total:
            if "net" not in statement.fields:
                raise statement.line.refusal("total_of_deals")
            statement = statement._replace(topic="total")
        marked.append(statement)
    return marked


def _person(statement: Statement) -> str:
    return on_any_keyboard(statement.fields["name"])


def _amount(statement: Statement) -> TypedAmount:
    """Read the one figure of a balance or a total."""
    figure = next(value for field, value in statement.fields.items() if field != "name")
    return read_amount_on(statement.line, figure)

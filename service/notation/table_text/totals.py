"""What an evening's text says of its tally as a whole: totals, and everyone's first buy-in."""

from collections import Counter
from collections.abc import Iterator, Sequence

from service.engine.basics.amounts import LARGEST_SUM, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.notation.amounts import TypedAmount, read_amount
from service.notation.names import on_any_keyboard
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.tokens import tokens_of


def with_first_buy_ins(sayings: Sequence[Said], everyones: Said | None) -> Iterator[Said]:
    """`everyone in 100` stands before each first cash-out. A figure without a sign is then one."""
    bought: set[str] = set()
    for said in sayings:
        if everyones and said.form == "balances" and not _is_signed(said.fields.get("net", "+0")):
            said = said._replace(
                fields={"name": said.fields["name"], "cashed_out": said.fields["net"]}
            )
        if everyones and "cashed_out" in said.fields and _who(said) not in bought:
            bought.add(_who(said))
            fields = {"name": said.fields["name"], "bought_in": everyones.fields["first_buy_in"]}
            yield Said(everyones.line, "balances", fields, said.loose_names)
        yield said
    if everyones and not bought:
        raise everyones.line.refusal("nobody_out")


def without_totals(sayings: Sequence[Said]) -> list[Said]:
    """Each total must be what its person's figures come to, so far or in all."""
    marked = [*_marked_as_totals(sayings)]
    if not any(said.form == "total" for said in marked):
        return marked
    sums: Counter[str] = Counter()
    totals = []
    for said in marked:
        if said.form == "balances":
            sums[_who(said)] += _amount(said).amount * (-1 if "bought_in" in said.fields else 1)
        elif said.form == "total":
            totals.append((said, sums[_who(said)]))
    for said, so_far in totals:
        total, unit, _ = _amount(said)
        if total not in (so_far, sums[_who(said)]):
            if any(each.form == "banker" for each in marked):
                raise said.line.refusal("total_of_deals")
            raise wrong_total(said.line, said.fields["net"], total - so_far, so_far, unit)
    return [said for said in marked if said.form != "total"]


def wrong_total(line: Line, given: str, excess: Amount, amount: Amount, unit: str) -> Refusal:
    facts = {"given": given, "amount": amount, "excess": excess}
    return Refusal(line.quoted_in(Fault("unbalanced", "total", facts, unit=unit)))


def amount_on(line: Line, figure: str) -> TypedAmount:
    try:
        return read_amount(figure, LARGEST_SUM, -LARGEST_SUM)
    except Refusal as refusal:
        raise Refusal(line.quoted_in(refusal.faults[0])) from None


def _marked_as_totals(sayings: Sequence[Said]) -> Iterator[Said]:
    """From a line `Total` to the next heading, each net is a total."""
    under_total = False
    for said, following in zip(sayings, [*sayings[1:], None], strict=False):
        if said.form in ("heading", "totals"):
            under_total = said.form == "totals"
        if said.form == "totals" and not (following and "net" in following.fields):
            raise said.line.refusal("total_of_deals")
        if under_total and said.form == "balances" and "net" not in said.fields:
            raise said.line.refusal("total_of_deals")
        yield said._replace(form="total") if under_total and said.form == "balances" else said


def _is_signed(figure: str) -> bool:
    return tokens_of(figure)[0].signed


def _who(said: Said) -> str:
    return on_any_keyboard(said.fields["name"])


def _amount(said: Said) -> TypedAmount:
    (figure,) = (value for field, value in said.fields.items() if field != "name")
    return amount_on(said.line, figure)

"""All that a text says, line by line, once its title is set aside."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from service.engine.basics.rulings import Fault, Refusal
from service.notation.names import on_any_keyboard
from service.notation.table_text.forms import read_line
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.titles import check_title
from service.notation.table_text.words import NOT_IN_A_TITLE, RUNNING, words_in

MOST_ENTRIES: Final = 1000  # in each list of an evening
SEATS: Final = ("banker", "player")
TERMS: Final = ("stake", "rules")  # which may cover several deals
TALLIES: Final = ("balances", "debts", "paid")

_LIST_OF: Final = {"banker": "deals", "total": "balances"} | {form: form for form in TALLIES}

Block = list[Said]


def blocks_in(lines: Iterable[Line]) -> tuple[list[Block], list[Line]]:
    """An empty line or a heading begins the next block. The title, if any, is given apart."""
    blocks: list[Block] = [[]]
    for said in within_limits(_sayings(lines)):
        if said.form in ("gap", "heading", "totals") and blocks[-1]:
            blocks.append([])
        if said.form != "gap":
            blocks[-1].append(said)
    titles = [blocks[0].pop(0).line] if _opens_with_a_title(blocks) else []
    only_tallies = not any(_has(block, "banker") for block in blocks)
    has_balances = any(_has(block, "balances") or _has(block, "first_buy_in") for block in blocks)
    return [_read_as(block, tally=only_tallies and has_balances) for block in blocks], titles


def only(form: str, block: Block) -> Said | None:
    found = [said for said in block if said.form == form]
    if len(found) > 1:
        raise found[1].line.refusal(f"second_{form}" if form in (*SEATS, *TERMS) else "second")
    return found[0] if found else None


def within_limits(sayings: Iterable[Said]) -> Iterator[Said]:
    """Stops at the first entry too many, so that the rest is never read."""
    counts: Counter[str] = Counter()
    for said in sayings:
        if listed := _LIST_OF.get(said.form):
            counts[listed] += 1
            if counts[listed] > MOST_ENTRIES:
                facts = {"list": listed, "most": MOST_ENTRIES}
                raise Refusal(said.line.quoted_in(Fault("too_many", "lines", facts, (listed,))))
        yield said


def _sayings(lines: Iterable[Line]) -> Iterator[Said]:
    first = True
    for line in lines:
        for said in read_line(line) if line.text else [Said(line, "gap", {})]:
            if said.form == "title" and not said.in_a_tally:
                check_title(said.line)
                if not first:
                    raise said.line.refusal("late_title")
            first &= said.form == "gap"
            yield said


def _has(block: Block, form: str) -> bool:
    return any(said.form == form for said in block)


def _opens_with_a_title(blocks: list[Block]) -> bool:
    everything = [said for block in blocks for said in block]
    if len(everything) < 2:
        return False
    first, *rest = everything
    if first.form == "totals":
        if NOT_IN_A_TITLE & words_in(first.line.text):
            raise first.line.unreadable()
        return first.line != rest[0].line and _is_the_only_tally(rest)
    if first.form == "player" and first.line.text.endswith(":"):
        if any(said.form in SEATS and not said.in_a_tally for said in blocks[0][1:]):
            raise first.line.refusal("", "line_skipped")
    elif first.form != "title":
        return False
    try:
        check_title(first.line)
    except Refusal:
        if first.in_a_tally and any(said.form in ("balances", "first_buy_in") for said in rest):
            return False
        raise
    if RUNNING & words_in(first.line.text) and not _is_the_only_tally(rest):
        raise first.line.unreadable()
    return True


def _is_the_only_tally(sayings: list[Said]) -> bool:
    """Whether a first line such as `Saturday totals` has nothing else to be the total of."""
    names = [on_any_keyboard(said.fields["name"]) for said in sayings if "net" in said.fields]
    return len({*names}) == len(names) and not (names and _has(sayings, "banker"))


def _read_as(block: Block, *, tally: bool) -> Block:
    """Among balances, and with no banker, `Anna: 20` is a gain without its sign."""
    if tally or (_has(block, "balances") and not _has(block, "banker")):
        block = [each for said in block for each in said.in_a_tally or [said]]
    for said in block:
        if said.form == "title":
            raise said.line.unreadable()
    return block

"""Reads all the lines of a text, and groups their statements into blocks such as deals."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Final

from service.engine.basics.rulings import Fault, Refusal
from service.notation.names import on_any_keyboard
from service.notation.table_text.lines import Line, Statement
from service.notation.table_text.statements import read_line
from service.notation.table_text.titles import check_title
from service.notation.table_text.words import NOT_IN_A_TITLE, RUNNING, words_in

MOST_ENTRIES: Final = 1000  # in each list of an evening

# Groups of topics.
SEATS: Final = ("banker", "player")
STAKE_AND_RULES: Final = ("stake", "rules")  # which may cover several deals
TALLIES: Final = ("balances", "debts", "paid")

# The list of the request that a statement adds an entry to. Each deal has one banker.
_LIST_OF: Final = {"banker": "deals", "total": "balances"} | {topic: topic for topic in TALLIES}

Block = list[Statement]


def read_blocks(lines: Iterable[Line]) -> tuple[list[Block], Line | None]:
    """Read lines as blocks of statements, and give the title apart if there is one.

    An empty line or a heading begins the next block.
    """
    blocks: list[Block] = [[]]
    for statement in within_limits(_read_lines(lines)):
        if statement.topic in ("empty_line", "heading", "total_heading") and blocks[-1]:
            blocks.append([])
        if statement.topic != "empty_line":
            blocks[-1].append(statement)
    title = blocks[0].pop(0).line if _opens_with_a_title(blocks) else None

    statements = joined(blocks)
    has_figures = _has(statements, "balances") or _has(statements, "first_buy_in")
    all_is_a_tally = has_figures and not _has(statements, "banker")
    for place, block in enumerate(blocks):
        if all_is_a_tally or (_has(block, "balances") and not _has(block, "banker")):
            blocks[place] = _as_a_tally(block)
    for statement in joined(blocks):
        if statement.topic == "title":
            raise statement.line.unreadable()
    return blocks, title


def joined(blocks: Iterable[Block]) -> list[Statement]:
    return list(chain.from_iterable(blocks))


def only(topic: str, statements: Iterable[Statement]) -> Statement | None:
    """Find the statement on a topic, and refuse a second one."""
    found = [statement for statement in statements if statement.topic == topic]
    if len(found) > 1:
        has_own_sentence = topic in SEATS or topic in STAKE_AND_RULES
        raise found[1].line.refusal(f"second_{topic}" if has_own_sentence else "second")
    return found[0] if found else None


def within_limits(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Pass statements on, and refuse the first entry too many, so that the rest is never read."""
    counts: Counter[str] = Counter()
    for statement in statements:
        if list_name := _LIST_OF.get(statement.topic):
            counts[list_name] += 1
            if counts[list_name] > MOST_ENTRIES:
                facts = {"list": list_name, "most": MOST_ENTRIES}
                fault = Fault("too_many", "lines", facts, (list_name,))
                raise Refusal(statement.line.quoted_in(fault))
        yield statement


def _read_lines(lines: Iterable[Line]) -> Iterator[Statement]:
    """Read each line in turn. Only the first statement may be a title."""
    is_first = True
    for line in lines:
        if not line.text:
            yield Statement(line, "empty_line", {})
            continue
        for statement in read_line(line):
            if statement.topic == "title" and not statement.as_balances:
                check_title(statement.line)
                if not is_first:
                    raise statement.line.refusal("late_title")
            is_first = False
            yield statement


def _has(statements: Iterable[Statement], topic: str) -> bool:
    return any(statement.topic == topic for statement in statements)


def _opens_with_a_title(blocks: list[Block]) -> bool:
    """Whether the first statement is a title to skip. One that may be more than that is refused."""
    statements = joined(blocks)
    if len(statements) < 2:
        return False
    first, *rest = statements
    line = first.line

    if first.topic == "total_heading":
        if NOT_IN_A_TITLE & words_in(line.text):
            raise line.unreadable()
        stands_alone = line != rest[0].line
        return stands_alone and _is_a_single_tally(rest)

    # `Friday:` may be a title, or a player whose hand nobody saw.
    is_a_bare_label = first.topic == "player" and line.text.endswith(":")
    if first.topic != "title" and not is_a_bare_label:
        return False
    if is_a_bare_label and any(it.topic in SEATS and not it.as_balances for it in blocks[0][1:]):
        raise line.refusal("", "line_skipped")
    try:
        check_title(line)
    except Refusal:
        if first.as_balances and (_has(rest, "balances") or _has(rest, "first_buy_in")):
            return False
        raise
    if RUNNING & words_in(line.text) and not _is_a_single_tally(rest):
        raise line.unreadable()
    return True


def _is_a_single_tally(statements: list[Statement]) -> bool:
    """Whether a first line such as `Saturday totals` has nothing else to be the total of."""
    nets = [it for it in statements if it.topic != "rules" and "net" in it.fields]
    names = [on_any_keyboard(net.fields["name"]) for net in nets]
    if names and _has(statements, "banker"):
        return False
    return len(set(names)) == len(names)


def _as_a_tally(block: Block) -> Block:
    """Read a block that has no deal, where `Anna: 20` is a gain without its sign, and no hand."""
    tally: Block = []
    for statement in block:
        tally += statement.as_balances or [statement]
    return tally

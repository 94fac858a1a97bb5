"""Turns a deal or an evening, as one jots it down, into the request that JSON would have made."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Final, NamedTuple

from schemas.notation.table_text.forms import could_be_a_seat, may_be_a_title, read_line
from schemas.notation.table_text.lines import Line, Said, lines_of
from schemas.notation.table_text.seat import BANKERS_FIELDS
from service.engine.house_rules import SETTINGS
from service.engine.notes import Note
from service.engine.rulings import AnyFault, Fault, Path, Refusal

MOST_LINES: Final = 50_000  # more than a thousand full tables need
_TALLIES: Final = ("balances", "debts", "paid")
_AMOUNT_FIELDS: Final = {"stake", "buys", "shoot", "kitty", "net", "amount"}
_AMOUNT_SETTINGS: Final = {name for name, setting in SETTINGS.items() if setting.type == "amount"}


class Entry(NamedTuple):
    line: Line
    said: Said


Block = list[Entry]


@dataclass
class TableText:
    document: dict[str, Any] = field(default_factory=dict)
    lines: dict[Path, Line] = field(default_factory=dict)  # where each part came from
    notes: list[Note] = field(default_factory=list)
    in_stakes: bool = False  # it has no amount at all, so each stake counts as 1

    def quoted_in(self, fault: AnyFault) -> AnyFault:
        for length in range(len(fault.path), 0, -1):
            if line := self.lines.get(fault.path[:length]):
                return line.quoted_in(fault)
        return fault

    def take(self, entry: Entry, path: Path) -> dict[str, Any]:
        self.lines[path] = entry.line
        return dict(entry.said.fields)


def is_table_text(text: str) -> bool:
    """Whether one of its first lines fits a form, or has a fault that only table text can have."""
    try:
        lines = (line for line in lines_of(text[:20_000]) if line.text)
        return any(map(read_line, islice(lines, 10)))
    except Refusal as refusal:
        return refusal.faults[0].case != "too_long"


def read_deal(text: str) -> TableText:
    read = TableText()
    entries = _untitled(next(_blocks(text, divided=False)))
    for line, said in entries:
        if said.form in _TALLIES:
            raise line.refusal("tally_in_deal")
    _count_in_stakes(entries, read)
    stake, rules = _only("stake", entries), _only("rules", entries)
    read.document = _deal(entries, stake, rules, read, ())
    return read


def read_evening(text: str) -> TableText:
    read = TableText({"deals": []})
    blocks = [_as_tally(_untitled(block)) for block in _blocks(text, divided=True)]
    _count_in_stakes([entry for block in blocks for entry in block], read)
    standing: dict[str, Entry] = {}
    waiting: dict[str, Entry] = {}  # for a deal to cover
    deals = read.document["deals"]
    for block in blocks:
        for entry in block:
            if entry.said.form in _TALLIES:
                listed = read.document.setdefault(entry.said.form, [])
                listed.append(read.take(entry, (entry.said.form, len(listed))))
        own = {form: only for form in ("stake", "rules") if (only := _only(form, block))}
        if not _seats(block):
            for form in own.keys() & waiting.keys():
                raise waiting[form].line.refusal("covers_no_deal")
            waiting |= own
            continue
        if not deals and "rules" in waiting:
            read.document["rules"] = read.take(waiting.pop("rules"), ("rules",))
        standing, waiting = standing | waiting, {}
        own = standing | own
        deals.append(_deal(block, own.get("stake"), own.get("rules"), read, ("deals", len(deals))))
    for line, _ in waiting.values():
        raise line.refusal("covers_no_deal")
    return read


def _blocks(text: str, divided: bool) -> Iterator[Block]:
    """Where deals are `divided`, an empty line or a heading begins the next."""
    block: Block = []
    count = 0
    for line in lines_of(text):
        sayings = (read_line(line) or [Said("title", {})]) if line.text else []
        count += len(sayings) or 1
        if count > MOST_LINES:
            raise Refusal(Fault("too_large", "lines", {"most": MOST_LINES}))
        if divided and (not sayings or (sayings[0].form == "heading" and _seats(block))):
            yield block
            block = []
        block += [Entry(line, said) for said in sayings if said.form != "heading"]
    yield block


def _untitled(block: Block) -> Block:
    """Only a first line may fit no form. A name and a colon above a tally is a title too."""
    for index, (line, said) in enumerate(block):
        if said.form == "title" and (index or not may_be_a_title(line.text)):
            raise line.refusal("line")
    if not block:
        return block
    (line, said), *rest = block
    bare = said.form == "player" and line.text.endswith(":")
    if (bare and _seats(rest)) or (said.form == "title" and could_be_a_seat(line.text)):
        raise line.refusal("", "line_skipped")
    return rest if bare or said.form == "title" else block


def _as_tally(block: Block) -> Block:
    """Among balances, and with no banker, `Anna: 20` is a gain without its sign."""
    forms = {said.form for _, said in block}
    if "balances" not in forms or "banker" in forms:
        return block
    return [
        Entry(line, Said("balances", {"name": said.fields["name"], "net": said.fields["total"]}))
        if said.form == "player" and said.fields.keys() == {"name", "total"}
        else Entry(line, said)
        for line, said in block
    ]


def _seats(block: Block) -> Block:
    return [entry for entry in block if entry.said.form in ("banker", "player")]


def _only(form: str, block: Block) -> Entry | None:
    found = [entry for entry in block if entry.said.form == form]
    if len(found) > 1:
        raise found[1].line.refusal(f"second_{form}")
    return found[0] if found else None


def _has_an_amount(said: Said) -> bool:
    amounts = _AMOUNT_SETTINGS if said.form == "rules" else _AMOUNT_FIELDS
    parts = (said.fields, *said.fields.get("hands", ()))
    return any(isinstance(part, dict) and amounts & part.keys() for part in parts)


def _count_in_stakes(entries: Block, read: TableText) -> None:
    read.in_stakes = not any(_has_an_amount(said) for _, said in entries)
    if read.in_stakes and entries:
        read.notes.append(Note("stake_assumed"))


def _deal(
    block: Block, stake: Entry | None, rules: Entry | None, read: TableText, path: Path
) -> dict[str, Any]:
    seats = _seats(block)
    banker = _only("banker", seats)
    if not banker or len(seats) == 1:
        fault = Fault("missing_field", "players_line" if banker else "bankers_line")
        raise Refusal(seats[0].line.quoted_in(fault) if seats and path else fault)
    bank = read.take(banker, (*path, "banker"))
    deal: dict[str, Any] = {"banker": bank, "players": []}
    for name in bank.keys() & BANKERS_FIELDS:
        deal[name], read.lines[*path, name] = bank.pop(name), banker.line
    if rules:
        deal["rules"] = read.take(rules, (*path, "rules"))
    at = seats.index(banker)
    for seat, entry in enumerate(seats[at + 1 :] + seats[:at]):
        player = read.take(entry, (*path, "players", seat))
        if stake and "stake" not in player:
            player |= read.take(stake, (*path, "players", seat, "stake"))
        elif "stake" not in player and not read.in_stakes:
            raise entry.line.refusal("stake", "missing_field")
        deal["players"].append({"stake": 1} | player)
    return deal

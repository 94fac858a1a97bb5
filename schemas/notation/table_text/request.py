"""Turns a deal or an evening, as one jots it down, into the request that JSON would have made."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from schemas.notation.table_text.hand import BANKERS_FIELDS, PLAYERS_FIELDS, buy_for_doubles
from schemas.notation.table_text.lines import Line, Said, lines_in, rows_of
from schemas.notation.table_text.people import check_people
from schemas.notation.table_text.sayings import SEATS, TALLIES, Block, blocks_in, within_limits
from schemas.notation.table_text.sheet.reading import read_sheet
from schemas.notation.table_text.totals import with_first_buy_ins, without_totals
from service.engine.basics.notes import Note
from service.engine.basics.rulings import AnyFault, Fault, Path, Refusal
from service.engine.rules.house_rules import SETTINGS

_TERMS: Final = ("stake", "rules")  # which may cover several deals
_OF_A_DEAL: Final = (*SEATS, *_TERMS, "kitty", "heading")
_AMOUNT_FIELDS: Final = {*PLAYERS_FIELDS, "kitty", "net", "amount", "bought_in", "cashed_out"}
_AMOUNT_SETTINGS: Final = {name for name, setting in SETTINGS.items() if setting.type == "amount"}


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

    def take(self, said: Said, path: Path) -> dict[str, Any]:
        self.lines[path] = said.line
        return dict(said.fields)

    def skip(self, titles: Sequence[Line]) -> None:
        for title in titles[:1]:
            self.notes.append(title.quoted_in(Note("title_skipped", "several" * (len(titles) > 1))))


def read_deal(text: str) -> TableText:
    read = TableText()
    blocks, titles = blocks_in(lines_in(rows_of(text)))
    read.skip(titles)
    sayings = [said for block in blocks for said in block]
    for said in sayings:
        if said.form not in _OF_A_DEAL:
            raise said.line.refusal("tally_in_deal")
    _count_in_stakes(sayings, read)
    read.document = _deal(sayings, only("stake", sayings), only("rules", sayings), read, ())
    return read


def read_evening(text: str) -> TableText:
    read, rows = TableText({"deals": []}), rows_of(text)
    if sheet := read_sheet(rows):
        blocks, titles, read.notes = [[*within_limits(sheet.sayings)]], sheet.titles, sheet.notes
    else:
        blocks, titles = blocks_in(lines_in(rows))
    read.skip(titles)
    sayings = [said for block in blocks for said in block]
    check_people(sayings)
    _count_in_stakes(sayings, read)
    _add_tallies(sayings, read)
    _add_deals(blocks, read)
    if not any(read.document.get(name) for name in ("deals", *TALLIES)):
        raise Refusal(Fault("missing_field", "lines"))
    return read


def only(form: str, block: Block) -> Said | None:
    found = [said for said in block if said.form == form]
    if len(found) > 1:
        raise found[1].line.refusal(f"second_{form}" if form in (*SEATS, *_TERMS) else "second")
    return found[0] if found else None


def _add_tallies(sayings: Block, read: TableText) -> None:
    for said in without_totals([*with_first_buy_ins(sayings, only("first_buy_in", sayings))]):
        if said.form in TALLIES:
            listed = read.document.setdefault(said.form, [])
            listed.append(read.take(said, (said.form, len(listed))))
    for said in filter(None, (only("chip_value", sayings), only("through", sayings))):
        read.document |= read.take(said, (said.form,))
    for said in sayings if "chip_value" not in read.document else ():
        if said.form == "chips":
            raise said.line.refusal("chip_value", "missing_field")


def _add_deals(blocks: list[Block], read: TableText) -> None:
    standing: dict[str, Said] = {}
    waiting: dict[str, Said] = {}  # for a deal to cover
    deals = read.document["deals"]
    for block in blocks:
        own = {form: said for form in _TERMS if (said := only(form, block))}
        if not _seats(block):
            for form in own.keys() & waiting.keys():
                raise waiting[form].line.refusal("covers_no_deal")
            if kitty := only("kitty", block):
                raise kitty.line.refusal("players_line", given=kitty.line.text)
            waiting |= own
            continue
        if not deals and "rules" in waiting:
            read.document["rules"] = read.take(waiting.pop("rules"), ("rules",))
        standing, waiting = standing | waiting, {}
        own = standing | own
        deals.append(_deal(block, own.get("stake"), own.get("rules"), read, ("deals", len(deals))))
    for said in waiting.values():
        raise said.line.refusal("covers_no_deal")


def _seats(block: Block) -> Block:
    return [said for said in block if said.form in SEATS]


def _has_an_amount(said: Said) -> bool:
    amounts = _AMOUNT_SETTINGS if said.form == "rules" else _AMOUNT_FIELDS
    parts = (said.fields, *said.fields.get("hands", ()))
    return any(
        amounts & part.keys() or any(amount for _, amount in part.get("doubles", ()))
        for part in parts
        if isinstance(part, dict)
    )


def _count_in_stakes(sayings: Block, read: TableText) -> None:
    read.in_stakes = not any(map(_has_an_amount, sayings))
    if read.in_stakes:
        read.notes.append(Note("stake_assumed"))


def _deal(
    block: Block, stake: Said | None, rules: Said | None, read: TableText, path: Path
) -> dict[str, Any]:
    seats = _seats(block)
    banker = only("banker", seats)
    if not banker or len(seats) == 1:
        fault = Fault("missing_field", "players_line" if banker else "bankers_line")
        raise Refusal(seats[0].line.quoted_in(fault) if seats and path else fault)
    bank = read.take(banker, (*path, "banker"))
    deal: dict[str, Any] = {"banker": bank, "players": []}
    for name in bank.keys() & BANKERS_FIELDS:
        deal[name], read.lines[*path, name] = bank.pop(name), banker.line
    if kitty := only("kitty", block):
        kitty.line.set_once(deal, "kitty", read.take(kitty, (*path, "kitty"))["kitty"])
    if rules:
        deal["rules"] = read.take(rules, (*path, "rules"))
    at = seats.index(banker)
    for seat, said in enumerate(seats[at + 1 :] + seats[:at]):
        player = read.take(said, (*path, "players", seat))
        if stake and "stake" not in player:
            player |= read.take(stake, (*path, "players", seat, "stake"))
        elif "stake" not in player and not read.in_stakes:
            raise said.line.refusal("stake", "missing_field")
        buy_for_doubles(player, rules, said.line)
        deal["players"].append({"stake": 1} | player)
    return deal

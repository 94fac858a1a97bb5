"""Turns a deal or an evening, as one jots it down, into the request that JSON would have made."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from service.engine.basics.notes import Note
from service.engine.basics.rulings import AnyFault, Fault, Path, Refusal
from service.engine.rules.house_rules import HOME, SETTINGS
from service.notation.table_text.blackjack import read_by_the_rules
from service.notation.table_text.hand import BANKERS_FIELDS, PLAYERS_FIELDS
from service.notation.table_text.lines import Line, Said, lines_in, rows_of
from service.notation.table_text.people import check_names, check_people
from service.notation.table_text.sayings import (
    SEATS,
    TALLIES,
    TERMS,
    Block,
    blocks_in,
    only,
    within_limits,
)
from service.notation.table_text.score_sheet.asked import Asked
from service.notation.table_text.score_sheet.reading import read_sheet
from service.notation.table_text.totals import with_first_buy_ins, without_totals

_OF_A_DEAL: Final = (*SEATS, *TERMS, "kitty", "heading")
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


def read_deal(text: str) -> TableText:
    read = TableText()
    sayings = [said for block in _typed_blocks(rows_of(text), read) for said in block]
    for said in sayings:
        if said.form not in _OF_A_DEAL:
            raise said.line.refusal("tally_in_deal")
    _count_in_stakes(sayings, read)
    terms = _terms_in(sayings)
    read.document = _deal(sayings, terms, terms.get("rules"), read, ())
    return read


def read_evening(text: str, figures: str = "", ignore: Sequence[str] = ()) -> TableText:
    """`figures` and `ignore` say what a score sheet means."""
    read, rows = TableText({"deals": []}), rows_of(text)
    if sheet := read_sheet(rows, Asked(figures, tuple(ignore))):
        check_names(sheet.typed)
        blocks, read.notes = [[*within_limits(sheet.tally + sheet.typed)]], sheet.notes
    elif figures or ignore:
        given = "figures" if figures else "ignore"
        raise Refusal(Fault("unknown_field", "no_sheet", {"given": given}, (given,)))
    else:
        blocks = _typed_blocks(rows, read)
    sayings = [said for block in blocks for said in block]
    check_people(sayings)
    _count_in_stakes(sayings, read)
    _add_tallies(sayings, read)
    _add_deals(blocks, read)
    if not any(read.document.get(name) for name in ("deals", *TALLIES)):
        raise Refusal(Fault("missing_field", "lines"))
    return read


def _typed_blocks(rows: Sequence[Line], read: TableText) -> list[Block]:
    blocks, titles = blocks_in(lines_in(rows))
    read.notes += [title.quoted_in(Note("title_skipped")) for title in titles]
    check_names([said for block in blocks for said in block])
    return blocks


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
    evenings: Said | None = None  # the rules above the first deal
    last_own: Said | None = None  # the rules inside the deal before
    deals = read.document["deals"]
    for block in blocks:
        own = _terms_in(block)
        if not _seats(block):
            for form in own.keys() & waiting.keys():
                raise waiting[form].line.refusal("covers_no_deal")
            if kitty := only("kitty", block):
                raise kitty.line.refusal("players_line", given=kitty.line.text)
            waiting |= own
            continue
        if not deals and "rules" in waiting:
            evenings = waiting.pop("rules")
            read.document["rules"] = read.take(evenings, ("rules",))
        if last_own and "rules" not in own | waiting:
            raise _one_deal_or_all(last_own, standing.get("rules", evenings))
        last_own = own.get("rules")
        standing, waiting = standing | waiting, {}
        terms = standing | own
        in_force = terms.get("rules", evenings)
        deals.append(_deal(block, terms, in_force, read, ("deals", len(deals))))
    for said in waiting.values():
        raise said.line.refusal("covers_no_deal")


def _one_deal_or_all(own: Said, before: Said | None) -> Refusal:
    """Rules inside a deal may be for that deal alone, or for the later ones too."""
    readings = [own.line.text, before.line.text if before else f"rules: {HOME.preset}"]
    return own.line.refusal("rules", "second_reading", readings=readings)


def _terms_in(block: Block) -> dict[str, Said]:
    return {form: said for form in TERMS if (said := only(form, block))}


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
    block: Block, terms: dict[str, Said], in_force: Said | None, read: TableText, path: Path
) -> dict[str, Any]:
    """`terms` are the lines that become its own fields. The rules in force may be the evening's."""
    stake, rules = terms.get("stake"), terms.get("rules")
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
        read_by_the_rules(player, in_force, said.line)
        deal["players"].append({"stake": 1} | player)
    return deal

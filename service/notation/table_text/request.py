"""Turns a deal or an evening, as one jots it down, into the request that JSON would have made."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from service.engine.basics.notes import Note
from service.engine.basics.rulings import AnyFault, Fault, Path, Refusal
from service.engine.rules.house_rules import HOME, SETTINGS
from service.notation.table_text.blackjack import read_blackjack_words
from service.notation.table_text.blocks import (
    SEATS,
    STAKE_AND_RULES,
    TALLIES,
    Block,
    joined,
    only,
    read_blocks,
    within_limits,
)
from service.notation.table_text.hand import BANKERS_FIELDS, PLAYERS_FIELDS
from service.notation.table_text.lines import Fields, Line, Statement, numbered_lines, tidy_lines
from service.notation.table_text.people import check_names, check_people
from service.notation.table_text.score_sheet.instructions import Instructions
from service.notation.table_text.score_sheet.reading import read_score_sheet
from service.notation.table_text.totals import with_first_buy_ins, without_totals

_TOPICS_OF_A_DEAL: Final = (*SEATS, *STAKE_AND_RULES, "kitty", "heading")
_AMOUNT_FIELDS: Final = {*PLAYERS_FIELDS, "kitty", "net", "amount", "bought_in", "cashed_out"}
_AMOUNT_SETTINGS: Final = {name for name, setting in SETTINGS.items() if setting.type == "amount"}

_ByTopic = dict[str, Statement]


@dataclass
class TableText:
    """The request that a text stands for, and the line that each part of it came from."""

    document: Fields = field(default_factory=dict)
    lines: dict[Path, Line] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    in_stakes: bool = False  # the text has no amount at all, so each stake counts as 1
    in_norwegian: bool = False  # by words that only its own route knows

    def quoted_in(self, fault: AnyFault) -> AnyFault:
        """Make a fault of the document quote the line that caused it."""
        for length in range(len(fault.path), 0, -1):
            if line := self.lines.get(fault.path[:length]):
                return line.quoted_in(fault)
        return fault

    def fields_for(self, path: Path, statement: Statement) -> Fields:
        """Give the fields to put at `path` in the document, and remember their line."""
        self.lines[path] = statement.line
        return statement.fields


def read_deal(text: str) -> TableText:
    """Read one deal as the request that /settle takes.

    Cards and amounts are passed on as they were typed, for the request's schema to read.

    >>> deal = read_deal("Bank Kari: 10 8; Anna: K 9, stake £5").document
    >>> deal["banker"]
    {'name': 'Kari', 'cards': '10 8'}
    >>> deal["players"]
    [{'stake': '£5', 'name': 'Anna', 'cards': 'K 9'}]
    """
    request = TableText()
    statements = joined(_read_typed_lines(numbered_lines(text), request))
    for statement in statements:
        if statement.topic not in _TOPICS_OF_A_DEAL:
            raise statement.line.refusal("tally_in_deal")
    _count_in_stakes_if_no_amount(statements, request)
    request.document = _build_deal(statements, _stake_and_rules(statements), request)
    return request


def read_evening(text: str, figures: str = "", ignore: Sequence[str] = ()) -> TableText:
    r"""Read deals, a tally or a score sheet as the request that /ledger takes.

    `figures` says what the figures of a score sheet are, and `ignore` what to leave out of it.

    >>> read_evening("Anna +5; Bo -5").document["balances"]
    [{'name': 'Anna', 'net': '+5'}, {'name': 'Bo', 'net': '-5'}]
    >>> read_evening("Deal,Anna,Bo\n1,5,-5\n2,-2,2").document["balances"]
    [{'name': 'Anna', 'net': '3.00'}, {'name': 'Bo', 'net': '-3.00'}]
    """
    request = TableText({"deals": []})
    blocks = _read_sheet_or_lines(text, Instructions(figures, tuple(ignore)), request)
    statements = joined(blocks)
    check_people(statements)
    _count_in_stakes_if_no_amount(statements, request)
    _add_tallies(statements, request)
    _add_deals(blocks, request)
    if not any(request.document.get(name) for name in ("deals", *TALLIES)):
        raise Refusal(Fault("missing_field", "lines"))
    return request


def _read_sheet_or_lines(text: str, instructions: Instructions, request: TableText) -> list[Block]:
    lines = numbered_lines(text)
    score_sheet = read_score_sheet(lines, instructions)
    if score_sheet:
        check_names(score_sheet.beside)
        request.notes += score_sheet.notes
        return [list(within_limits(score_sheet.balances + score_sheet.beside))]
    if instructions.figures or instructions.ignore:
        given = "figures" if instructions.figures else "ignore"
        raise Refusal(Fault("unknown_field", "no_sheet", {"given": given}, (given,)))
    return _read_typed_lines(lines, request)


def _read_typed_lines(lines: Sequence[Line], request: TableText) -> list[Block]:
    blocks, title = read_blocks(tidy_lines(lines))
    if title:
        request.notes.append(title.quoted_in(Note("title_skipped")))
    check_names(joined(blocks))
    return blocks


def _count_in_stakes_if_no_amount(statements: list[Statement], request: TableText) -> None:
    if not any(map(_has_an_amount, statements)):
        request.in_stakes = True
        request.notes.append(Note("stake_assumed"))


def _has_an_amount(statement: Statement) -> bool:
    if statement.topic == "rules":
        return not _AMOUNT_SETTINGS.isdisjoint(statement.fields)
    for part in (statement.fields, *statement.fields.get("hands", ())):
        doubled_for = [amount for _, amount in part.get("doubles", ())]
        if any(doubled_for) or not _AMOUNT_FIELDS.isdisjoint(part):
            return True
    return False


def _add_tallies(statements: list[Statement], request: TableText) -> None:
    """Add all that is no deal to an evening: balances, debts, repayments, chips and a holder."""
    document = request.document
    with_buy_ins = with_first_buy_ins(statements, only("first_buy_in", statements))
    for statement in without_totals(with_buy_ins):
        if statement.topic in TALLIES:
            entries = document.setdefault(statement.topic, [])
            entries.append(request.fields_for((statement.topic, len(entries)), statement))

    for topic in ("chip_value", "through"):
        if found := only(topic, statements):
            document |= request.fields_for((topic,), found)
    for statement in statements:
        if statement.topic == "chips" and "chip_value" not in document:
            raise statement.line.refusal("chip_value", "missing_field", fields=["chip_value"])


def _add_deals(blocks: list[Block], request: TableText) -> None:
    """Add each block that has seats to an evening, as a deal.

    A stake or rules inside a deal cover that deal. In a block without seats they cover all later
    deals, and rules above the first deal are those of the whole evening.
    """
    deals = request.document["deals"]
    evening_rules: Statement | None = None
    standing: _ByTopic = {}  # from blocks without seats, and in force
    waiting: _ByTopic = {}  # from blocks without seats, with no deal after them yet
    rules_in_last_deal: Statement | None = None
    for block in blocks:
        own = _stake_and_rules(block)
        if not _seats(block):
            _check_block_without_seats(block, own, waiting)
            waiting |= own
            continue
        if not deals and "rules" in waiting:
            evening_rules = waiting.pop("rules")
            request.document["rules"] = request.fields_for(("rules",), evening_rules)
        if rules_in_last_deal and "rules" not in own and "rules" not in waiting:
            raise _for_one_deal_or_all(rules_in_last_deal, standing.get("rules", evening_rules))
        rules_in_last_deal = own.get("rules")
        standing |= waiting
        waiting = {}
        path = ("deals", len(deals))
        deals.append(_build_deal(block, standing | own, request, path, evening_rules))
    if waiting:
        first = next(iter(waiting.values()))
        raise first.line.refusal("covers_no_deal")


def _check_block_without_seats(block: Block, own: _ByTopic, waiting: _ByTopic) -> None:
    """Refuse a stake or rules that are replaced before any deal, and a kitty outside a deal."""
    for topic in own:
        if topic in waiting:
            raise waiting[topic].line.refusal("covers_no_deal")
    if kitty := only("kitty", block):
        raise kitty.line.refusal("players_line", given=kitty.line.text)


def _for_one_deal_or_all(rules: Statement, rules_before: Statement | None) -> Refusal:
    """Refuse rules inside a deal that may be for that deal alone, or for the later ones too."""
    before = rules_before.line.text if rules_before else f"rules: {HOME.preset}"
    return rules.line.refusal("rules", "second_reading", readings=[rules.line.text, before])


def _stake_and_rules(block: Block) -> _ByTopic:
    found = {}
    for topic in STAKE_AND_RULES:
        if statement := only(topic, block):
            found[topic] = statement
    return found


def _seats(block: Block) -> list[Statement]:
    return [statement for statement in block if statement.topic in SEATS]


def _build_deal(
    block: Block,
    stake_and_rules: _ByTopic,
    request: TableText,
    path: Path = (),
    evening_rules: Statement | None = None,
) -> Fields:
    """Put a block together as the deal that will stand at `path` in the document."""
    seats = _seats(block)
    banker = only("banker", seats)
    if not banker or len(seats) == 1:
        case, field = ("players_line", "players") if banker else ("bankers_line", "banker")
        fault = Fault("missing_field", case, {"fields": [field]})
        if path:  # in an evening, a line must show which deal it is
            fault = seats[0].line.quoted_in(fault)
        raise Refusal(fault)

    deal: Fields = {"banker": request.fields_for((*path, "banker"), banker), "players": []}
    for name in BANKERS_FIELDS:  # typed on the banker's line, but fields of the deal
        if name in deal["banker"]:
            deal[name] = deal["banker"].pop(name)
            request.lines[*path, name] = banker.line
    if kitty := only("kitty", block):
        amount = request.fields_for((*path, "kitty"), kitty)["kitty"]
        kitty.line.set_once(deal, "kitty", amount)
    rules = stake_and_rules.get("rules")
    if rules:
        deal["rules"] = request.fields_for((*path, "rules"), rules)

    stake = stake_and_rules.get("stake")
    bankers_place = seats.index(banker)
    round_the_table = seats[bankers_place + 1 :] + seats[:bankers_place]
    for place, seat in enumerate(round_the_table):
        players_path = (*path, "players", place)
        player = request.fields_for(players_path, seat)
        if stake and "stake" not in player:
            player |= request.fields_for((*players_path, "stake"), stake)
        if "stake" not in player and not request.in_stakes:
            raise seat.line.refusal("stake", "missing_field", fields=["stake"])
        read_blackjack_words(player, rules or evening_rules, seat.line)
        deal["players"].append({"stake": 1} | player)
    return deal

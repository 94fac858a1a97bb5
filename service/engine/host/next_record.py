"""The record with which the next deal begins."""

from collections.abc import Iterator
from typing import NamedTuple

from service.engine.cover import cover
from service.engine.deal.record import Record, Sitter, cover_faults, kitty_of
from service.engine.deal.state import Deal
from service.engine.deal.view import View, view_of
from service.engine.house_rules import HouseRules
from service.engine.people import Person
from service.engine.rulings import Ruling


class Following(NamedTuple):
    record: Record | None  # None where no deal is possible
    left_out: list[Sitter]
    bank_passed: Ruling | None = None  # where that overrides the settlement


def following(deal: Deal, record: Record) -> Following:
    """Of a deal that is over."""
    view, rules = view_of(deal, None, reveal=True), deal.rules
    sitters = {
        seat.who: sitter._replace(who=Person(seat.who.name, seat.who.id), chips=seat.chips)
        for sitter, seat in zip(record.sitters, view.seats, strict=True)
    }
    tables = [*_tables(record, view, sitters)]
    for table in tables:
        seated = table._replace(players=[each for each in table.players if _plays(each, rules)])
        if seated.players and not seated.banker.leaving and not any(cover_faults(seated, rules)):
            left_out = [each for each in table.players if not _plays(each, rules)]
            passed = _bank_passed(tables[0].banker, table.banker)
            return Following(seated._replace(kitty=kitty_of(seated, rules)), left_out, passed)
    return Following(None, [each for each in sitters.values() if not _plays(each, rules)])


def _tables(record: Record, view: View, sitters: dict[Person, Sitter]) -> Iterator[Record]:
    """As the rules seat it, and then with the bank passed to the left, all the way round."""
    banker, players = record.banker.who, [each.who for each in record.players]
    number = record.deal_number  # a void deal is dealt again
    if view.settlement:
        banker, _, players, _, number = view.settlement.next_deal
    circle, pack = [sitters[who] for who in (banker, *players)], view.next_pack or ()
    if banker == record.banker.who:
        yield Record(circle[0], circle[1:], pack, (), record.sticks_on, number, view.kitty or 0)
        circle = [*circle[1:], circle[0]]
    for seat, sitter in enumerate(circle):
        sticks_on = record.sticks_on if sitter is sitters[record.banker.who] else None
        yield Record(sitter, [*circle[seat + 1 :], *circle[:seat]], pack, (), sticks_on)


def _bank_passed(due: Sitter, banker: Sitter) -> Ruling | None:
    if banker is due:
        return None
    code = "banker_left" if due.leaving else "bank_not_covered"
    return Ruling(code, "bank", facts={"due": due.who, "name": banker.who})


def _plays(sitter: Sitter, rules: HouseRules) -> bool:
    return not sitter.leaving and (sitter.chips is None or sitter.chips >= cover(rules).to_play)

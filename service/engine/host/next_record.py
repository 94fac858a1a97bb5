"""The record with which the next deal begins."""

from collections.abc import Iterator
from typing import NamedTuple

from service.engine.basics.people import Person
from service.engine.basics.rulings import Ruling
from service.engine.deal.record import Participant, Record, chip_faults, kitty_of
from service.engine.deal.state import Deal
from service.engine.deal.view import View, view_of
from service.engine.money.next_deal import Seating
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.worst_case import worst_case


class NextRecord(NamedTuple):
    record: Record | None  # None where no deal is possible
    left_out: list[Participant]
    bank_passed: Ruling | None = None  # where that overrides the settlement


def next_record(deal: Deal, record: Record) -> NextRecord:
    """Of a deal that is over."""
    view, rules = view_of(deal, None, reveal=True), deal.rules
    participants = {
        seat.who: participant._replace(who=Person(seat.who.name, seat.who.id), chips=seat.chips)
        for participant, seat in zip(record.participants, view.seats, strict=True)
    }
    tables = [*_tables(record, view, participants)]
    for table in tables:
        seated = table._replace(players=[each for each in table.players if _plays(each, rules)])
        if seated.players and not seated.banker.leaving and not any(chip_faults(seated, rules)):
            left_out = [each for each in table.players if not _plays(each, rules)]
            passed = _bank_passed(tables[0].banker, table.banker)
            return NextRecord(seated._replace(kitty=kitty_of(seated, rules)), left_out, passed)
    return NextRecord(None, [each for each in participants.values() if not _plays(each, rules)])


def _tables(
    record: Record, view: View, participants: dict[Person, Participant]
) -> Iterator[Record]:
    """As the rules seat it, and then with the bank passed to the left, all the way round."""
    old = record.banker.who
    due = Seating(old, [each.who for each in record.players], record.deal_number)
    if view.settlement:  # or else it was void, and is dealt again
        due = view.settlement.next_deal.seating
    for seats in range(len(participants) + 1):
        banker, players, number = due.with_bank_passed(seats) if seats else due
        bank, *others = (participants[who] for who in (banker, *players))
        sticks_on = record.sticks_on if banker == old else None
        kitty = view.kitty if banker == old and not seats else None
        yield Record(bank, others, view.next_pack or (), (), sticks_on, number, kitty or 0)


def _bank_passed(due: Participant, banker: Participant) -> Ruling | None:
    if banker is due:
        return None
    code = "banker_left" if due.leaving else "bank_not_covered"
    return Ruling(code, "bank", facts={"due": due.who, "name": banker.who})


def _plays(participant: Participant, rules: HouseRules) -> bool:
    return not participant.leaving and (
        participant.chips is None or participant.chips >= worst_case(rules).to_play
    )

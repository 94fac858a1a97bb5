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
    """Seat the table anew after a deal that is over, with the first banker who can cover it."""
    rules = deal.rules
    view = view_of(deal, None, reveal=True)
    participants = {}
    for participant, seat in zip(record.participants, view.seats, strict=True):
        # A default name becomes the seat's own, so that it follows the person round the table.
        named = Person(seat.who.name, seat.who.id)
        participants[seat.who] = participant._replace(who=named, chips=seat.chips)

    tables = list(_possible_tables(record, view, participants))
    for table in tables:
        seated = table._replace(players=[each for each in table.players if _plays(each, rules)])
        if seated.players and not seated.banker.leaving and not any(chip_faults(seated, rules)):
            left_out = [each for each in table.players if not _plays(each, rules)]
            passed = _bank_passed(tables[0].banker, table.banker)
            return NextRecord(seated._replace(kitty=kitty_of(seated, rules)), left_out, passed)
    return NextRecord(None, [each for each in participants.values() if not _plays(each, rules)])


def _possible_tables(
    record: Record, view: View, participants: dict[Person, Participant]
) -> Iterator[Record]:
    """The table as the rules seat it, and then with the bank passed left, all the way round."""
    last_banker = record.banker.who
    if view.settlement:
        due = view.settlement.next_deal.seating
    else:  # a void deal is dealt again
        due = Seating(last_banker, [each.who for each in record.players], record.deal_number)
    for passes in range(len(participants) + 1):
        seating = due.with_bank_passed(passes) if passes else due
        same_banker = seating.banker == last_banker
        keeps_kitty = same_banker and not passes
        yield Record(
            banker=participants[seating.banker],
            players=[participants[who] for who in seating.players],
            pack=view.next_pack or (),
            sticks_on=record.sticks_on if same_banker else None,
            deal_number=seating.deal_number,
            kitty=(view.kitty or 0) if keeps_kitty else 0,
        )


def _bank_passed(due: Participant, banker: Participant) -> Ruling | None:
    if banker is due:
        return None
    code = "banker_left" if due.leaving else "bank_not_covered"
    return Ruling(code, "bank", facts={"due": due.who, "name": banker.who})


def _plays(participant: Participant, rules: HouseRules) -> bool:
    """Whether someone stays for the next deal, and has the chips for it."""
    if participant.leaving:
        return False
    return participant.chips is None or participant.chips >= worst_case(rules).to_play

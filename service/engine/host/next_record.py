"""The record with which the next deal begins."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.engine.basics.people import Person
from service.engine.basics.rulings import Ruling
from service.engine.deal.record import Participant, Record, chip_faults, kitty_of, most_players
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
    """Seat the table anew after a deal that is over, with the first banker who can cover it.

    Those who are joining come last. If there is no seat or no banker for them all, the latest of
    them are left out.
    """
    rules = deal.rules
    view = view_of(deal, None, reveal=True)
    participants = {
        seat.who: _for_the_next_deal(participant)._replace(chips=seat.chips)
        for participant, seat in zip(record.participants, view.seats, strict=True)
    }
    tables = list(_possible_tables(record, view, participants))
    joining = [_for_the_next_deal(each) for each in record.joining]
    hopeful = [each for each in joining if _plays(each, rules)]

    for admitted in range(len(hopeful), -1, -1):
        newcomers = hopeful[:admitted]
        for table in _with_newcomers(tables, newcomers):
            seated = table._replace(players=[each for each in table.players if _plays(each, rules)])
            if _can_begin(seated, rules):
                left_out = [each for each in table.players if not _plays(each, rules)]
                left_out += [each for each in joining if each not in newcomers]
                passed = _bank_passed(tables[0].banker, table.banker)
                return NextRecord(seated._replace(kitty=kitty_of(seated, rules)), left_out, passed)

    left_out = [each for each in participants.values() if not _plays(each, rules)]
    return NextRecord(None, [*left_out, *joining])


def _for_the_next_deal(participant: Participant) -> Participant:
    """Whoever was away is back, and a default name becomes the person's own."""
    who = participant.who
    return participant._replace(who=Person(who.name, who.id), away=False)


def _as_a_player(banker: Participant, sticks_on: int | None) -> Participant:
    """A banker whom the service played, by `sticks_on`, is played by it without the bank too."""
    return banker._replace(computer="cautious") if sticks_on else banker


def _possible_tables(
    record: Record, view: View, participants: dict[Person, Participant]
) -> Iterator[Record]:
    """The table as the rules seat it, and then with the bank passed left, all the way round."""
    last_banker = record.banker.who
    if view.settlement:
        due = view.settlement.next_deal.seating
    else:  # a void deal is dealt again
        due = Seating(last_banker, [each.who for each in record.players], record.deal_number)
    without_the_bank = _as_a_player(participants[last_banker], record.sticks_on)
    as_players = participants | {last_banker: without_the_bank}
    for passes in range(len(participants) + 1):
        seating = due.with_bank_passed(passes) if passes else due
        same_banker = seating.banker == last_banker
        keeps_kitty = same_banker and not passes
        yield Record(
            banker=participants[seating.banker],
            players=[as_players[who] for who in seating.players],
            pack=view.next_pack or (),
            sticks_on=record.sticks_on if same_banker else None,
            deal_number=seating.deal_number,
            kitty=(view.kitty or 0) if keeps_kitty else 0,
        )


def _with_newcomers(tables: Sequence[Record], newcomers: list[Participant]) -> Iterator[Record]:
    """Each table with the newcomers in the last seats, and after those with a newcomer's bank."""
    for table in tables:
        yield table._replace(players=[*table.players, *newcomers])
    due = tables[0]
    everyone = [_as_a_player(due.banker, due.sticks_on), *due.players]
    for banker in newcomers:
        others = [each for each in newcomers if each != banker]
        yield Record(banker, [*everyone, *others], due.pack)


def _can_begin(table: Record, rules: HouseRules) -> bool:
    if table.banker.leaving or not 1 <= len(table.players) <= most_players(rules):
        return False
    return not any(chip_faults(table, rules))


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

"""All that /play answers: the table for one viewer and, for a host, for every person at it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from service.engine.basics.people import Person
from service.engine.basics.rulings import Fault, Refusal, Ruling
from service.engine.deal.events import SeenEvent, events_seen
from service.engine.deal.legality import permissions_of
from service.engine.deal.record import Foul, Record, replay
from service.engine.deal.state import Deal
from service.engine.deal.view import View, view_of
from service.engine.host.computer import computer_is_due, play_computers
from service.engine.host.hints import hint_for
from service.engine.host.next_record import NextRecord, next_record
from service.engine.host.review import Choice, reviews
from service.engine.odds.advice import Advice
from service.engine.rules.actions import Permission
from service.engine.rules.house_rules import HouseRules

_MOST_EVENTS: Final = 12_000  # in all the views; a whole deal for 31 people has some 9,000


class PlayQuestion(NamedTuple):
    """A record, and how much the caller wants to be told about it."""

    record: Record
    viewer: int | None = None
    reveal: bool = False
    since: int | None = None
    hint: bool = False
    host: bool = False
    review: bool = False


class You(NamedTuple):
    """What the viewer may do now."""

    who: Person
    permissions: dict[str, Permission]
    advice: Advice | None
    review: list[Choice] | None


class Hosting(NamedTuple):
    """What only the caller who keeps the record is told."""

    record: Record
    views: dict[Person, "Report"]
    computer_has_more: bool
    next_deal: NextRecord


class Report(NamedTuple):
    view: View
    you: You | None
    events: list[SeenEvent]
    event_count: int
    rules: HouseRules
    foul: Foul | None = None
    host: Hosting | None = None


def report(asked: PlayQuestion, rules: HouseRules, new_seed: Callable[[], str]) -> Report:
    """Replay a record and report on the table. For a host, the computer first makes its moves."""
    record = asked.record
    if asked.host and not (record.pack or record.seed):
        record = record._replace(seed=new_seed())
    deal, record, foul, indexes = replay(record, rules)
    knows_every_card = asked.reveal or asked.host
    if foul and asked.viewer != foul.seat and not knows_every_card:
        foul = foul._replace(ruling=Ruling("not_allowed", "deal"))  # the reason may show a card
    if not asked.host:
        reviewed = _reviews_of([asked.viewer], asked, record, indexes, rules)
        return _for_viewer(deal, asked, reviewed)._replace(foul=foul)

    deal, record = play_computers(deal, record)
    viewers = _viewers(record)
    _refuse_too_many_events(deal, len(viewers), asked.since)
    in_hosts_record = range(len(record.moves))
    reviewed = _reviews_of([asked.viewer, *viewers.values()], asked, record, in_hosts_record, rules)
    views = {
        who: _for_viewer(deal, asked._replace(viewer=seat, reveal=False), reviewed)
        for who, seat in viewers.items()
    }
    next_deal = next_record(deal, record) if deal.over else NextRecord(None, [])
    host = Hosting(record, views, computer_is_due(deal, record), next_deal)
    return _for_viewer(deal, asked, reviewed)._replace(foul=foul, host=host)


def _viewers(record: Record) -> dict[Person, int | None]:
    """Each person's seat. Someone who is joining has none, and so looks on."""
    seated = {each.who: seat for seat, each in enumerate(record.participants) if not each.computer}
    return seated | {each.who: None for each in record.joining if not each.computer}


def _refuse_too_many_events(deal: Deal, views: int, since: int | None) -> None:
    if since is None:
        return
    count = views * (len(deal.events) - since)
    if count > _MOST_EVENTS:
        facts = {"count": count, "most": _MOST_EVENTS}
        raise Refusal(Fault("too_many", "events", facts, ("since",)))


def _reviews_of(
    viewers: Iterable[int | None],
    asked: PlayQuestion,
    record: Record,
    indexes: Sequence[int],
    rules: HouseRules,
) -> dict[int, list[Choice]]:
    if not asked.review:
        return {}
    return reviews(record, indexes, {seat for seat in viewers if seat is not None}, rules)


def _for_viewer(deal: Deal, asked: PlayQuestion, reviewed: dict[int, list[Choice]]) -> Report:
    seat = asked.viewer
    you = None
    if seat is not None:
        advice = hint_for(deal, seat) if asked.hint else None
        you = You(deal.seats[seat].who, permissions_of(deal, seat), advice, reviewed.get(seat))
    events = [] if asked.since is None else events_seen(deal, asked.since, seat, asked.reveal)
    return Report(view_of(deal, seat, asked.reveal), you, events, len(deal.events), deal.rules)

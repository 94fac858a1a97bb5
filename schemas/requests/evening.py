"""Who is who over an evening of deals: one `Person` for each, and doubts about their names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, count
from typing import Final

from schemas.fields import invalid
from schemas.notation.names import alike, identity, letters, on_any_keyboard
from schemas.requests.seats import invisible_names
from schemas.requests.settle import seats_of
from service.engine.notes import Note
from service.engine.people import Person, numbered_player
from service.engine.rulings import Fault, Path
from service.engine.table import Banker, Player, Table

MOST_COMPARED: Final = 100  # every name is held against every other


def same_people(tables: Sequence[Table]) -> list[Table]:
    """The same deals, with each person as they first appear."""
    with_ids = [table.banker.who.id is not None for table in tables]
    if any(with_ids) and not all(with_ids):
        path = ("deals", with_ids.index(False), "banker", "id")
        raise invalid(Fault("missing_field", "id", path=path))
    known = _by_id(tables) if any(with_ids) else _by_name(tables)
    return [
        Table(
            Banker(known[banker.who], banker.hand),
            tuple([Player(known[who], stake, hands) for who, stake, hands in players]),
            banker_doubled,
        )
        for banker, players, banker_doubled in tables
    ]


def _everyone(tables: Sequence[Table]) -> dict[Person, None]:
    return dict.fromkeys([who for table in tables for who in table.people])


def _by_id(tables: Sequence[Table]) -> dict[Person, Person]:
    """Each goes by the first name given. Those without one get defaults that differ."""
    everyone = _everyone(tables)
    known = {who.id: who for who in reversed(everyone) if not who.unnamed}
    taken: set[str] = set()
    spare = map(numbered_player, count(1))
    for who in everyone:
        if who.id not in known:
            default = who
            while default.name in taken:
                default = next(spare)
            taken.add(default.name)
            known[who.id] = default._replace(id=who.id)
    return {who: known[who.id] for who in everyone}


def _by_name(tables: Sequence[Table]) -> dict[Person, Person]:
    """Spellings that only a keyboard sets apart are one person, unless two of them ever meet."""
    everyone = _everyone(tables)
    met: set[str] = set()
    if len({on_any_keyboard(who.name) for who in everyone}) < len(everyone):
        for table in tables:
            names = Counter([on_any_keyboard(who.name) for who in table.people])
            met.update(name for name, seats in names.items() if seats > 1)

    def key(name: str) -> tuple[str, str]:
        loosely = on_any_keyboard(name)
        return loosely, identity(name) if loosely in met else ""

    first: dict[tuple[str, str], Person] = {}
    return {who: first.setdefault(key(who.name), who) for who in everyone}


def name_doubts(tables: Sequence[Table]) -> Iterator[Note]:
    """For deals that have been through `same_people`."""
    if not tables or tables[0].banker.who.id:
        return
    first_seat: dict[Person, Path] = {}
    sat_in: dict[Person, set[int]] = defaultdict(set)
    for index, table in enumerate(tables):
        for path, who in seats_of(table):
            sat_in[who].add(index)
            if who not in first_seat:
                first_seat[who] = ("deals", index, *path)
    yield from invisible_names((path, who) for who, path in first_seat.items())
    named = {who: letters(who.name) for who in first_seat if not who.unnamed}
    for who, path in first_seat.items():
        if named and who.unnamed:
            yield Note("unnamed_seat", "", {"name": who, "given": who.name}, (*path, "name"))
    if len(first_seat) <= MOST_COMPARED:
        for earlier, later in combinations(named, 2):
            if alike(named[earlier], named[later]) and sat_in[earlier].isdisjoint(sat_in[later]):
                facts = {"first": earlier.name, "second": later.name}
                yield Note("similar_names", "", facts, (*first_seat[later], "name"))

"""Who is who over an evening of deals: one `Person` for each, and doubts about their names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations, count
from typing import Final

from schemas.fields import invalid
from schemas.requests.seats import NO_ID, invisible_names
from service.engine.basics.people import Person, numbered_player
from service.engine.basics.rulings import Fault, Path, Refusal
from service.engine.money.ledger import Evening, EveningDeal
from service.engine.money.settlement import Payment
from service.engine.showdown.finished_deal import Banker, FinishedDeal
from service.notation.names import alike, identity, letters, on_any_keyboard, read_name

MOST_COMPARED: Final = 100  # every name is held against every other


def with_same_people(evening: Evening) -> Evening:
    """The same evening, with each person as they first appear."""
    sittings = [deal.finished for deal in evening.deals]
    seated = [who for finished in sittings for who in finished.people]
    seated += [balance.who for balance in evening.balances]
    owing = list(_payers_and_payees(evening))
    if any(who.id for who in seated) or any(who.id for _, who in owing):
        _refuse_missing_id(evening)
        known = _by_id(dict.fromkeys([*seated, *_brought_in_by_debts(owing, seated)]))
        by_id = {who.id: who for who in known.values()}
        known |= {who: _with_id(by_id, who, path) for path, who in owing}
        through = evening.through and _with_id(by_id, evening.through, ("through",))
    else:
        named = {who: _with_name(who.name, path) for path, who in owing}
        known = _by_name(dict.fromkeys([*seated, *named.values()]), sittings)
        through = evening.through and _holder(evening.through.name, known)
        known |= {who: known[trimmed] for who, trimmed in named.items()}

    def deal_among(deal: EveningDeal) -> EveningDeal:
        finished = deal.finished
        banker = Banker(known[finished.banker.who], finished.banker.hand)
        players = tuple([player._replace(who=known[player.who]) for player in finished.players])
        return deal._replace(finished=finished._replace(banker=banker, players=players))

    def between(payments: Sequence[Payment]) -> list[Payment]:
        return [Payment(known[payer], known[payee], amount) for payer, payee, amount in payments]

    balances = [balance._replace(who=known[balance.who]) for balance in evening.balances]
    deals = list(map(deal_among, evening.deals))
    return Evening(deals, balances, between(evening.debts), between(evening.paid), through)


def _payers_and_payees(evening: Evening) -> Iterator[tuple[Path, Person]]:
    for field, payments in (("debts", evening.debts), ("paid", evening.paid)):
        for index, (payer, payee, _) in enumerate(payments):
            yield (field, index, "payer"), payer
            yield (field, index, "payee"), payee


def _seats(evening: Evening) -> Iterator[tuple[Path, Person]]:
    for index, deal in enumerate(evening.deals):
        yield from ((("deals", index, *path), who) for path, who in deal.finished.seats)
    yield from ((("balances", index), each.who) for index, each in enumerate(evening.balances))


def _refuse_missing_id(evening: Evening) -> None:
    for path, who in _seats(evening):
        if not who.id:
            raise invalid(NO_ID.under(*path))


def _brought_in_by_debts(
    owing: Sequence[tuple[Path, Person]], seated: Sequence[Person]
) -> Iterator[Person]:
    """A debt may name someone new, as when it is a payment that /settle answered."""
    ids = {who.id for who in seated}
    for path, who in owing:
        if path[0] == "debts" and who.id and who.id not in ids:
            yield _with_name(who.name, path)._replace(id=who.id)


def _with_id(known: Mapping[str | None, Person], given: Person, path: Path) -> Person:
    if (who := known.get(given.id or given.name)) is None:
        field = f"{path[-1]}_id" if given.id else path[-1]
        facts = {"given": given.id or given.name}
        raise invalid(Fault("invalid_value", "id_unknown", facts, (*path[:-1], field)))
    return who


def _with_name(given: str, path: Path) -> Person:
    try:
        return Person(read_name(given))
    except Refusal as refusal:
        raise invalid(refusal.faults[0].under(*path)) from None


def _holder(given: str, known: Mapping[Person, Person]) -> Person:
    """The one of the evening's people who has that name, and best of all that very spelling."""
    name = _with_name(given, ("through",)).name
    for key in (identity, on_any_keyboard):
        for who in known:
            if key(who.name) == key(name):
                return known[who]
    raise invalid(Fault("invalid_value", "through", {"given": name}, ("through",)))


def _by_id(everyone: dict[Person, None]) -> dict[Person, Person]:
    """Each goes by the first name given. Those without one get defaults that differ."""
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


def _by_name(
    everyone: dict[Person, None], sittings: Sequence[FinishedDeal]
) -> dict[Person, Person]:
    """Spellings that only a keyboard sets apart are one person, unless two of them ever meet."""
    met: set[str] = set()
    if len({on_any_keyboard(who.name) for who in everyone}) < len(everyone):
        for finished in sittings:
            names = Counter([on_any_keyboard(who.name) for who in finished.people])
            met.update(name for name, seats in names.items() if seats > 1)

    def key(name: str) -> tuple[str, str]:
        loosely = on_any_keyboard(name)
        return loosely, identity(name) if loosely in met else ""

    first: dict[tuple[str, str], Person] = {}
    return {who: first.setdefault(key(who.name), who) for who in everyone}


def check_names(evening: Evening) -> Iterator[Fault]:
    """Doubts about names that are invisible, or so alike that they may be one person's.

    Two who are in the same deal, tally or debt are taken to be two people.
    """
    # One deal that is let stand excuses no other, so each `strict` has a first seat of its own.
    firsts: dict[Person, dict[bool | None, Path]] = defaultdict(dict)
    sat_in: dict[Person, set[Path]] = defaultdict(set)
    for path, who in chain(_seats(evening), _payers_and_payees(evening)):
        if who.id:
            return
        strict = evening.deals[int(path[1])].strict if path[0] == "deals" else None
        firsts[who].setdefault(strict, path)
        sat_in[who].add(path[:1] if path[0] == "balances" else path[:2])
    yield from invisible_names((path, who) for who in firsts for path in firsts[who].values())
    named = {who: letters(who.name) for who in firsts if not who.unnamed}
    for earlier, later in combinations(named, 2) if len(firsts) <= MOST_COMPARED else ():
        if not alike(named[earlier], named[later]):
            continue
        shared = sat_in[earlier] & sat_in[later]
        # A stray full stop is likelier than two who go by one name, unless both hold cards.
        if not any(named[earlier] != named[later] or each[0] == "deals" for each in shared):
            facts = {"given": later.name, "other": earlier.name}
            for path in firsts[later].values():
                yield Fault("similar_names", "", facts, (*path, "name"))

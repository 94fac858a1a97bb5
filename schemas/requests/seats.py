"""The people at a table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from schemas import fields
from schemas.requests.base import InputSchema, Loaded
from service.engine.basics.amounts import LARGEST_SUM
from service.engine.basics.people import THE_BANKER, Person, numbered_player
from service.engine.basics.rulings import Fault, Path, field_fault
from service.notation.names import identity, on_any_keyboard

NO_ID: Final = field_fault("id", "id", code="missing_field")

ID: Final = fields.Id(
    "Your own id for this person, compared exactly and given back beside the name. Give every seat"
    " one, or none. With ids, names may repeat."
)
DEAL_NUMBER: Final = fields.Integer(
    1, 1_000_000, "Which of this banker's deals in a row it is; 1 by default."
)
KITTY: Final = fields.Money(
    "What the banker's kitty holds before the deal; 0 by default. It needs the setting `shoot`.",
    least=0,
    most=LARGEST_SUM,
)


class PersonFields(InputSchema):
    """The bare name will do in place of the object."""

    name = fields.Name("`Banker`, `Player 1`, `Player 2` and so on by default.")
    id = ID

    def expand(self, bare: object) -> Loaded:
        return {"name": bare} if isinstance(bare, str) else super().expand(bare)


def sticks_on_field(doc: str) -> fields.Integer:
    doc += (
        " That banker sticks from this total, soft or hard, or from `banker_minimum` if it is"
        " higher, and never doubles. A fixed `banker_play` outranks the total."
    )
    return fields.Integer(12, 21, doc)


def seated(
    seats: Sequence[Loaded],
    field: str,
    banker: Loaded | None = None,
    joining: Sequence[Loaded] = (),
) -> list[Person]:
    """The banker if there is one, the people of the list `field`, and any who are joining.

    They must all differ.
    """
    listed = enumerate((*seats, *joining), start=1)
    people = [_person(seat, numbered_player(number)) for number, seat in listed]
    if banker is not None:
        people.insert(0, _person(banker, THE_BANKER))

    def path(index: int, key: str) -> Path:
        seat = index if banker is None else index - 1
        if seat >= len(seats):
            return ("joining", seat - len(seats), key)
        return (field, seat, key) if seat >= 0 else ("banker", key)

    ids = [who.id for who in people]
    if any(ids) and not all(ids):
        raise fields.invalid(NO_ID._replace(path=path(ids.index(None), "id")))
    taken: dict[str, int] = {}
    for index, who in enumerate(people):
        first = taken.setdefault(who.id or identity(who.name), index)
        if first == index:
            continue
        if who.id:
            raise fields.invalid(Fault("duplicate_id", "", {"given": who.id}, path(index, "id")))
        # A default name is not in the request, so point at the one that was typed.
        typed = path(first if who.unnamed else index, "name")
        raise fields.invalid(Fault("duplicate_name", "", {"given": who.name}, typed))
    return people


def _person(seat: Loaded, unnamed: Person) -> Person:
    if "name" in seat:
        return Person(seat["name"], seat.get("id"))
    return unnamed._replace(id=seat["id"]) if "id" in seat else unnamed


def invisible_names(seats: Iterable[tuple[Path, Person]]) -> Iterator[Fault]:
    """A doubt for each name that has nothing in it to see."""
    for path, who in seats:
        if not (who.id or on_any_keyboard(who.name)):
            yield Fault("unnamed_seat", "invisible", path=(*path, "name"))

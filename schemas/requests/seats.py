"""The people at a table."""

from collections.abc import Sequence
from typing import Final

from schemas import fields
from schemas.notation.names import identity
from schemas.requests.base import InputSchema, Loaded
from service.engine.rulings import Fault, Path

MOST_PLAYERS: Final = 30
DEFAULT_BANKER: Final = "Banker"


class SeatInput(InputSchema):
    """The bare name will do in place of the object."""

    name = fields.Name("`Banker`, `Player 1`, `Player 2` and so on by default.")

    def expand(self, bare: object) -> Loaded:
        return {"name": bare} if isinstance(bare, str) else super().expand(bare)


def sticks_on_field(doc: str) -> fields.Integer:
    doc += (
        " That banker sticks from this total, soft or hard, or from `banker_minimum` if it is"
        " higher, and never doubles. A fixed `banker_play` outranks the total."
    )
    return fields.Integer(12, 21, doc)


def seat_names(given: Sequence[str | None], field: str, banker: str | None = None) -> list[str]:
    """The names in the list `field`, with defaults filled in; refuses any that repeat."""
    names = [name or f"Player {seat}" for seat, name in enumerate(given, start=1)]
    taken = {identity(banker): -1} if banker else {}
    for seat, name in enumerate(names):
        first = taken.setdefault(identity(name), seat)
        if first != seat:
            # A default name is not in the request, so point at the one that was typed.
            typed = seat if given[seat] else first
            path: Path = (field, typed, "name") if typed >= 0 else ("banker", "name")
            raise fields.invalid(Fault("duplicate_name", "", {"given": name}, path))
    return names

"""Maps a fault's path onto the request as it was really written, and says the place in words."""

from contextlib import suppress
from itertools import islice
from typing import Final

from schemas.requests.hands import HAND_FIELDS
from service.engine.basics.notes import Note
from service.engine.basics.people import THE_BANKER, THE_PLAYER, Person, numbered_player
from service.engine.basics.rulings import AnyFault, Location, Refusal
from service.notation.names import read_name
from service.notation.synonyms import field_named

_MOST_KEYS: Final = 100  # an object with more is refused for its first ones
_OF_THE_FIELD: Final = ("unknown_field", "missing_field")  # and not of the seat that it names
_ONE_OF: Final = {
    "deals": "deal", "hands": "hand", "moves": "move", "balances": "balance", "debts": "debt",
    "paid": "repayment", "against": "hand",
}  # fmt: skip


def as_written(fault: AnyFault, document: object) -> AnyFault:
    """Follow a fault's path through the document, and return the fault with the path as written.

    Faults assume the long form of a request: `hands/0/cards` even for a bare `19`, and no synonyms.
    """
    written: list[str | int] = []
    where: list[Location] = []
    steps = list(fault.path)
    node = document
    field = ""
    while steps:
        step = steps.pop(0)
        if isinstance(node, list) and isinstance(step, int) and step < len(node):
            if field == "joining":
                where.append(_seat(node[step], THE_PLAYER))
            elif field == "players" or (field == "hands" and len(written) == 1):
                where.append(_seat(node[step], numbered_player(step + 1)))
            elif field in _ONE_OF and (field != "hands" or len(node) > 1):
                where.append((_ONE_OF[field], {"number": step + 1}))
            written.append(step)
            node = node[step]
        elif isinstance(node, dict):
            key = _key_for(step, node)
            field = str(step)
            if step == "hands" and steps[:1] == [0] and not (key and node[key]):
                steps.pop(0)  # the player's only hand stands in the player's own object
                continue
            written.append(step if key is None else key)
            node = None if key is None else node[key]
            if step in ("banker", "player") and (steps or fault.code not in _OF_THE_FIELD):
                where.append(_seat(node, THE_BANKER if step == "banker" else THE_PLAYER))
    doubts_a_name = isinstance(fault, Note) and fault.path[-1:] == ("name",)
    if "name" in fault.facts or doubts_a_name:  # the sentence says whose it is
        where = [place for place in where if place[0] != "seat"]
    return fault._replace(path=tuple(written), where=tuple(where))


def _seat(node: object, unnamed: Person) -> Location:
    with suppress(Refusal):
        if isinstance(node, dict) and (key := _key_for("name", node)):
            return "seat", {"name": Person(read_name(node[key]))}
    return "seat", {"name": unnamed}


def _key_for(step: str | int, node: dict[str, object]) -> str | None:
    """The key under which an object has a field, which may be a synonym or another spelling."""
    if isinstance(step, str) and node.get(step) not in (None, []):
        return step
    wanted = HAND_FIELDS if step in HAND_FIELDS else (str(step),)
    given = (key for key, value in islice(node.items(), _MOST_KEYS) if value is not None)
    matching = [key for key in given if field_named(key, wanted) in wanted]
    # An empty list stands for the field only where nothing else does.
    return min(
        matching, key=lambda key: (node[key] == [], field_named(key, wanted) != step), default=None
    )

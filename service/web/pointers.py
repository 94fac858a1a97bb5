"""Maps a fault's path onto the request as it was really written."""

from itertools import islice
from typing import Final, TypeVar

from schemas.notation.text import plain_word
from schemas.requests.hands import WAYS_TO_TELL
from service.engine.rulings import Fault

AnyFault = TypeVar("AnyFault", bound=Fault)

_MOST_KEYS: Final = 100  # an object with more is refused for its first ones


def as_written(fault: AnyFault, document: object) -> AnyFault:
    """Faults assume the long form: `hands/0/cards` even for a bare `19`, and keys in lower case."""
    written: list[str | int] = []
    steps = list(fault.path)
    node = document
    while steps:
        step = steps.pop(0)
        if isinstance(node, list) and isinstance(step, int) and step < len(node):
            written.append(step)
            node = node[step]
        elif isinstance(node, dict):
            key = _key_for(step, node)
            if step == "hands" and steps[:1] == [0] and not (key and node[key]):
                steps.pop(0)  # the player's only hand stands in the player's own object
            elif key is None:
                written.append(step)  # a field that is absent
                break
            else:
                written.append(key)
                node = node[key]
    return fault._replace(path=tuple(written))


def _key_for(step: str | int, node: dict[str, object]) -> str | None:
    if isinstance(step, str) and node.get(step) not in (None, []):
        return step
    wanted = WAYS_TO_TELL if step == "cards" else (step,)
    given = (key for key, value in islice(node.items(), _MOST_KEYS) if value is not None)
    # An empty list stands for the field only where nothing else does.
    matching = [key for key in given if plain_word(key) in wanted]
    return min(matching, key=lambda key: node[key] == [], default=None)

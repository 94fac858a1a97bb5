"""Maps a fault's path onto the request as it was really written."""

from itertools import islice
from typing import Final

from schemas.notation.text import plain_word
from schemas.requests.hands import WAYS_TO_TELL
from service.engine.rulings import Fault

_MOST_KEYS: Final = 100  # an object with more is refused for its first ones


def as_written(fault: Fault, document: object) -> Fault:
    """Faults assume the long form: `hands/0/cards` even for a bare `19`, and keys in lower case."""
    written: list[str | int] = []
    steps = list(fault.path)
    node = document
    while steps:
        step = steps.pop(0)
        if isinstance(node, list) and isinstance(step, int) and step < len(node):
            written.append(step)
            node = node[step]
        elif isinstance(node, dict) and (key := _key_for(step, node)) is not None:
            written.append(key)
            node = node[key]
        elif step == "hands" and steps[:1] == [0]:
            steps.pop(0)  # the player's only hand stands in the player's own object
        elif isinstance(node, dict):
            written += [step, *steps]  # a field that is absent
            break
    return fault._replace(path=tuple(written))


def _key_for(step: str | int, node: dict[str, object]) -> str | None:
    if isinstance(step, str) and node.get(step) is not None:
        return step
    wanted = WAYS_TO_TELL if step == "cards" else (step,)
    given = (key for key, value in islice(node.items(), _MOST_KEYS) if value is not None)
    return next((key for key in given if plain_word(key) in wanted), None)

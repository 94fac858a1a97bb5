"""People's names: what may be one, and when two are the same."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from service.engine.rulings import Fault, Path, Refusal

LONGEST_NAME: Final = 40
DEFAULT_BANKER: Final = "Banker"

# Controls, line breaks, lone surrogates, and the marks that reorder the text around a name.
_FORBIDDEN: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_EDGES: Final = "\u200b\u200e\u200f\ufeff"


def read_name(raw: object) -> str:
    if isinstance(raw, str):
        if raw.isascii() and raw.isalnum() and len(raw) <= LONGEST_NAME:
            return raw
        name = raw.strip().strip(_EDGES).strip()
        fits = len(name) <= LONGEST_NAME or (
            len(name) <= 4 * LONGEST_NAME
            and len(unicodedata.normalize("NFC", name)) <= LONGEST_NAME
        )
        if fits and not _FORBIDDEN.search(name) and identity(name):
            return name
    raise Refusal(Fault("invalid_value", "name", {"most": LONGEST_NAME}))


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """Equal for names that differ only in case, spacing or how an accent is encoded."""
    if not name.isascii():
        folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        name = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(name.lower().split())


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
            raise Refusal(Fault("duplicate_name", "", {"given": name}, path))
    return names

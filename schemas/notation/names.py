"""People's names: what may be one, and when two are the same."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from schemas.notation.text import UNSAFE
from service.engine.rulings import Fault, Refusal

LONGEST_NAME: Final = 40

_FORBIDDEN: Final = re.compile(f"[{UNSAFE}]")
_EDGES: Final = "\u200b\u200e\u200f\ufeff"


def read_name(raw: object) -> str:
    if isinstance(raw, str):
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

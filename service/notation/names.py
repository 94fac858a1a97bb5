"""People's names and ids: what may be one, and when two names are the same or alike."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Final

from service.engine.basics.rulings import Fault, Refusal
from service.notation.text import UNSAFE

LONGEST_NAME: Final = 40
LONGEST_ID: Final = 128

_FORBIDDEN: Final = re.compile(f"[{UNSAFE}]")
_EDGES: Final = "\u200b\u200e\u200f\ufeff"
_TEXT: Final = re.compile("[^\ud800-\udfff]+")
# Marks and fillers that draw nothing, besides the format characters that `identity` drops.
_BLANKS: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_APOSTROPHES: Final = re.compile("[’‘‛ʼʻʹ′`]| \u0301")  # the last is what `identity` makes of ´
_HYPHENS: Final = re.compile("[‐‒–—―−]")
_DOUBLED: Final = re.compile(r"([^\W\d])\1")
_SHORTEST_WITH_A_SLIP: Final = 5  # Anna and Anne are two people more often than one


def read_name(raw: object) -> str:
    """Read a person's name, without the spaces and invisible marks at its ends."""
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
    """Give a key that is equal for names that differ only in case, spacing or encoding."""
    if not name.isascii():
        folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        name = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(name.lower().split())


def read_id(raw: object, longest: int = LONGEST_ID, case: str = "id") -> str:
    """Read an id exactly as it is given. A whole number stands for its digits."""
    text = str(raw) if type(raw) is int else raw
    if isinstance(text, str) and len(text) <= longest and _TEXT.fullmatch(text):
        return text
    raise Refusal(Fault("invalid_value", case, {"most": longest}))


def read_name_or_id(raw: object) -> str:
    """Read a value that is an id where the seats have ids, and otherwise a name."""
    try:
        return read_id(raw)
    except Refusal:
        return read_name(raw)


@lru_cache(maxsize=1024)
def on_any_keyboard(name: str) -> str:
    """Give a name's `identity`, with all apostrophes and hyphens alike and nothing invisible."""
    visible = _BLANKS.sub("", identity(name))
    return " ".join(_HYPHENS.sub("-", _APOSTROPHES.sub("'", visible)).split())


def letters(name: str) -> str:
    """Drop a name's punctuation and spaces, and mend the `BjÃ¸rn` of a wrong charset."""
    with suppress(UnicodeError):
        name = name.encode("cp1252").decode()
    kept = (char for char in on_any_keyboard(name) if unicodedata.category(char)[0] not in "PZ")
    return "".join(kept)


def alike(first: str, second: str) -> bool:
    """Whether the `letters` of two names are the same, or differ by a doubled letter or a slip."""
    if _DOUBLED.sub(r"\1", first) == _DOUBLED.sub(r"\1", second):
        return True
    if min(len(first), len(second)) < _SHORTEST_WITH_A_SLIP or abs(len(first) - len(second)) > 1:
        return False
    # Only the part in which they differ is kept.
    while first and second and first[0] == second[0]:
        first = first[1:]
        second = second[1:]
    while first and second and first[-1] == second[-1]:
        first = first[:-1]
        second = second[:-1]
    if any(char.isdigit() for char in first + second):
        return False
    is_one_letter = max(len(first), len(second)) <= 1
    are_two_swapped = len(first) == 2 and first == second[::-1]
    return is_one_letter or are_two_swapped

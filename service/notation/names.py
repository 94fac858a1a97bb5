"""People's names and ids: what may be one, and when two names are the same or alike."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Final

from service.engine.basics.rulings import Fault, Refusal
from service.notation.text import UNSAFE, wrong_type

LONGEST_NAME: Final = 40
LONGEST_ID: Final = 128

_FORBIDDEN: Final = re.compile(f"[{UNSAFE}]")
_EDGES: Final = "\u200b\u200e\u200f\ufeff"
_LONE_SURROGATE: Final = re.compile("[\ud800-\udfff]")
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
    if not isinstance(raw, str):
        raise Refusal(wrong_type("text", most=LONGEST_NAME))
    name = raw.strip().strip(_EDGES).strip()
    length = len(name)
    # A letter and its accents count as one, but a huge text is not worked through for that.
    if LONGEST_NAME < length <= 4 * LONGEST_NAME:
        length = len(unicodedata.normalize("NFC", name))
    if length > LONGEST_NAME:
        raise _refusal("long_name", LONGEST_NAME, count=length)
    if _FORBIDDEN.search(name):
        raise _refusal("control_character", LONGEST_NAME, given=name)
    if not identity(name):
        raise _refusal("empty_name", LONGEST_NAME)
    return name


def _refusal(case: str, longest: int, **facts: object) -> Refusal:
    return Refusal(Fault("invalid_value", case, {**facts, "most": longest}))


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """Give a key that is equal for names that differ only in case, spacing or encoding."""
    if not name.isascii():
        folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        name = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(name.lower().split())


def read_id(raw: object, longest: int = LONGEST_ID) -> str:
    """Read an id exactly as it is given. A whole number stands for its digits."""
    text = str(raw) if type(raw) is int else raw
    if not isinstance(text, str):
        raise Refusal(wrong_type("text", most=longest))
    if not text:
        raise _refusal("empty", longest)
    if len(text) > longest:
        raise _refusal("too_long", longest, count=len(text))
    if _LONE_SURROGATE.search(text):
        raise _refusal("control_character", longest, given=text)
    return text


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

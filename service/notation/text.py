"""Evens out how people type, without changing what they mean."""

import re
import unicodedata
from decimal import Decimal
from typing import Final, TypeGuard

from service.engine.basics.rulings import Fault, Refusal

LONGEST_TEXT: Final = 300

# Stands in for a null in a list, which marshmallow would refuse before any reader could say why.
NULL: Final = object()

# Controls, line breaks, lone surrogates, and the marks that reorder the text around them.
UNSAFE: Final = "\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"

_OTHER_DIGIT: Final = re.compile(r"[^\D0-9]")
_INVISIBLE: Final = "\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\u00ad"
_SAME_AS: Final = {
    **{0xFF01 + offset: chr(0x21 + offset) for offset in range(94)},  # full-width ASCII
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, _INVISIBLE)),
}


def plain(text: str, longest: int = LONGEST_TEXT) -> str:
    """Trim a text and put it in lower case, with digits of any script as 0 to 9.

    This is narrower than NFKC, which would turn 10² into 102. A text that is too long to be meant
    is not worked through: it becomes a mark that no reader accepts.
    """
    text = text.strip()
    if len(text) > longest:
        return "…"
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_SAME_AS).strip()
        text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return text.lower()


def refuse_long(raw: object, code: str, longest: int = LONGEST_TEXT) -> None:
    if isinstance(raw, str) and len(raw.strip()) > longest:
        raise Refusal(Fault(code, "too_long", {"count": len(raw.strip()), "most": longest}))


def wrong_type(expected: str, **facts: object) -> Fault:
    return Fault("invalid_value", expected, {"expected": expected, **facts})


def plain_word(text: str) -> str:
    """Spell a text as a code is spelt, so that `Five-card trick.` is `five_card_trick`."""
    return "_".join(plain(text).removesuffix(".").replace("-", " ").split())


def is_number(raw: object) -> TypeGuard[int | Decimal]:
    return type(raw) in (int, Decimal)  # and not a bool


def shown(raw: object) -> str:
    """Write a JSON value as its sender would recognise it."""
    if raw is NULL:
        return "null"
    if isinstance(raw, bool):
        return "true" if raw else "false"
    if isinstance(raw, list):
        return "[…]"
    if isinstance(raw, dict):
        return "{…}"
    return str(raw)

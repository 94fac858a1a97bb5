"""Reads true and false, whole numbers, multipliers and codes, as JSON has them or as text."""

import re
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import Final

from service.engine.basics.amounts import ONE, Multiplier
from service.engine.basics.rulings import Fault, Refusal
from service.notation.synonyms import nearest
from service.notation.text import is_number, plain, plain_word, refuse_long, shown, wrong_type

# For a query and for table text, which have no true and false of their own.
TRUTHS: Final = {
    **dict.fromkeys(("yes", "ja", "on", "1"), True),
    **dict.fromkeys(("no", "nei", "off", "0"), False),
}
_FIGURE: Final = r"([0-9]+(?:[.,][0-9]{1,2})?)"
_RATIO: Final = re.compile(rf"{_FIGURE}(?: *(?::|/|-?to-?|til) *{_FIGURE})?")


def read_boolean(raw: object) -> bool:
    if isinstance(raw, bool):
        return raw
    if isinstance(raw, str) and plain(raw) in ("true", "false"):
        return plain(raw) == "true"
    refuse_long(raw, "invalid_value")
    raise Refusal(wrong_type("boolean", given=shown(raw)))


def read_integer(raw: object, least: int, most: int, case: str) -> int:
    number = raw
    if isinstance(raw, str) and plain(raw).removesuffix(".0").isdecimal():
        number = Decimal(plain(raw))
    # Comparing comes first, as int() of 1e300000 takes seconds.
    if is_number(number) and number in range(least, most + 1):
        return int(number)
    refuse_long(raw, "invalid_value")
    raise Refusal(Fault("invalid_value", case, {"given": shown(raw), "least": least, "most": most}))


def read_choice(raw: object, values: Collection[str], aliases: Collection[str] = ()) -> str:
    """Read a word that is among `values` or `aliases`. A refusal suggests only the values."""
    if isinstance(raw, str):
        word = plain_word(raw)
        if word in values or word in aliases:
            return word
    refuse_long(raw, "invalid_value")
    near = nearest(shown(raw), values)
    facts = {"given": shown(raw), "nearest": near, "choices": list(values)}
    raise Refusal(Fault("invalid_value", "nearest" if near else "choice", facts))


def read_multiplier(raw: object, least: int, most: int) -> Multiplier:
    """Read a number or a ratio such as `3:2`, which must come to whole hundredths."""
    times = None
    if is_number(raw) and least <= raw <= most and round(raw, 2) == raw:
        times = Fraction(raw)
    elif isinstance(raw, str) and (typed := _RATIO.fullmatch(plain(raw))):
        wins, stakes = (Fraction(each.replace(",", ".")) for each in typed.groups("1"))
        times = wins / stakes if stakes else None
    if times and least <= times <= most and not ONE % times.denominator:
        return times if times.denominator > 1 else times.numerator
    refuse_long(raw, "invalid_value")
    raise Refusal(
        Fault("invalid_value", "multiplier", {"given": shown(raw), "least": least, "most": most})
    )

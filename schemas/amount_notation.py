"""Amounts in and out. Nothing here passes through a float."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Final

from orjson import Fragment

from schemas.typed_text import plain, shown
from service.engine.house_rules import LARGEST_AMOUNT, ONE, Amount
from service.engine.rulings import Fault, Refusal
from service.wording.voice import digits

_HUNDREDTH: Final = Decimal("0.01")
_UNGROUPED: Final = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)")
_GROUPED: Final = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[\s,.'’])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>[0-9]+))?"
)
_THOUSANDS_OR_DECIMALS: Final = re.compile(r"\+?([1-9][0-9]{0,2})[.,]([0-9]{3})")


def read_amount(raw: object) -> Amount:
    if type(raw) is int and 0 < raw * ONE <= LARGEST_AMOUNT:
        return raw * ONE
    if isinstance(raw, str):
        number = _read_text(raw)
    elif isinstance(raw, int | Decimal) and not isinstance(raw, bool):
        number = Decimal(raw)
    else:
        raise _refusal("", raw)
    if not 0 < number <= LARGEST_AMOUNT // ONE:
        raise _refusal("range", raw, most=LARGEST_AMOUNT)
    to_hundredths = number.quantize(_HUNDREDTH)
    if to_hundredths != number:
        raise _refusal("decimals", raw)
    return int(to_hundredths * ONE)


@lru_cache(maxsize=4096)  # a deal writes some fifty amounts, most of them alike
def write_amount(amount: Amount) -> int | Fragment:
    return Fragment(digits(amount)) if amount % ONE else amount // ONE


def _read_text(raw: str) -> Decimal:
    text = plain(raw).removesuffix(",-")  # Norwegian for a whole amount
    if both := _THOUSANDS_OR_DECIMALS.fullmatch(text):
        decimal = f"{both[1]}.{both[2]}".rstrip("0").rstrip(".")
        raise _refusal("ambiguous", raw, thousands=both[1] + both[2], decimal=decimal)
    if _UNGROUPED.fullmatch(text):
        return Decimal(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        whole = grouped["whole"].replace(grouped["mark"], "")
        return Decimal(f"{whole}.{grouped['decimals'] or 0}")
    raise _refusal("", raw)


def _refusal(case: str, raw: object, **facts: object) -> Refusal:
    return Refusal(Fault("invalid_amount", case, {"given": shown(raw), **facts}))

"""Amounts as people type them. Nothing here passes through a float."""

import re
from decimal import Decimal
from typing import Final

from schemas.notation.text import is_number, plain, refuse_long, shown
from service.engine.house_rules import LARGEST_AMOUNT, ONE, Amount
from service.engine.rulings import Fault, Refusal

_UNGROUPED: Final = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)")
_GROUPED: Final = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[\s,.'’])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>[0-9]+))?"
)
_THOUSANDS_OR_DECIMALS: Final = re.compile(r"\+?([1-9][0-9]{0,2})[.,]([0-9]{3})")


def read_amount(raw: object, most: Amount = LARGEST_AMOUNT) -> Amount:
    number = _read_text(raw) if isinstance(raw, str) else raw
    if not is_number(number):
        raise _refusal("", raw)
    if not 0 < number <= most // ONE:
        raise _refusal("range", raw, most=most)
    if round(number, 2) != number:
        raise _refusal("decimals", raw)
    return int(number * ONE)


def _read_text(raw: str) -> Decimal:
    refuse_long(raw, "invalid_amount")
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

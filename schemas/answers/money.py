"""Money in answers."""

from functools import lru_cache
from typing import Final

from orjson import Fragment

from schemas.answers import fields
from service.engine.basics.amounts import ONE, Amount, Multiplier
from service.notation.amounts import CURRENCIES
from service.wording.locales import Locale, digits, multiplier_digits

CURRENCY: Final = fields.code(
    CURRENCIES,
    "What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`.",
    null=True,
)


@lru_cache(maxsize=4096)  # a deal writes some fifty amounts, most of them alike
def write_amount(amount: Amount) -> int | Fragment:
    """An amount in its exact digits, which a float would not keep."""
    return Fragment(digits(amount)) if amount % ONE else amount // ONE


def write_multiplier(times: Multiplier) -> int | Fragment:
    return times if isinstance(times, int) else Fragment(multiplier_digits(times))


def write_optional_amount(amount: Amount | None) -> int | Fragment | None:
    return None if amount is None else write_amount(amount)


def write_currency(locale: Locale) -> str | None:
    return locale.unit if locale.unit in CURRENCIES else None

"""Money in answers."""

from functools import lru_cache
from typing import Final

from orjson import Fragment

from schemas.answers import fields
from schemas.answers.base import Json
from service.engine.basics.amounts import ONE, Amount, Multiplier
from service.engine.money.settlement import Kitty, SideBetResult
from service.engine.rules.side_bets import SIDE_BETS
from service.engine.rules.side_bets.base import SideBets
from service.notation.amounts import CURRENCIES
from service.wording.locales import Locale, digits, multiplier_digits

CURRENCY: Final = fields.code(
    CURRENCIES,
    "What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`.",
    null=True,
)


@lru_cache(maxsize=4096)  # a deal writes some fifty amounts, most of them alike
def write_amount(amount: Amount) -> int | Fragment:
    """Its exact digits, which a float would not keep."""
    return Fragment(digits(amount)) if amount % ONE else amount // ONE


def write_multiplier(times: Multiplier) -> int | Fragment:
    return times if isinstance(times, int) else Fragment(multiplier_digits(times))


def write_amounts(amounts: Kitty | SideBetResult | None) -> Json | None:
    return {key: write_amount(each) for key, each in amounts._asdict().items()} if amounts else None


def write_side_bets(placed: SideBets) -> Json:
    return {name: write_amount(placed[name]) if name in placed else None for name in SIDE_BETS}


def write_currency(locale: Locale) -> str | None:
    return locale.unit if locale.unit in CURRENCIES else None

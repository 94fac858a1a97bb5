"""Reads amounts as people type them. Nothing here passes through a float."""

import re
from dataclasses import dataclass
from decimal import Context, Decimal
from typing import Final, NamedTuple

from service.engine.basics.amounts import LARGEST_AMOUNT, ONE, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.notation.text import LONGEST_TEXT, is_number, plain, refuse_long, shown

_UNGROUPED: Final = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)")
_GROUPED: Final = re.compile(
    r"(?P<whole>[+-]?[1-9][0-9]{0,2}(?P<mark>[\s,.'’])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>[0-9]+))?"
)
_THOUSANDS_OR_DECIMALS: Final = re.compile(r"\+?(-?[1-9][0-9]{0,2})[.,]([0-9]{3})")

# Each is named by its ISO code, unless several countries share the sign.
CURRENCIES: Final = {
    "GBP": "£ gbp pound pounds quid pund p pence",
    "EUR": "€ eur euro euros",
    "NOK": "nok",
    "USD": "usd",
    "kr": "kr krone kroner øre",
    "$": "$ dollar dollars",
}
_SIGN_OF: Final = {"NOK": "kr", "USD": "$"}
_UNIT_OF: Final = {sign: unit for unit, signs in CURRENCIES.items() for sign in signs.split()}
_HUNDREDTHS: Final = ("p", "pence", "øre")
CURRENCY: Final = "|".join(map(re.escape, sorted(_UNIT_OF, key=len, reverse=True)))
_CURRENCY_FIRST: Final = re.compile(
    rf"(?P<sign>[+-]?)(?!p|ø)(?P<currency>{CURRENCY})(?:(?<=kr)\.)?\s*(?P<figure>.+)"
)
_CURRENCY_LAST: Final = re.compile(rf"(?P<figure>[^a-z]+)(?P<currency>{CURRENCY})\.?")
_EXACT: Final = Context(prec=LONGEST_TEXT)


class TypedAmount(NamedTuple):
    amount: Amount
    unit: str  # empty for a bare number
    in_hundredths: bool  # as in 50p


def read_amount(raw: object, most: Amount = LARGEST_AMOUNT, least: Amount = 1) -> TypedAmount:
    """Read a number, or a text such as `£1.50`, as whole hundredths and a currency.

    The limits are in hundredths too, and `least` is 1, 0 or `-most`.

    >>> read_amount("£1.50")
    TypedAmount(amount=150, unit='GBP', in_hundredths=False)
    >>> read_amount("2 500,- kr").amount
    250000
    """
    number = raw
    currency = ""
    if isinstance(raw, str):
        refuse_long(raw, "invalid_amount")
        figure, currency = _split_off_currency(plain(raw))
        number = _read_figure(figure, raw)
        if currency in _HUNDREDTHS:
            number = number.scaleb(-2, _EXACT)
    if not is_number(number):
        raise _refusal("", raw)
    is_too_small = number <= 0 if least > 0 else number < least // ONE
    if is_too_small:
        raise _refusal("too_small", raw, min=least, max=most)
    if number > most // ONE:
        raise _refusal("too_large", raw, min=least, max=most)
    if isinstance(number, Decimal) and round(number, 2) != number:
        raise _refusal("decimals", raw)
    return TypedAmount(int(number * ONE), _UNIT_OF.get(currency, ""), currency in _HUNDREDTHS)


@dataclass(slots=True)
class CurrencyCheck:
    """The amounts of one request, which must all be in the same money."""

    unit: str = ""
    bare: bool = False
    hundredths: bool = False
    counts_chips: bool = False

    def add(
        self, typed: TypedAmount, raw: object, *, paid: bool = True, countable: bool = False
    ) -> None:
        """A limit is not `paid`, so it may be a bare number beside 50p. So may a count of chips."""
        if countable and self.counts_chips:
            if typed.unit:
                raise _refusal("chips", raw)
            return
        if self.unit in ("", _SIGN_OF.get(typed.unit)):
            self.unit = typed.unit
        elif typed.unit not in ("", self.unit, _SIGN_OF.get(self.unit)):
            raise _refusal("currencies", raw)
        if paid and typed.amount:
            self.bare |= not typed.unit
            self.hundredths |= typed.in_hundredths
            if self.bare and self.hundredths and (typed.in_hundredths or not typed.unit):
                raise _refusal("hundredths", raw)


def _split_off_currency(text: str) -> tuple[str, str]:
    """Cut a text into its figure and its currency as it was typed, which may be empty."""
    if found := _CURRENCY_FIRST.fullmatch(text):
        return found["sign"] + found["figure"], found["currency"]
    if found := _CURRENCY_LAST.fullmatch(text):
        return found["figure"].rstrip(), found["currency"]
    return text, ""


def _read_figure(figure: str, raw: str) -> Decimal:
    text = figure.removesuffix(",-")  # Norwegian for a whole amount
    if both := _THOUSANDS_OR_DECIMALS.fullmatch(text):
        decimal = f"{both[1]}.{both[2]}".rstrip("0").rstrip(".")
        raise _refusal("ambiguous", raw, readings=[both[1] + both[2], decimal])
    if _UNGROUPED.fullmatch(text):
        return Decimal(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        whole = grouped["whole"].replace(grouped["mark"], "")
        return Decimal(f"{whole}.{grouped['decimals'] or 0}")
    raise _refusal("" if plain(raw) else "empty", raw)


def _refusal(case: str, raw: object, **facts: object) -> Refusal:
    return Refusal(Fault("invalid_amount", case, {"given": shown(raw), **facts}))

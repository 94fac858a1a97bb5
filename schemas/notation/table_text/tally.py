"""The lines of an evening that are no deal: balances, debts and repayments."""

import re
from itertools import takewhile
from typing import Final

from schemas.notation.amounts import CURRENCY
from schemas.notation.table_text.lines import AMOUNT, FIGURE, PRICED, SIGN, Line, Said, pattern
from schemas.notation.table_text.seat import bankers_name, names_money
from service.engine.people import THE_BANKER

_NAME: Final = "[^:,]{1,80}?"
_OWES: Final = "(?P<owes>owes|skylder)|paid|betalte|har betalt"

# What only such a line has, and once for each person.
MARK: Final = pattern(rf"(?:^| |:){SIGN}(?:{CURRENCY})? ?\d|\b(?:{_OWES})\b")

_UP: Final = pattern(rf" (?:won|is up|up|vant|pluss|\+) (?={AMOUNT})")
_DOWN: Final = pattern(rf" (?:lost|is down|down|tapte|minus|[-−–]) (?={AMOUNT})")
_EVEN: Final = pattern(r" (?:breaks even|broke even|is even|går i null|gikk i null)$")
_PLAINLY_MONEY: Final = pattern(rf": ?(?=(?:{PRICED}|\d+,-)$)(?!.*{SIGN}\d)")  # and so no hand
_NET: Final = pattern(rf"{SIGN}{AMOUNT}|(?:{CURRENCY}) ?{SIGN}{FIGURE}|0")
_BALANCE: Final = pattern(rf"({_NAME})(?:: ?| )((?:(?:{_NET.pattern})(?: |$))++)")
_DEBT: Final = pattern(
    rf"(?P<payer>{_NAME}) (?:{_OWES}) (?:(?P<first>{AMOUNT}) (?:to|til) (?P<last>{_NAME})"
    rf"|(?P<payee>{_NAME}):? (?P<amount>{AMOUNT})(?: for \D+)?)"
)
_SEVERAL: Final = pattern(r" (?:and|og|&) ")
_BETWEEN: Final = re.compile(r", |(?<!kr)\. |\. (?=\D)")


def read_tally(line: Line) -> list[Said]:
    """One line may hold several, with commas or full stops between."""
    whole = line.text.removesuffix(".")
    if _SEVERAL.search(whole):
        return []
    parts = _BETWEEN.split(whole)
    found = [*takewhile(bool, (_debt(part, line) or _balances(part) for part in parts))]
    if len(found) == len(parts):
        return [said for each in found for said in each]
    return (_debt(whole, line) or _balances(whole)) if len(parts) > 1 else []  # as for Mr. Smith


def _debt(text: str, line: Line) -> list[Said]:
    debt = _DEBT.fullmatch(text)
    if not debt or len(MARK.findall(text)) > 1:
        return []
    payee, amount = debt["payee"] or debt["last"], debt["amount"] or debt["first"]
    fields = {"payer": _person(debt["payer"]), "payee": _person(payee), "amount": amount}
    if debt["payee"] and (grouped := re.search(r" (\d{1,3} \d{3})\b", text)):
        raise line.refusal("name_or_amount", "second_reading", given=grouped[1])
    return [Said("debts" if debt["owes"] else "paid", fields)]


def _balances(text: str) -> list[Said]:
    """A running tally has several figures after one name."""
    signed = _DOWN.sub(" -", _UP.sub(" +", _PLAINLY_MONEY.sub(": +", text)))
    balance = _BALANCE.fullmatch(_EVEN.sub(" 0", signed))
    if not balance or MARK.search(balance[1]) or names_money(text):
        return []
    nets = [net.replace("±0", "0") for net in _NET.findall(balance[2])]
    return [Said("balances", {"name": _person(balance[1]), "net": net}) for net in nets]


def _person(name: str) -> str:
    bankers = bankers_name(name)
    return name if bankers is None else bankers or THE_BANKER.name

"""Sees to it that a text brings in nobody by a stray word."""

import re
from collections.abc import Sequence
from typing import Final

from service.engine.basics.people import THE_BANKER
from service.engine.rules.house_rules import SETTINGS
from service.notation.names import on_any_keyboard
from service.notation.table_text.lines import Statement
from service.notation.table_text.words import (
    KIND_OF,
    MEANING_OF,
    NAMES_TOO,
    NUMBERED_SEATS,
    OF_SUMS,
    OF_THE_GAME,
    OPENERS,
    PAID_WORTH_OR_VOID,
    SHARING,
    words_in,
)

_MAY_BE_IN_A_NAME: Final = ("bank", "pronoun", "and", "to", "from", "for", "person")
_KNOWN_WORDS: Final = {
    *(word for word, kind in (MEANING_OF | KIND_OF).items() if kind not in _MAY_BE_IN_A_NAME),
    *(word.replace("_", " ") for word in (*SETTINGS, *OF_THE_GAME, *OF_SUMS, *PAID_WORTH_OR_VOID)),
} - NUMBERED_SEATS


def stray_word_in(name: str) -> str:
    """Find the word that shows a name to be none, or give "". A capital makes a surname of Hand."""
    if name.title() in NAMES_TOO:
        return ""
    words: list[str] = re.findall(r"[^\W_]+", name)
    known = [word for word in words if word.lower() in _KNOWN_WORDS]
    if (known and known == words) or " ".join(words).lower() in _KNOWN_WORDS:
        return name
    if known and known[0] == words[0]:
        first = known.pop(0)
        if first.title() not in NAMES_TOO:
            return first
    in_brackets: list[str] = re.findall(r"[(\[]([^()\[\]]*)", name)
    for aside in in_brackets:
        if re.search(r"\d", aside) or words_in(aside) & _KNOWN_WORDS:
            return aside
    strays = [word for word in known if word.islower()] + sorted(words_in(name) & OF_SUMS)
    return strays[0].replace("_", " ") if strays else ""


def check_names(statements: Sequence[Statement]) -> None:
    """Refuse a name that is a word of the notation, or that may be several people."""
    checked: set[str] = set()
    for statement in statements:
        for name in _names_in(statement):
            if name in checked:
                continue
            checked.add(name)
            if word := stray_word_in(name):
                raise statement.line.refusal("no_name", given=word)
            if re.search(r"[,/+]", name):
                raise statement.line.refusal("people", "second_reading", given=name)


def check_people(statements: Sequence[Statement]) -> None:
    """Refuse a name in an evening that the rest of the text gives reason to doubt."""
    certain: set[str] = set()  # named somewhere with a colon, or by a score sheet
    playing: set[str] = set()  # named in a deal or a balance
    known: set[str] = set()  # named anywhere but in a repayment
    for statement in statements:
        for name in _names_in(statement):
            person = on_any_keyboard(name)
            if name not in statement.loose_names:
                certain.add(person)
            if statement.topic not in ("debts", "paid"):
                playing.add(person)
            if statement.topic != "paid":
                known.add(person)

    for statement in statements:
        line = statement.line
        if statement.reason and _names_someone(statement.reason, known):
            raise line.refusal("thing", given=statement.reason)
        for name in _names_in(statement):
            person = on_any_keyboard(name)
            if person not in certain and not _is_plainly_one_name(name):
                raise line.refusal("loose_name", given=name)
            if person not in known:
                raise line.refusal("stranger", given=name)
            if person not in certain and person not in playing and _holds_a_name(person, known):
                raise line.refusal("loose_name", given=name)


def _names_in(statement: Statement) -> list[str]:
    fields = statement.fields
    if statement.topic == "rules":
        return []
    if statement.topic == "banker":
        return [fields.get("name", THE_BANKER.name)]
    return [fields[field] for field in ("name", "payer", "payee") if field in fields]


def _names_someone(reason: str, known: set[str]) -> bool:
    """Whether the reason for a debt may bring in a third person, as `pizza split with Cy` does."""
    has_a_capital = any(word.istitle() for word in reason.split())
    words = words_in(reason)
    return has_a_capital or bool(words & SHARING or words & known)


def _is_plainly_one_name(name: str) -> bool:
    """Whether all the words belong to the name. Without a colon, only capitals can show that."""
    first, *rest = name.split()
    if rest and rest[-1].isdecimal() and first.lower() not in NUMBERED_SEATS:
        return False  # it may as well be a figure without its sign
    words = [word for word in (first, *rest) if word[0].isalpha()]
    if len(words) < 2:
        return True
    return first.lower() not in OPENERS and not any(word[0].islower() for word in words)


def _holds_a_name(name: str, known: set[str]) -> bool:
    """Whether a name is a known one and one more word, as `Then Tom` is."""
    words = name.split(" ")
    return len(words) > 1 and (" ".join(words[1:]) in known or " ".join(words[:-1]) in known)

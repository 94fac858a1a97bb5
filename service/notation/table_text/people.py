"""Sees to it that a text brings in nobody by a stray word."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from service.engine.basics.people import THE_BANKER
from service.engine.rules.house_rules import SETTINGS
from service.notation.names import on_any_keyboard
from service.notation.table_text.lines import Said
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
    """What shows that it is no name, if anything does. A capital letter makes a surname of Hand."""
    if name.title() in NAMES_TOO:
        return ""
    words: list[str] = re.findall(r"[^\W_]+", name)
    known = [word for word in words if word.lower() in _KNOWN_WORDS]
    if (known and known == words) or " ".join(words).lower() in _KNOWN_WORDS:
        return name
    if known and known[0] == words[0]:
        if known[0].title() not in NAMES_TOO:
            return known[0]
        known.pop(0)
    for bracket in re.finditer(r"[(\[]([^()\[\]]*)", name):
        if re.search(r"\d", bracket[1]) or words_in(bracket[1]) & _KNOWN_WORDS:
            return bracket[1]
    strays = [word for word in known if word.islower()] + sorted(words_in(name) & OF_SUMS)
    return strays[0].replace("_", " ") if strays else ""


def check_names(sayings: Sequence[Said]) -> None:
    """Each typed name is one person's, and none is a word of the notation."""
    first_said: dict[str, Said] = {}
    for said in sayings:
        for name, _ in _names(said):
            first_said.setdefault(name, said)
    for name, said in first_said.items():
        if word := stray_word_in(name):
            raise said.line.refusal("no_name", given=word)
        if re.search(r"[,/+]", name):
            raise said.line.refusal("people", "second_reading", given=name)


def check_people(sayings: Sequence[Said]) -> None:
    marked = {key for said in sayings for name, key in _names(said) if name not in said.loose_names}
    seated = {key for said in sayings if "payer" not in said.fields for _, key in _names(said)}
    known = {key for said in sayings if said.form != "paid" for _, key in _names(said)}
    for said in sayings:
        if said.thing and _names_someone(said.thing, known):
            raise said.line.refusal("thing", given=said.thing)
        for name, key in _names(said):
            doubtful = name in said.loose_names and key not in marked
            if doubtful and not _is_plain(name):
                raise said.line.refusal("loose_name", given=name)
            if said.form == "paid" and key not in known:
                raise said.line.refusal("stranger", given=name)
            if doubtful and key not in seated and _has_another_in_it(key, known):
                raise said.line.refusal("loose_name", given=name)


def _names(said: Said) -> Iterator[tuple[str, str]]:
    fields = {"name": THE_BANKER.name} | said.fields if said.form == "banker" else said.fields
    for field in ("name", "payer", "payee") if said.form != "rules" else ():
        if field in fields:
            yield fields[field], on_any_keyboard(fields[field])


def _names_someone(thing: str, known: set[str]) -> bool:
    """As `for pizza split with Cy` does. A capital letter may well begin a name."""
    has_a_name = any(word.istitle() for word in thing.split())
    words = words_in(thing)
    return has_a_name or bool(words & SHARING or words & known)


def _is_plain(name: str) -> bool:
    """Without a colon, only capitals show that a second word belongs to a name."""
    first, *rest = name.split()
    if rest and rest[-1].isdecimal() and first.lower() not in NUMBERED_SEATS:
        return False  # it may as well be a figure without its sign
    words = [word for word in (first, *rest) if word[0].isalpha()]
    return len(words) < 2 or not (first.lower() in OPENERS or any(it[0].islower() for it in words))


def _has_another_in_it(name: str, known: set[str]) -> bool:
    """As `Then Tom` has, where Tom is known."""
    return " " in name and (name.partition(" ")[2] in known or name.rpartition(" ")[0] in known)

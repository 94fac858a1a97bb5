"""Sees to it that an evening's text brings in nobody by a stray word."""

from collections.abc import Iterator, Sequence

from schemas.notation.names import on_any_keyboard
from schemas.notation.table_text.lines import Said
from schemas.notation.table_text.words import NUMBERED_SEATS, OPENERS
from service.engine.basics.people import THE_BANKER


def check_people(sayings: Sequence[Said]) -> None:
    marked = {key for said in sayings for name, key in _names(said) if name not in said.loose_names}
    seated = {key for said in sayings if "payer" not in said.fields for _, key in _names(said)}
    known = {key for said in sayings if said.form != "paid" for _, key in _names(said)}
    for said in sayings:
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

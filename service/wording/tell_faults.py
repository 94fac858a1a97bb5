"""The sentences of errors and notes. A doubt has the same cause in both, and an error its mend."""

from collections.abc import Sequence
from typing import Final

from service.engine.basics.notes import Note
from service.engine.basics.rulings import Fault
from service.wording.catalogues import capitalised
from service.wording.locales import Locale

_PLACES: Final = ("banker", "player", "players", "hands", "cards", "total", "kind", "balances")
_LONGEST_FIELD: Final = 100


def text_of(fault: Fault, locale: Locale) -> str:
    """The cause and the mend, for someone at a form who sees the place and knows no setting."""
    return _with_mend(fault._replace(setting=None), locale)


def detail_of(fault: Fault, locale: Locale) -> str:
    """The place, the cause, the mend and any other way to get an answer."""
    sentence = _placed(fault, _with_mend(fault, locale), locale)
    return " ".join([sentence, *_offers(fault, locale)])


def note_text(note: Note, locale: Locale) -> str:
    return _placed(note, _say("faults" if note.is_doubt else "assumptions", note, locale), locale)


def tell_problem(status: int, faults: Sequence[Fault], locale: Locale) -> list[str]:
    details = [_with_field(detail_of(each._replace(offers=()), locale), each) for each in faults]
    offers = [" ".join(_offers(each, locale)) for each in faults if each.offers]
    return [locale.say(f"problems.{status}") + ".", *dict.fromkeys([*details, *offers[:1]])]


def with_notes(answer: list[str], notes: Sequence[Note], locale: Locale) -> list[str]:
    """A text answer, with how a score sheet was read above it and the other notes below it."""
    above = []
    below = []
    for note in notes:
        sentence = note_text(note, locale)
        if note.code == "sheet_read":
            above.append(sentence)
        elif note.is_doubt:
            below.append(locale.say("text.doubt", {"sentence": sentence}))
        else:
            below.append(sentence)
    if above:
        answer = [*above, "", *answer]
    if below:
        answer = [*answer, "", *dict.fromkeys(below)]
    return answer


def _offers(fault: Fault, locale: Locale) -> list[str]:
    return [locale.say(f"offers.{offer}") for offer in fault.offers]


def _key(table: str, fault: Fault) -> str:
    return f"{table}.{fault.code}.{fault.case}".removesuffix(".")


def _say(table: str, fault: Fault, locale: Locale) -> str:
    facts = {**fault.facts, "setting": fault.setting}
    locale = locale.in_unit(fault.unit).in_terms(fault.terms or locale.terms)
    return locale.say(_key(table, fault), facts)


def _with_mend(fault: Fault, locale: Locale) -> str:
    tables = ("faults", "mends") if _key("mends", fault) in locale.catalogue else ("faults",)
    return " ".join(_say(table, fault, locale) for table in tables)


def _placed(fault: Fault, sentence: str, locale: Locale) -> str:
    locale = locale.in_terms(fault.terms or locale.terms)
    places = [locale.say(f"words.places.{word}", facts) for word, facts in fault.where]
    if fault.where and fault.where[0][0] != "seat":  # a name keeps its own letters
        places[0] = capitalised(places[0])
    return f"{', '.join(places)}: {sentence}" if places else sentence


def _with_field(detail: str, fault: Fault) -> str:
    """Add the field's name where the sentence lacks it, since text has no pointer."""
    field = next((step for step in reversed(fault.path) if isinstance(step, str)), "")
    plain = field.isidentifier() and field.isprintable() and len(field) <= _LONGEST_FIELD
    said = field in _PLACES or field.lower() in detail.lower() or detail.endswith(").")
    return f"{detail} ({field})" if plain and not said and not fault.line else detail

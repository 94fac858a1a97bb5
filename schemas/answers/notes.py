"""The notes with which an answer says what it doubts or assumes."""

from collections.abc import Sequence

from schemas.answers import fields
from schemas.answers.base import Json
from schemas.answers.findings import Finding, write_finding
from schemas.answers.settings import AnswerWithRules, write_echo
from service.engine.basics.notes import ASSUMPTIONS, DOUBTS, MOST_NOTES, Note
from service.engine.rules.house_rules import HouseRules
from service.wording.locales import Locale
from service.wording.tell_faults import note_text


class NoteAnswer(Finding):
    """A doubt that was let stand, or an assumption."""

    code = fields.code((*DOUBTS, *ASSUMPTIONS))
    doubt = fields.boolean("True for a doubt, and false for an assumption.")
    pointer = fields.string("A JSON pointer to what it is about, or to the first of several hands.")
    text = fields.string("A sentence that names whose hand it is about.")


class AnswerWithNotes(AnswerWithRules):
    notes = fields.array(fields.nested(NoteAnswer), f"At most {MOST_NOTES}, with doubts first.")


def with_notes_and_rules(
    answer: Json, notes: Sequence[Note] | None, rules: HouseRules, locale: Locale
) -> Json:
    """Finish an answer with the rules that were applied, and with notes if its schema has them."""
    if notes is not None:
        answer["notes"] = _write_notes(notes, locale)
    answer["rules"] = write_echo(rules)
    return answer


def _write_notes(notes: Sequence[Note], locale: Locale) -> list[Json]:
    return [
        write_finding(note) | {"doubt": note.is_doubt, "text": note_text(note, locale)}
        for note in notes
    ]

"""The notes with which a text answer ends."""

from collections.abc import Sequence

from service.engine.notes import Note
from service.wording.locales import Locale


def tell_notes(notes: Sequence[Note], locale: Locale) -> list[str]:
    lines = [
        locale.say("text.doubt", {"sentence": locale.fault(note)})
        if note.is_doubt
        else locale.fault(note)
        for note in notes
    ]
    return ["", *dict.fromkeys(lines)] if lines else []

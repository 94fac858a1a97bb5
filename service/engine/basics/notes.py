"""What need not stop an answer: a misdeal that the table may let stand, or an assumption."""

from collections.abc import Iterable, Sequence
from typing import Final, cast

from service.engine.basics.people import Person
from service.engine.basics.rulings import Fault, Refusal

# The findings that are only doubts: a code with all its cases, or one case of it.
MAY_STAND: Final = (
    "impossible_hand", "impossible_cards", "illegal_split.no_pair", "illegal_split.aces_again",
    "below_stick_minimum", "banker_must_twist", "banker_must_stick", "deal_already_over",
    "shoot_outside_limits.too_soon", "similar_names", "unnamed_seat",
)  # fmt: skip
DOUBTS: Final = tuple(dict.fromkeys(each.partition(".")[0] for each in MAY_STAND))
ASSUMPTIONS: Final = (
    "total_assumed_hard", "twist_assumed", "stake_assumed", "hand_unseen", "hand_assumed",
    "title_skipped", "sheet_read",
)  # fmt: skip
MOST_NOTES: Final = 50
MOST_NAMED: Final = 31  # a full table


class Note(Fault):
    """A doubt or an assumption. A strict request is refused for its doubts."""

    __slots__ = ()

    @property
    def is_doubt(self) -> bool:
        return self.code not in ASSUMPTIONS


def is_doubt(fault: Fault) -> bool:
    return isinstance(fault, Note) and fault.is_doubt


def doubts_among(findings: Iterable[Fault]) -> list[Note]:
    """The findings as doubts, if they all may stand.

    Otherwise it refuses with all of them, so that they can be mended together.
    """
    faults = []
    doubts = []
    for finding in findings:
        if finding.code in MAY_STAND or f"{finding.code}.{finding.case}" in MAY_STAND:
            doubts.append(Note(*finding))
        else:
            faults.append(finding)
    if faults:
        raise Refusal(*faults, *doubts)
    return doubts


def merge_notes(notes: Iterable[Note]) -> list[Note]:
    """The notes to list in an answer: the doubts, and then each assumption once."""
    doubts = []
    assumptions: dict[tuple[str, str, int | None], Note] = {}
    for note in notes:
        key = (note.code, note.case, note.line)
        if note.is_doubt:
            doubts.append(note)
        elif key in assumptions:
            assumptions[key] = _about_both(assumptions[key], note)
        else:
            assumptions[key] = note
    return [*doubts, *assumptions.values()][:MOST_NOTES]


def _about_both(first: Note, second: Note) -> Note:
    """One assumption that names the people of two."""
    people = list(dict.fromkeys([*_people(first), *_people(second)]))
    # One more than is ever named shows that there are others.
    return first._replace(facts={"people": people[: MOST_NAMED + 1]})


def _people(assumption: Note) -> Sequence[Person]:
    return cast(Sequence[Person], assumption.facts.get("people", ()))

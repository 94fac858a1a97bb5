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
    """If one of them may not stand, it refuses them all, so that they are mended together."""
    faults, doubts = [], []
    for each in findings:
        if each.code in MAY_STAND or f"{each.code}.{each.case}" in MAY_STAND:
            doubts.append(Note(*each))
        else:
            faults.append(each)
    if faults:
        raise Refusal(*faults, *doubts)
    return doubts


def gathered(notes: Iterable[Note]) -> list[Note]:
    """Doubts first. An assumption stands once for each line it quotes, with all its people."""
    doubts = []
    assumptions: dict[tuple[str, str, int | None], Note] = {}
    for note in notes:
        key = (note.code, note.case, note.line)
        if note.is_doubt:
            doubts.append(note)
        elif (first := assumptions.setdefault(key, note)) is not note:
            people = list(dict.fromkeys([*_people(first), *_people(note)]))
            # One more than is ever named shows that there are others.
            facts = {"people": people[: MOST_NAMED + 1]}
            assumptions[key] = first._replace(facts=facts)
    return [*doubts, *assumptions.values()][:MOST_NOTES]


def _people(assumption: Note) -> Sequence[Person]:
    return cast(Sequence[Person], assumption.facts.get("people", ()))

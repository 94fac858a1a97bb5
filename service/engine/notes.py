"""What an answer doubts or assumes. A deal that was once paid is still paid, with a note."""

from collections.abc import Iterable, Sequence
from typing import Final, cast

from service.engine.people import Person
from service.engine.rulings import Fault

DOUBTS: Final = (
    "impossible_hand", "impossible_cards", "illegal_split", "below_stick_minimum",
    "second_reading", "similar_names", "unnamed_seat", "line_skipped",
)  # fmt: skip
ASSUMPTIONS: Final = (
    "total_assumed_hard", "twist_assumed", "stake_assumed", "hand_unseen", "hand_assumed",
)  # fmt: skip
MOST_NOTES: Final = 50
MOST_NAMED: Final = 31  # a full table


class Note(Fault):
    """A fault that need not stop the answer. A strict request is refused for its doubts."""

    __slots__ = ()

    @property
    def is_doubt(self) -> bool:
        return self.code in DOUBTS

    @property
    def language(self) -> object:
        """Set where it is a doubt in one language only."""
        return self.facts.get("language")

    def about(self, who: Person) -> "Note":
        return self._replace(facts={**self.facts, "name": who})


def gathered(notes: Iterable[Note]) -> list[Note]:
    """Doubts first. Each assumption stands once, and names all the people that it is about."""
    doubts = []
    assumptions: dict[tuple[str, str], Note] = {}
    for note in notes:
        if note.is_doubt:
            doubts.append(note)
        elif (first := assumptions.setdefault((note.code, note.case), note)) is not note:
            people = list(dict.fromkeys([*_people(first), *_people(note)]))
            # One more than is ever named shows that there are others.
            facts = {"people": people[: MOST_NAMED + 1]}
            assumptions[note.code, note.case] = first._replace(facts=facts)
    # A doubt that some languages drop must not crowd out one that they keep.
    doubts.sort(key=lambda doubt: doubt.language is not None)
    return [*doubts, *assumptions.values()][:MOST_NOTES]


def _people(assumption: Note) -> Sequence[Person]:
    return cast(Sequence[Person], assumption.facts.get("people", ()))

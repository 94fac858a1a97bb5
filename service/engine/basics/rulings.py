"""What the engine says: codes and facts, which the wording layer turns into sentences."""

from collections.abc import Iterable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Final, NamedTuple, Self, TypeVar

Facts = Mapping[str, object]
Path = tuple[str | int, ...]

Location = tuple[str, Facts]  # a line, a deal or a seat, by the word for it

NO_FACTS: Final[Facts] = MappingProxyType({})
MOST_FAULTS: Final = 20


class Ruling(NamedTuple):
    """What the rules say to a question. `case` picks one of the code's sentences."""

    code: str
    rule: str
    setting: str | None = None
    case: str = ""
    facts: Facts = NO_FACTS


class Fault(NamedTuple):
    """Why a question cannot be answered, and where in it the cause lies."""

    code: str
    case: str = ""
    facts: Facts = NO_FACTS
    path: Path = ()
    setting: str | None = None  # the house rule behind it
    where: tuple[Location, ...] = ()  # the path as a person would say it
    line: int | None = None  # of table text
    unit: str = ""  # of the amounts among its facts
    terms: str = ""  # in which the table speaks, once its rules are known
    offers: tuple[str, ...] = ()  # other ways to get an answer

    def under(self, *path: str | int) -> Self:
        """The same fault, with these steps before its own path."""
        return self._replace(path=(*path, *self.path))


AnyFault = TypeVar("AnyFault", bound=Fault)


def field_fault(
    case: str, field: str, setting: str | None = None, code: str = "invalid_value"
) -> Fault:
    """A fault that lies in a field's being there or not, whatever its value is."""
    return Fault(code, case, {"fields": [field]}, (field,), setting)


class Refusal(Exception):
    """Raised in place of an answer."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def refuse_any(faults: Iterable[Fault]) -> None:
    """Raise a refusal if there are any faults, looking no further than an answer would list."""
    if found := tuple(islice(faults, MOST_FAULTS)):
        raise Refusal(*found)

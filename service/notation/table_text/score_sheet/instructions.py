"""The sender's instructions for a score sheet, and the doubt that further ones could settle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Final

from service.engine.basics.rulings import Fault, Refusal
from service.notation.names import on_any_keyboard
from service.notation.table_text.score_sheet.cells import Cell

FIGURES: Final = ("results", "owed", "running", "chips")


@dataclass(frozen=True)
class Instructions:
    """What `figures` and `ignore` in the address say of a score sheet."""

    figures: str = ""  # one of FIGURES, or empty where the sheet's own words must decide
    ignore: tuple[str, ...] = ()  # the headers and labels to leave out

    @cached_property
    def _ignored(self) -> set[str]:
        return {on_any_keyboard(text) for text in self.ignore}

    def leaves_out(self, cell: Cell) -> bool:
        return bool(self.ignore) and on_any_keyboard(cell.shown) in self._ignored

    def check_ignored(self, *places: Iterable[Cell]) -> None:
        """Refuse a text to leave out that stands in none of those places."""
        if not self.ignore:
            return
        known = {on_any_keyboard(cell.shown) for cell in chain(*places)}
        for given in self.ignore:
            if on_any_keyboard(given) not in known:
                raise Refusal(Fault("invalid_value", "ignore", {"given": given}, ("ignore",)))


class Unclear(Exception):
    """A cell that the sheet's words do not explain. `case` picks the sentence that says so.

    Each item of `ignorable` lists labels without which the sheet might be read. If no instructions
    make it readable, it is refused with `otherwise`.
    """

    def __init__(
        self,
        cell: Cell,
        case: str,
        ignorable: Sequence[Sequence[str]] = (),
        otherwise: Refusal | None = None,
    ) -> None:
        self.cell = cell
        self.case = case
        self.ignorable = ignorable
        self.otherwise = otherwise or cell.line.refusal("label", given=cell.shown)

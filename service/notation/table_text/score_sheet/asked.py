"""What the sender says that a sheet means, and the refusal that such words could answer."""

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
class Asked:
    figures: str = ""  # one of FIGURES, or empty where the sheet's own words must decide
    ignore: tuple[str, ...] = ()  # the headers and labels to leave out

    @cached_property
    def _ignored(self) -> set[str]:
        return {*map(on_any_keyboard, self.ignore)}

    def leaves_out(self, cell: Cell) -> bool:
        return bool(self.ignore) and on_any_keyboard(cell.shown) in self._ignored

    def check_ignored(self, *places: Iterable[Cell]) -> None:
        """Each text to leave out must stand in one of those places."""
        known = {on_any_keyboard(cell.shown) for cell in chain(*places)} if self.ignore else set()
        for given in self.ignore:
            if on_any_keyboard(given) not in known:
                raise Refusal(Fault("invalid_value", "ignore", {"given": given}, ("ignore",)))


class Unclear(Exception):
    """A cell that the sheet's words do not explain. `case` picks the sentence that says so.

    Each of `ignorable` is some labels without which the sheet might be read. Should nothing make
    it readable, it is refused with `otherwise`.
    """

    def __init__(
        self,
        cell: Cell,
        case: str,
        ignorable: Sequence[Sequence[str]] = (),
        otherwise: Refusal | None = None,
    ) -> None:
        self.cell, self.case, self.ignorable = cell, case, ignorable
        self.otherwise = otherwise or cell.line.refusal("label", given=cell.shown)

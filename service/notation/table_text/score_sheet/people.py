"""A sheet's people. Nobody is brought in by a label, and nobody is counted twice."""

import re
from collections.abc import Sequence, Set

from service.engine.basics.people import THE_BANKER
from service.notation.names import identity, on_any_keyboard
from service.notation.table_text.lines import Line
from service.notation.table_text.score_sheet.asked import Asked, Unclear
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.labels import (
    DEALS,
    form_of,
    is_a_name,
    meaning_of,
    unlike_the_rest,
    without_unit,
)
from service.notation.table_text.score_sheet.table import Table
from service.notation.table_text.seat import bankers_name
from service.notation.table_text.tokens import tokens_of
from service.notation.table_text.words import OF_SUMS, words_in


class People:
    """Each goes by the name as it was first spelt."""

    def __init__(self) -> None:
        self.lines: dict[str, Line] = {}  # where each is first named
        self._spelt: dict[str, str] = {}

    def __contains__(self, label: Cell) -> bool:
        return identity(label.text) in self._spelt

    def name_of(self, label: Cell) -> str:
        """Empty for a total."""
        if meaning_of(label.text) == "total":
            return ""
        name = without_unit(label.text)[0]
        if (bankers := bankers_name(tokens_of(name))) is not None:
            name = bankers or THE_BANKER.name
        name = self._spelt.setdefault(identity(name), name)
        self.lines.setdefault(name, label.line)
        return name


def check_people(labels: Sequence[Cell], asked: Asked, *, each_once: bool = False) -> None:
    """Each of the labels is a person or a total."""
    named = [
        (label, without_unit(label.text)[0])
        for label in labels
        if meaning_of(label.text) != "total"
    ]
    everyone: set[str] = set()
    for label, name in named:
        if each_once and on_any_keyboard(name) in everyone:
            raise label.line.refusal("", "duplicate_name", given=name)
        everyone.add(on_any_keyboard(name))
    odd = [label for label, name in named if not (is_a_name(name) or name.isdecimal())]
    echoes = [label for label, name in named if _holds_another(name, everyone)]
    if asked.figures:  # so someone may be called Ante, and Anna B may sit beside Anna
        odd = [it for it in odd if OF_SUMS & words_in(it.text) or re.search(r"\d", it.text)]
        echoes = echoes if len({label.text for label in echoes}) > 1 else []
    odd += echoes
    if odd:
        raise Unclear(odd[0], "person", [[label.text for label in odd]])


def _holds_another(name: str, everyone: Set[str]) -> bool:
    """As `Saldo Anna` and `Anna (cum.)` do."""
    words = re.split(r"[ (_]+", on_any_keyboard(name[:60]).replace("'s ", " ").rstrip(")"))
    parts = (part for at in range(1, len(words)) for part in (words[:at], words[at:]))
    return any(" ".join(part) in everyone for part in parts)


def check_sittings(table: Table) -> None:
    """A person's rows are added up, so none of them may be a summary of the others."""
    labels = table.labels.cells
    for title in table.titles:
        between = labels[0].line.number < title.line.number < labels[-1].line.number
        if between and not form_of(title.text):
            raise Unclear(title, "label")
    for column in table.others:
        cells = [cell for cell in column.cells if cell.text and meaning_of(cell.text) != "total"]
        if column.meaning in DEALS and (places := unlike_the_rest([it.text for it in cells])):
            odd = [cells[place] for place in sorted(places)]
            raise Unclear(odd[0], "label", [[cell.text for cell in odd]])

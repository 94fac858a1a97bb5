"""Finds a score sheet's people, so that no label is taken for one and nobody is counted twice."""

import re
from collections.abc import Sequence, Set

from service.engine.basics.people import THE_BANKER
from service.notation.names import identity, on_any_keyboard
from service.notation.table_text.lines import Line
from service.notation.table_text.score_sheet.cells import Cell
from service.notation.table_text.score_sheet.instructions import Instructions, Unclear
from service.notation.table_text.score_sheet.labels import (
    OF_DEALS,
    is_a_name,
    label_style,
    meaning_of,
    unlike_the_rest,
    without_unit,
)
from service.notation.table_text.score_sheet.table import Table
from service.notation.table_text.seat import bankers_name
from service.notation.table_text.tokens import tokens_of
from service.notation.table_text.words import OF_SUMS, words_in


class People:
    """The people of a score sheet, each by their name as it was first spelt."""

    def __init__(self) -> None:
        self.lines: dict[str, Line] = {}  # where each is first named
        self._first_spelling: dict[str, str] = {}

    def __contains__(self, label: Cell) -> bool:
        return identity(label.text) in self._first_spelling

    def add(self, label: Cell) -> str:
        """Add the person whom a label names, and give their name. A total gives ""."""
        if meaning_of(label.text) == "total":
            return ""
        name = without_unit(label.text)
        banker = bankers_name(tokens_of(name))
        if banker is not None:
            name = banker or THE_BANKER.name
        name = self._first_spelling.setdefault(identity(name), name)
        self.lines.setdefault(name, label.line)
        return name


def check_people(
    labels: Sequence[Cell], instructions: Instructions, *, each_once: bool = False
) -> None:
    """Raise `Unclear` for a label that may be neither a person nor a total."""
    named = [(it, without_unit(it.text)) for it in labels if meaning_of(it.text) != "total"]
    everyone: set[str] = set()
    for label, name in named:
        if each_once and on_any_keyboard(name) in everyone:
            raise label.line.refusal("", "duplicate_name", given=name)
        everyone.add(on_any_keyboard(name))

    no_names = [label for label, name in named if not (is_a_name(name) or name.isdecimal())]
    echoes = [label for label, name in named if _holds_another_name(name, everyone)]
    if instructions.figures:  # so someone may be called Ante, and Anna B may sit beside Anna
        no_names = [
            it for it in no_names if OF_SUMS & words_in(it.text) or re.search(r"\d", it.text)
        ]
        if len({label.text for label in echoes}) == 1:
            echoes = []
    if odd := no_names + echoes:
        raise Unclear(odd[0], "person", [[label.text for label in odd]])


def _holds_another_name(name: str, everyone: Set[str]) -> bool:
    """Whether it opens or ends with someone's name, as `Saldo Anna` and `Anna (cum.)` do."""
    words = re.split(r"[ (_]+", on_any_keyboard(name[:60]).replace("'s ", " ").rstrip(")"))
    for cut in range(1, len(words)):
        if " ".join(words[:cut]) in everyone or " ".join(words[cut:]) in everyone:
            return True
    return False


def check_sittings(table: Table) -> None:
    """Raise `Unclear` if one of a person's rows, which are added up, may sum up the others."""
    labels = table.labels.cells
    for title in table.titles:
        is_between_rows = labels[0].line.number < title.line.number < labels[-1].line.number
        if is_between_rows and not label_style(title.text):
            raise Unclear(title, "label")
    for column in table.others:
        if column.meaning not in OF_DEALS:
            continue
        cells = [cell for cell in column.cells if cell.text and meaning_of(cell.text) != "total"]
        odd = [cells[place] for place in unlike_the_rest([cell.text for cell in cells])]
        if odd:
            raise Unclear(odd[0], "label", [[cell.text for cell in odd]])

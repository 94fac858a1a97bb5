"""Passes over the titles and remarks of a score sheet, unless they could change the money."""

from typing import Final
from urllib.parse import urlencode

from service.notation.table_text.score_sheet.cells import DITTO
from service.notation.table_text.score_sheet.instructions import Instructions, Unclear
from service.notation.table_text.score_sheet.labels import OF_DEALS, label_style
from service.notation.table_text.score_sheet.table import Column, Table
from service.notation.table_text.titles import has_a_figure
from service.notation.table_text.words import (
    OF_THE_BANK,
    OWING,
    PAID_WORTH_OR_VOID,
    RUNNING,
    SIGNS,
    words_in,
)

_MOST_WORDS_BELOW: Final = 4
# Words under such a header say whom a row is against, or which sign a figure has.
_NO_REMARKS: Final = ("bank", "net", "won", "lost")


def check_titles(
    table: Table, words_of_names: set[str], instructions: Instructions, *, adds_up: bool
) -> None:
    """Refuse a line above or below the rows that could change the money.

    A word for running totals matters only where the reading `adds_up` figures. A word that is part
    of someone's name says nothing of money.
    """
    of_a_reading = OWING | SIGNS
    if adds_up:
        of_a_reading |= RUNNING
    if table.bankers:
        of_a_reading |= OF_THE_BANK
    for title in table.titles:
        words = words_in(title.text)
        other_words = words - words_of_names
        refusal = title.line.refusal("title", other=urlencode({"ignore": title.text}))
        is_a_debt = words & words_of_names and words & OWING
        # What is written after the figures is mostly about them, and no sentence is read.
        is_a_sentence = len(title.text.split()) > _MOST_WORDS_BELOW
        is_an_afterthought = is_a_sentence and not table.is_above(title)
        tells_of_money = has_a_figure(title.text) or other_words & PAID_WORTH_OR_VOID
        if is_an_afterthought or is_a_debt or tells_of_money:
            raise refusal
        if other_words & of_a_reading and not instructions.figures:
            raise Unclear(title, "title", otherwise=refusal)


def remarks_in(table: Table, words_of_names: set[str], instructions: Instructions) -> list[str]:
    """List the remarks in a table's columns, and raise `Unclear` for one that tells of money."""
    of_money = (PAID_WORTH_OR_VOID | OWING | RUNNING) - words_of_names
    remarks = []
    for column in table.others:
        if not _may_hold_remarks(column, table):
            continue
        header = column.header
        if column.meaning == "payment":
            transfers = header.line.refusal("transfers", given=header.text)
            raise Unclear(header, "remark", [[header.text]], transfers)
        if column.meaning in _NO_REMARKS or of_money & words_in(header.text):
            raise Unclear(header, "remark", [[header.text]])
        for cell, label in zip(column.cells, table.labels.cells, strict=True):
            is_a_label = cell is label or (column.meaning in OF_DEALS and label_style(cell.text))
            if is_a_label or cell.text in ("", DITTO) or instructions.leaves_out(cell):
                continue
            is_a_remark = column.meaning != "label"  # unlike a stake, which is a figure
            if of_money & words_in(cell.text) or (is_a_remark and has_a_figure(cell.text)):
                raise Unclear(cell, "remark", [[header.text or cell.text], [label.shown]])
            if is_a_remark:
                remarks.append(cell.text)
    return list(dict.fromkeys(remarks))


def _may_hold_remarks(column: Column, table: Table) -> bool:
    names_bankers = column.meaning == "bank" and not table.a_row_a_person
    if names_bankers or column.meaning in ("description", "currency", "surname"):
        return False
    return bool(column.texts)

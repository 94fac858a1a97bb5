"""What a sheet says beside its figures. It is passed over, unless it could change the money."""

from typing import Final
from urllib.parse import urlencode

from service.notation.table_text.score_sheet.asked import Asked, Unclear
from service.notation.table_text.score_sheet.cells import DITTO
from service.notation.table_text.score_sheet.labels import DEALS, form_of
from service.notation.table_text.score_sheet.table import Table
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
# Words under such a header say who has paid, whom a row is against, or which sign a figure has.
_NO_REMARKS: Final = ("payment", "bank", "net", "won", "lost")


def check_titles(table: Table, names: set[str], asked: Asked, *, adds_up: bool) -> None:
    """A word for running totals matters only where figures are added up.

    `names` are the words in the people's names, which say nothing of money.
    """
    of_a_reading = OWING | SIGNS | (RUNNING if adds_up else set())
    if table.bankers:
        of_a_reading |= OF_THE_BANK
    for title in table.titles:
        words = words_in(title.text)
        address = urlencode({"ignore": title.text})
        refusal = title.line.refusal("title", other=address)
        is_a_debt = words & names and words & OWING
        # What is written after the figures is mostly about them, and no sentence is read.
        is_a_sentence = len(title.text.split()) > _MOST_WORDS_BELOW
        is_an_afterthought = is_a_sentence and not table.is_above(title)
        tells_of_money = has_a_figure(title.text) or (words - names) & PAID_WORTH_OR_VOID
        if is_an_afterthought or is_a_debt or tells_of_money:
            raise refusal
        if (words - names) & of_a_reading and not asked.figures:
            raise Unclear(title, "title", otherwise=refusal)


def remarks_in(table: Table, names: set[str], asked: Asked) -> list[str]:
    """The cells of the columns that are neither figures nor mere labels."""
    of_money = (PAID_WORTH_OR_VOID | OWING | RUNNING) - names
    remarks = []
    for column in table.others:
        header = column.header
        names_bankers = column.meaning == "bank" and not table.a_row_a_person
        if (
            names_bankers
            or column.meaning in ("description", "currency", "surname")
            or not column.texts
        ):
            continue
        if column.meaning in _NO_REMARKS or of_money & words_in(header.text):
            transfers = header.line.refusal("transfers", given=header.text)
            otherwise = transfers if column.meaning == "payment" else None
            raise Unclear(header, "remark", [[header.text]], otherwise)
        for cell, label in zip(column.cells, table.labels.cells, strict=True):
            is_a_label = cell is label or (column.meaning in DEALS and form_of(cell.text))
            if is_a_label or cell.text in ("", DITTO) or asked.leaves_out(cell):
                continue
            is_a_remark = column.meaning != "label"  # unlike a stake, which is a figure
            if of_money & words_in(cell.text) or (is_a_remark and has_a_figure(cell.text)):
                raise Unclear(cell, "remark", [[header.text or cell.text], [label.shown]])
            if is_a_remark:
                remarks.append(cell.text)
    return [*dict.fromkeys(remarks)]

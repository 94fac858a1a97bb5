"""What the address may say beside a score sheet."""

from typing import Final

from schemas import fields
from schemas.requests.base import InputSchema
from service.notation.names import read_id
from service.notation.table_text.lines import LONGEST_LINE
from service.notation.table_text.score_sheet.instructions import FIGURES

_MOST_IGNORED: Final = 100


class SheetInput(InputSchema):
    figures = fields.Choice(
        FIGURES,
        "What the figures of a score sheet are. `results` are won and lost, and are added. `owed`"
        " is the same, with a plus for what one must pay. `running` are totals so far, so the last"
        " counts. `chips` are counts, so it is the last less the first.",
    )
    ignore = fields.List(
        fields.text(lambda raw: read_id(raw, LONGEST_LINE), LONGEST_LINE),
        "A header, a row's label or a title to leave out of a score sheet.",
        most=_MOST_IGNORED,
    )

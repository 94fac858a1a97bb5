"""/odds takes the total on which the banker sticks, and whether to solve the game too."""

from typing import Final

from schemas import fields
from schemas.requests.base import Loaded, only_given
from schemas.requests.question import RequestSchema
from schemas.requests.seats import sticks_on_field
from service.engine.odds.edge import OddsQuestion

ASSUMED_BANKER: Final = sticks_on_field("How a free banker is assumed to play; 17 by default.")


class OddsRequest(RequestSchema[OddsQuestion]):
    banker_sticks_on = ASSUMED_BANKER
    best_play = fields.Boolean(
        "False leaves out the edge when the banker plays best too, for a quicker answer."
    )

    def subject(self, data: Loaded) -> OddsQuestion:
        return OddsQuestion(**only_given(data, *OddsQuestion._fields))

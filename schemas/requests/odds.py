"""/odds and /strategy take the total on which the banker is assumed to stick."""

from typing import Final

from schemas import fields
from schemas.requests.base import Loaded, only_given
from schemas.requests.question import RequestSchema
from schemas.requests.seats import sticks_on_field
from service.engine.odds.edge import OddsQuestion
from service.engine.rules.banker import DEFAULT_STICKS_ON

ASSUMED_BANKER: Final = sticks_on_field("How a free banker is assumed to play; 17 by default.")


class OddsRequest(RequestSchema[OddsQuestion]):
    banker_sticks_on = ASSUMED_BANKER
    best_play = fields.Boolean(
        "False leaves out the edge when the banker plays best too, for a quicker answer."
    )

    def subject(self, data: Loaded) -> OddsQuestion:
        return OddsQuestion(**only_given(data, *OddsQuestion._fields))


# A TypeScript generator takes the name StrategyRequest, for the query of GET /strategy.
class ChartRequest(RequestSchema[int]):
    banker_sticks_on = ASSUMED_BANKER

    def subject(self, data: Loaded) -> int:
        sticks_on: int = data.get("banker_sticks_on", DEFAULT_STICKS_ON)
        return sticks_on

"""/odds takes the total on which the banker sticks."""

from typing import Final

from schemas.requests.base import Loaded
from schemas.requests.question import RequestSchema
from schemas.requests.seats import sticks_on_field
from service.engine.rules.banker import DEFAULT_STICKS_ON

ASSUMED_BANKER: Final = sticks_on_field("How a free banker is assumed to play; 17 by default.")


class OddsRequest(RequestSchema[int]):
    banker_sticks_on = ASSUMED_BANKER

    def subject(self, data: Loaded) -> int:
        return int(data.get("banker_sticks_on", DEFAULT_STICKS_ON))

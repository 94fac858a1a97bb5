"""The side bets, by name. The name is also that of the setting, the field and the sentences."""

from typing import Final

from service.engine.rules.side_bets.base import SideBet
from service.engine.rules.side_bets.shoot import SHOOT

SIDE_BETS: Final[dict[str, SideBet]] = {"shoot": SHOOT}

"""/compare takes one hand and the banker's."""

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.hands import DOUBLED, SPLITS, HandInput
from schemas.requests.question import MoneyRequest
from service.engine.questions.comparison import Matchup
from service.notation.amounts import CurrencyCheck


class CompareRequest(MoneyRequest[Matchup]):
    player = fields.Nested(HandInput, "The player's hand.", required=True)
    banker = fields.Nested(HandInput, "The banker's hand.", required=True)
    stake = fields.Money(
        "The stake and the buys together. Of the table's limits, only `stake_step` applies."
    )
    splits = SPLITS
    banker_doubled = DOUBLED

    def normalise(self, raw: object, currency: CurrencyCheck) -> fields.RequestObject:
        """Either hand may be left out beside the other, because nobody saw it."""
        data = super().normalise(raw, currency)
        if "player" in data or "banker" in data:
            data.setdefault("player", {})
            data.setdefault("banker", {})
        return data

    def subject(self, data: Loaded) -> Matchup:
        return Matchup(
            data["player"],
            data["banker"],
            stake=data.get("stake"),
            splits=data.get("splits", 0),
            banker_doubled=data.get("banker_doubled", False),
        )

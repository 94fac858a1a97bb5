"""/compare takes one hand and the banker's."""

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.hands import DOUBLED, SPLITS, HandInput
from schemas.requests.question import MoneyRequest
from service.engine.questions.comparison import Matchup


class CompareRequest(MoneyRequest[Matchup]):
    player = fields.nested(HandInput, "The player's hand.", required=True)
    banker = fields.nested(HandInput, "The banker's hand.", required=True)
    stake = fields.Money(
        "The stake and the buys together. Of the table's limits, only `stake_step` applies."
    )
    splits = SPLITS
    banker_doubled = DOUBLED

    def with_unseen(self, data: Loaded) -> Loaded:
        return {"player": {}, "banker": {}} | data if data.keys() & {"player", "banker"} else data

    def subject(self, data: Loaded) -> Matchup:
        splits, doubled = data.get("splits", 0), data.get("banker_doubled", False)
        return Matchup(data["player"], data["banker"], data.get("stake"), splits, doubled)

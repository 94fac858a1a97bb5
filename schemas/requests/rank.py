"""/rank takes players' hands."""

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.hands import NamedHandInput
from schemas.requests.question import RequestSchema
from schemas.requests.seats import seat_names
from service.engine.hands import Claim


class RankRequest(RequestSchema[dict[str, Claim]]):
    hands = fields.List(
        fields.nested(NamedHandInput), "Players' hands.", least=1, most=100, required=True
    )

    def subject(self, data: Loaded) -> dict[str, Claim]:
        given, claims = zip(*data["hands"], strict=True)
        return dict(zip(seat_names(given, "hands"), claims, strict=True))

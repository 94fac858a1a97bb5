"""/rank takes players' hands."""

from collections.abc import Iterable

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.hands import NamedHandInput
from schemas.requests.question import NotedRequest
from schemas.requests.seats import invisible_names, seated
from service.engine.basics.people import Person
from service.engine.basics.rulings import Fault
from service.engine.showdown.holdings import ReportedHand


class RankRequest(NotedRequest[dict[Person, ReportedHand]]):
    hands = fields.List(
        fields.Nested(NamedHandInput), "Players' hands.", least=1, most=100, required=True
    )

    def subject(self, data: Loaded) -> dict[Person, ReportedHand]:
        seats = data["hands"]
        return {who: seats[order]["hand"] for order, who in enumerate(seated(seats, "hands"))}

    def findings(self, subject: dict[Person, ReportedHand]) -> Iterable[Fault]:
        return invisible_names((("hands", order), who) for order, who in enumerate(subject))

"""/rank"""

from schemas.answer import HandValue, Json, many, one, string, whole, write_value
from schemas.fields import Name, Part, Several
from schemas.hands import HandInput
from schemas.names import seat_names
from schemas.request import Loaded
from schemas.rules import Question, RuledAnswer
from service.engine.hands import Claim
from service.engine.ranking import Entry, Placing
from service.wording.voice import Voice


class NamedHandInput(HandInput):
    """A hand, with its holder's name if you like."""

    name = Name()

    def build(self, loaded: Loaded) -> tuple[str | None, Claim]:
        return loaded.get("name"), self.claim(loaded)


class RankRequest(Question):
    hands = Several(Part(NamedHandInput), "Players' hands.", least=1, most=100, required=True)

    def build(self, loaded: Loaded) -> Loaded:
        given, claims = zip(*loaded["hands"], strict=True)
        return loaded | {"hands": list(map(Entry, seat_names(given, "hands"), claims))}


class RankedHand(HandValue):
    index = whole("Its position in the request, from 0.")
    name = string()
    place = whole("Equal hands share a place: 1, 1, 3.")


class RankAnswer(RuledAnswer):
    ranking = many(one(RankedHand), "Best first, and equals in the order given.")


def write_ranking(ranking: list[Placing], voice: Voice) -> Json:
    return {
        "ranking": [
            {"index": position, "name": name, "place": place, **write_value(value)}
            for position, name, place, value in ranking
        ]
    }

"""The answer of /rank."""

from schemas.answers import fields
from schemas.answers.base import HandValue, Json, write_hand
from schemas.answers.settings import AnswerWithRules
from service.engine.ranking import Placing
from service.wording.locales import Locale


class RankedHand(HandValue):
    index = fields.integer("Its position in the request, from 0.")
    name = fields.string()
    place = fields.integer("Equal hands share a place: 1, 1, 3.")


class RankAnswer(AnswerWithRules):
    ranking = fields.array(fields.nested(RankedHand), "Best first, and equals in the order given.")


def write_ranking(ranking: list[Placing], locale: Locale) -> Json:
    return {
        "ranking": [
            {"index": order, "name": name, "place": place, **write_hand(hand)}
            for order, name, place, hand in ranking
        ]
    }

"""The answer of /rank."""

from schemas.answers import fields
from schemas.answers.base import HandValue, Json, write_hand, write_person
from schemas.answers.notes import AnswerWithNotes
from service.engine.questions.ranking import Ranking
from service.wording.locales import Locale


class RankedHand(HandValue):
    index = fields.integer("Its position in the request, from 0.")
    name = fields.string()
    id = fields.seat_id()
    place = fields.integer("Equal hands share a place: 1, 1, 3.")


class RankAnswer(AnswerWithNotes):
    ranking = fields.array(fields.nested(RankedHand), "Best first, and equals in the order given.")


def write_ranking(ranking: Ranking, locale: Locale) -> Json:
    return {
        "ranking": [
            {"index": order, **write_person(who), "place": place, **write_hand(hand)}
            for order, who, place, hand in ranking.placings
        ]
    }

"""The answer of /pack."""

from schemas.answers import fields
from schemas.answers.base import Json
from schemas.answers.settings import AnswerWithRules
from service.engine.basics.cards import Cards
from service.wording.locales import Locale


class PackAnswer(AnswerWithRules):
    cards = fields.array(fields.string(), "From the top.")


def write_pack(cards: Cards, locale: Locale) -> Json:
    return {"cards": [card.code for card in cards]}

"""/pack"""

from schemas.answer import Json, many, string
from schemas.rules import RuledAnswer
from service.engine.cards import Cards
from service.wording.voice import Voice


class PackAnswer(RuledAnswer):
    cards = many(string(), "From the top.")


def write_pack(cards: Cards, voice: Voice) -> Json:
    return {"cards": [card.code for card in cards]}

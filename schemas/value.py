"""/value"""

from typing import get_args

from schemas.answer import HandValue, Json, ruled, write_ruling, write_value
from schemas.hands import HandCards, role_field, splits_field
from schemas.rules import Question, RuledAnswer
from service.engine.hands import Kind
from service.engine.position import Valuation
from service.wording.voice import Voice


class ValueRequest(Question):
    cards = HandCards(least=1, required=True)
    splits = splits_field()
    role = role_field()


class ValueAnswer(RuledAnswer, HandValue):
    ruling = ruled(*get_args(Kind))


def write_valuation(valuation: Valuation, voice: Voice) -> Json:
    return write_value(valuation.value) | {"ruling": write_ruling(valuation.ruling, voice)}

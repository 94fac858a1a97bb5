"""The answer of /value."""

from schemas.answers.base import HandValue, Json, ruling_field, write_hand, write_ruling
from schemas.answers.notes import AnswerWithNotes
from service.engine.questions.position import Valuation
from service.engine.rules.kinds import Kind
from service.wording.locales import Locale


class ValueAnswer(AnswerWithNotes, HandValue):
    ruling = ruling_field(*[kind.code for kind in Kind if kind is not Kind.UNSEEN])


def write_value(valuation: Valuation, locale: Locale) -> Json:
    hand = valuation.hand
    return write_hand(hand) | {"ruling": write_ruling(hand.ruling, locale)}

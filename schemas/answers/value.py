"""The answer of /value."""

from schemas.answers.base import HandValue, Json, ruling_field, write_hand, write_ruling
from schemas.answers.notes import AnswerWithNotes
from service.engine.kinds import Kind
from service.engine.situation import Appraisal
from service.wording.locales import Locale


class ValueAnswer(AnswerWithNotes, HandValue):
    ruling = ruling_field(*[kind.code for kind in Kind if kind is not Kind.UNSEEN])


def write_value(appraisal: Appraisal, locale: Locale) -> Json:
    hand = appraisal.hand
    return write_hand(hand) | {"ruling": write_ruling(hand.ruling, locale)}

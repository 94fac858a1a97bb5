"""The answer of /value."""

from schemas.answers.base import KIND_CODES, HandValue, Json, ruling_field, write_hand, write_ruling
from schemas.answers.settings import AnswerWithRules
from service.engine.hands import Hand
from service.wording.locales import Locale


class ValueAnswer(AnswerWithRules, HandValue):
    ruling = ruling_field(*KIND_CODES)


def write_value(hand: Hand, locale: Locale) -> Json:
    return write_hand(hand) | {"ruling": write_ruling(hand.ruling, locale)}

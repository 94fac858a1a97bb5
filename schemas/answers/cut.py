"""The answer of /cut."""

from schemas.answers import fields
from schemas.answers.base import Answer, Json, ruling_field, write_ruling
from schemas.answers.settings import AnswerWithRules
from service.engine.cut import Cut
from service.wording.locales import Locale


class CutCard(Answer):
    name = fields.string()
    card = fields.string()


class CutAnswer(AnswerWithRules):
    banker = fields.string("Null on a tie.", null=True)
    recut = fields.array(fields.string(), "Those who tie for highest, and cut again.")
    cuts = fields.array(fields.array(fields.nested(CutCard)), "A list for each round of cutting.")
    ruling = ruling_field("highest_cut", "cut_tied")


def write_cut(cut: Cut, locale: Locale) -> Json:
    tied = len(cut.highest) > 1
    return {
        "banker": None if tied else cut.highest[0],
        "recut": cut.highest if tied else [],
        "cuts": [
            [{"name": name, "card": card.code} for name, card in cards.items()]
            for cards in cut.rounds
        ],
        "ruling": write_ruling(cut.ruling, locale),
    }

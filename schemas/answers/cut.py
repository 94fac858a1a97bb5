"""The answer of /cut."""

from schemas.answers import fields
from schemas.answers.base import Json, Named, ruling_field, write_ids, write_person, write_ruling
from schemas.answers.settings import AnswerWithRules
from service.engine.questions.cut import Cut
from service.wording.locales import Locale


class CutCard(Named):
    card = fields.string()


class CutAnswer(AnswerWithRules):
    banker = fields.string("Null on a tie.", null=True)
    banker_id = fields.seat_id()
    recut = fields.array(fields.string(), "Those who tie for highest, and cut again.")
    recut_ids = fields.array(fields.string(), "Null without ids, or without a tie.", null=True)
    cuts = fields.array(fields.array(fields.nested(CutCard)), "A list for each round of cutting.")
    ruling = ruling_field("highest_cut", "cut_tied")


def write_cut(cut: Cut, locale: Locale) -> Json:
    tied = len(cut.highest) > 1
    return {
        "banker": None if tied else cut.highest[0].name,
        "banker_id": None if tied else cut.highest[0].id,
        "recut": [who.name for who in cut.highest] if tied else [],
        "recut_ids": write_ids(cut.highest) if tied else None,
        "cuts": [
            [{**write_person(who), "card": card.code} for who, card in cards.items()]
            for cards in cut.rounds
        ],
        "ruling": write_ruling(cut.ruling, locale),
    }

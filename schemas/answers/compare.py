"""The answer of /compare."""

from typing import Final

from schemas.answers import fields
from schemas.answers.base import HandValue, Json, ruling_field, write_hand
from schemas.answers.money import (
    CURRENCY,
    write_currency,
    write_multiplier,
    write_optional_amount,
)
from schemas.answers.notes import AnswerWithNotes
from service.engine.basics.people import THE_PLAYER
from service.engine.questions.comparison import Comparison
from service.engine.rules.payment import Verdict
from service.wording.locales import Locale
from service.wording.verdicts import verdict_sentence

VERDICT_CODES: Final = (
    "player_bust", "banker_bust", "player_higher", "banker_higher", "tie_to_banker", "tie_pushed",
    "surrendered",
)  # fmt: skip
_WINNER: Final = {"win": "player", "lose": "banker", "push": "push"}


class CompareAnswer(AnswerWithNotes):
    winner = fields.code(("player", "banker", "push"))
    multiplier = fields.number("Signed, from the player's side.")
    net = fields.number("The player's gain or loss; null without a stake.", null=True)
    player = fields.nested(HandValue)
    banker = fields.nested(HandValue)
    ruling = ruling_field(*VERDICT_CODES)
    currency = CURRENCY


def write_comparison(comparison: Comparison, locale: Locale) -> Json:
    verdict = comparison.verdict
    net = comparison.net
    return {
        "winner": _WINNER[verdict.outcome],
        "multiplier": write_multiplier(verdict.multiplier),
        "net": write_optional_amount(net),
        "currency": write_currency(locale),
        "player": write_hand(verdict.player),
        "banker": write_hand(verdict.banker),
        "ruling": write_verdict(verdict, verdict_sentence(verdict, THE_PLAYER, net, locale)),
    }


def write_verdict(verdict: Verdict, sentence: str) -> Json:
    setting = "smallest_chip" if verdict.rounded_to else verdict.setting
    return {"code": verdict.code, "rule": "payment", "setting": setting, "text": sentence}

"""/compare"""

from typing import Final

from schemas.amount_notation import write_amount
from schemas.answer import HandValue, Json, number, one, open_code, ruled, whole, write_value
from schemas.fields import Boolean, Money, Part
from schemas.hands import HandInput, splits_field
from schemas.rules import Question, RuledAnswer
from service.engine.house_rules import Amount
from service.engine.payment import Comparison, Verdict
from service.wording.verdicts import verdict_sentence
from service.wording.voice import Voice

VERDICT_CODES: Final = (
    *("player_bust", "banker_bust", "player_higher", "banker_higher"),
    *("tie_to_banker", "tie_pushed"),
)


def doubled_field() -> Boolean:
    return Boolean("Whether the banker doubled. It needs the setting `banker_may_double`.")


class CompareRequest(Question):
    player = Part(HandInput, "The player's hand.", required=True)
    banker = Part(HandInput, "The banker's hand.", required=True)
    stake = Money("The stake and the buys together. The table's limits do not apply.")
    splits = splits_field()
    banker_doubled = doubled_field()


class CompareAnswer(RuledAnswer):
    winner = open_code(("player", "banker", "push"))
    multiplier = whole("Signed, from the player's side.")
    net = number("The player's gain or loss; null without a stake.", null=True)
    player = one(HandValue)
    banker = one(HandValue)
    ruling = ruled(*VERDICT_CODES)


def write_comparison(comparison: Comparison, voice: Voice) -> Json:
    verdict, net = comparison
    multiplier = verdict.multiplier
    return {
        "winner": "player" if multiplier > 0 else "banker" if multiplier else "push",
        "multiplier": multiplier,
        "net": net and write_amount(net),
        "player": write_value(verdict.player),
        "banker": write_value(verdict.banker),
        "ruling": write_verdict(verdict, voice.say("words.the_player"), net, voice),
    }


def write_verdict(verdict: Verdict, name: str, net: Amount | None, voice: Voice) -> Json:
    return {
        "code": verdict.code,
        "rule": "payment",
        "setting": verdict.setting,
        "text": verdict_sentence(verdict, name, net, voice),
    }

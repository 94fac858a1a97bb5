"""/actions"""

from collections.abc import Mapping

from schemas.amount_notation import write_amount
from schemas.answer import (
    Answer,
    HandValue,
    Json,
    flag,
    many,
    number,
    one,
    open_code,
    ruled,
    write_ruling,
    write_value,
)
from schemas.fields import Boolean, Money, Several
from schemas.hands import HandCards, only_one, role_field, splits_field, total_field
from schemas.request import Loaded
from schemas.rules import Question, RuledAnswer
from service.engine.actions import CHECKS, Permission
from service.engine.position import Choices
from service.wording.voice import Voice

ACTION_CODES = (
    *("hand_over", "players_only", "not_at_this_table", "banker_must_twist", "banker_must_stick"),
    *("not_under_21", "below_stick_minimum", "buy_after_twist", "too_many_buys", "certain_trick"),
    *("cards_needed", "not_a_pair", "too_many_hands", "not_burnable", "allowed"),
)


class PositionQuestion(Question):
    cards = HandCards()
    stake = Money("The opening stake; by default 1, or the nearest limit.")
    buys = Several(Money(), "The amounts paid for cards so far, in order.")
    twisted = Boolean(
        "By default, a card that was drawn but is not in `buys` was twisted. False says that every"
        " drawn card was bought, the unlisted ones at the highest price allowed."
    )
    splits = splits_field()


class ActionsRequest(PositionQuestion):
    """Exactly one of `cards` and `total`."""

    total = total_field()
    role = role_field()

    def build(self, loaded: Loaded) -> Loaded:
        claim = loaded.pop(only_one(loaded, ("cards", "total")))
        return {"claim": claim, **loaded}


class Action(Answer):
    allowed = flag()
    min = number("The least that an allowed bet, buy or split adds.", null=True)
    max = number("The most that it may add.", null=True)
    ruling = ruled("wrong_phase", *ACTION_CODES)


class HandActions(Answer):
    buy = one(Action)
    twist = one(Action)
    stick = one(Action)
    split = one(Action)
    burn = one(Action)


class ActionsAnswer(RuledAnswer):
    hand = one(HandValue)
    legal = many(open_code(CHECKS), "The allowed actions.")
    actions = one(HandActions)


def write_choices(choices: Choices, voice: Voice) -> Json:
    answer = write_permissions(choices.permissions, voice)
    if choices.hand.value.told_by_total:
        for action in ("buy", "twist", "stick"):
            ruling = answer["actions"][action]["ruling"]
            ruling["text"] = voice.with_aside(ruling["text"], "total")
    return {"hand": write_value(choices.hand.value), **answer}


def write_permissions(permissions: Mapping[str, Permission], voice: Voice) -> Json:
    return {
        "legal": [action for action, permission in permissions.items() if permission.allowed],
        "actions": {
            action: {
                "allowed": permission.allowed,
                "min": permission.least and write_amount(permission.least),
                "max": permission.most and write_amount(permission.most),
                "ruling": write_ruling(permission.ruling, voice),
            }
            for action, permission in permissions.items()
        },
    }

"""The answer of /actions."""

from collections.abc import Mapping
from typing import Final

from schemas.answers import fields
from schemas.answers.base import Answer, HandValue, Json, ruling_field, write_hand, write_ruling
from schemas.answers.money import CURRENCY, write_amount, write_currency
from schemas.answers.notes import AnswerWithNotes
from service.engine.questions.position import Choices
from service.engine.rules.actions import CHECKS, Permission
from service.wording.locales import Locale

REFUSAL_CODES: Final = (
    "hand_over", "players_only", "not_at_this_table", "banker_must_twist", "banker_must_stick",
    "not_under_21", "below_stick_minimum", "buy_after_twist", "too_many_buys", "certain_trick",
    "cards_needed", "not_a_pair", "too_many_hands", "not_burnable", "buy_after_split",
    "not_a_buying_total", "split_ace", "not_first_move", "insurance_not_allowed",
    "insurance_outside_limits",
)  # fmt: skip


class Action(Answer):
    label = fields.string("The word for its button, in the table's terms and language.")
    allowed = fields.boolean()
    min = fields.number("The least that an allowed bet, buy, split or insurance adds.", null=True)
    max = fields.number("The most that it may add.", null=True)
    shoot_max = fields.number(
        "The most that may be shot with it. Null where no shoot may go with it, and on /actions,"
        " which knows no kitty.",
        null=True,
    )
    ruling = ruling_field(
        "deal_already_over", "out_of_turn", "wrong_phase", *REFUSAL_CODES, "cannot_cover", "allowed"
    )


class HandActions(Answer):
    buy = fields.nested(Action)
    twist = fields.nested(Action)
    stick = fields.nested(Action)
    split = fields.nested(Action)
    burn = fields.nested(Action)
    surrender = fields.nested(Action)
    insure = fields.nested(Action)


class ActionsAnswer(AnswerWithNotes):
    hand = fields.nested(HandValue)
    legal = fields.array(fields.code(CHECKS), "The allowed actions.")
    actions = fields.nested(HandActions)
    currency = CURRENCY


def write_choices(choices: Choices, locale: Locale) -> Json:
    return {
        "hand": write_hand(choices.position.hand),
        **write_permissions(choices.permissions, locale),
        "currency": write_currency(locale),
    }


def write_permissions(
    permissions: Mapping[str, Permission], locale: Locale, insurance: bool = False
) -> Json:
    """At a table with `insurance`, that is what `decline` declines, and not the banker's double."""
    labels = {action: locale.say(f"labels.{action}") for action in permissions}
    if insurance:
        labels["decline"] = locale.say("labels.no_insurance")
    return {
        "legal": [action for action, permission in permissions.items() if permission.allowed],
        "actions": {
            action: _write_action(permission, labels[action], locale)
            for action, permission in permissions.items()
        },
    }


def _write_action(permission: Permission, label: str, locale: Locale) -> Json:
    ruling, price, shoot = permission
    return {
        "label": label,
        "allowed": permission.allowed,
        "min": write_amount(price.least) if price else None,
        "max": write_amount(price.most) if price else None,
        "shoot_max": write_amount(shoot.most) if shoot else None,
        "ruling": write_ruling(ruling, locale),
    }

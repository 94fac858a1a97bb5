"""House rules in answers. Every ruling echoes those that it applied."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, Final

from marshmallow.fields import Field

from schemas.answers import fields
from schemas.answers.base import Answer, Json
from schemas.answers.money import write_amount, write_multiplier
from service.engine.rules.house_rules import PRESETS, SETTINGS, HouseRules, Setting, SettingValue

_FIELD_OF_TYPE: Final[dict[str, Callable[[], Field[Any]]]] = {
    "boolean": fields.boolean,
    "integer": fields.integer,
    "number": fields.number,
    "amount": fields.number,
}


def _setting_field(
    setting: Setting, choice: Callable[[Iterable[str]], Field[Any]] = fields.code
) -> Field[Any]:
    if setting.type == "choice":
        return choice(setting.values)
    return _FIELD_OF_TYPE[setting.type]()


class AllSettings(Answer):
    """Every setting, with its value. `RulesInput` says what each setting decides."""

    class Meta(Answer.Meta):
        include: Final = {name: _setting_field(each) for name, each in SETTINGS.items()}


class RulesEcho(Answer):
    """The rules that were applied: the preset, and the settings that differ from it.

    It will do as a request's `rules`. `RulesInput` says what each setting decides.
    """

    class Meta(Answer.Meta):
        include: Final = {
            name: fields.optional(_setting_field(each, fields.echoed))
            for name, each in SETTINGS.items()
        }

    preset = fields.echoed(PRESETS)


class AnswerWithRules(Answer):
    rules = fields.nested(RulesEcho)


def write_settings(values: Mapping[str, SettingValue]) -> Json:
    return {name: _write_value(SETTINGS[name], value) for name, value in values.items()}


def _write_value(setting: Setting, value: SettingValue) -> object:
    if type(value) is Fraction:
        return write_multiplier(value)
    return write_amount(int(value)) if setting.type == "amount" else value


def write_echo(rules: HouseRules) -> Json:
    return {"preset": rules.preset, **write_settings(rules.departures)}

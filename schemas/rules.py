"""House rules in requests and answers, and /rules. All of it derives from the engine's settings."""

from collections.abc import Mapping
from typing import Any, Final

from marshmallow import fields

from schemas.amount_notation import write_amount
from schemas.answer import Answer, Json, flag, many, number, one, open_code, string, whole
from schemas.fields import Boolean, Choice, Field, Money, Part, Whole
from schemas.request import Loaded, Request, unknown_field
from service.engine.house_rules import (
    HOME,
    PRESETS,
    SECTIONS,
    SETTINGS,
    HouseRules,
    Setting,
    SettingValue,
    house_rules,
)
from service.engine.rulings import Fault, Refusal
from service.wording.sheet import effect, sections
from service.wording.voice import VOICES, Voice


def _doc(setting: Setting) -> str:
    return VOICES["en"].say(f"settings.{setting.name}.text")


def _request_field(setting: Setting) -> Field[Any]:
    if setting.type == "integer":
        return Whole(setting.rule.minimum or 0, setting.rule.maximum or 0, _doc(setting))
    if setting.type == "choice":
        return Choice(setting.values, _doc(setting))
    return (Money if setting.type == "amount" else Boolean)(_doc(setting))


def _answer_field(setting: Setting, required: bool) -> fields.Field[Any]:
    field: fields.Field[Any]
    if setting.type == "choice":
        field = open_code(setting.values, _doc(setting))
    elif setting.type == "boolean":
        field = flag(_doc(setting))
    else:
        field = number(_doc(setting)) if setting.type == "amount" else whole(_doc(setting))
    field.required = required
    return field


class _RulesInput(Request):
    preset = Choice(PRESETS, "The rules that the settings start from; `home` by default.")

    def unknown_field(self, given: str) -> Fault:
        fault = unknown_field(given, self.fields)
        return fault if fault.case else fault._replace(case="setting")

    def expand(self, raw: object) -> object:
        return {"preset": raw} if isinstance(raw, str) else raw

    def build(self, loaded: Loaded) -> HouseRules:
        rules = house_rules(**loaded)
        if rules.min_stake > rules.max_stake:
            limits = {"least": rules.min_stake, "most": rules.max_stake}
            raise Refusal(Fault("invalid_value", "stake_limits", limits, ("max_stake",)))
        return rules


def _schema(name: str, base: type[Any], doc: str, members: Mapping[str, object]) -> Any:
    return type(name, (base,), {"__doc__": doc, **members})


RulesInput: Final[type[Request]] = _schema(
    "RulesInput",
    _RulesInput,
    "A preset, and any settings that differ from it. The preset's bare name will do too.",
    {name: _request_field(setting) for name, setting in SETTINGS.items()},
)
RulesEcho: Final[type[Answer]] = _schema(
    "RulesEcho",
    Answer,
    "The rules that were applied: the preset, and the settings that differ from it.",
    {"preset": open_code(PRESETS)}
    | {name: _answer_field(setting, required=False) for name, setting in SETTINGS.items()},
)
AllSettings: Final[type[Answer]] = _schema(
    "AllSettings",
    Answer,
    "Every setting, with its value.",
    {name: _answer_field(setting, required=True) for name, setting in SETTINGS.items()},
)


class Question(Request):
    """A whole request. It loads as the keyword arguments of one engine call."""

    rules = Part(RulesInput)

    def read(self, raw: object) -> Loaded:
        return {"rules": HOME, **super().read(raw)}


class RuledAnswer(Answer):
    rules = one(RulesEcho)


def _write_settings(values: Mapping[str, SettingValue]) -> Json:
    return {
        name: write_amount(int(value)) if SETTINGS[name].type == "amount" else value
        for name, value in values.items()
    }


def write_echo(rules: HouseRules) -> Json:
    return {"preset": rules.preset, **_write_settings(rules.departures)}


class SettingChoice(Answer):
    value = string()
    text = string("What the value means.")


class SettingAnswer(Answer):
    """All that a front end needs to draw a control for one setting."""

    name = string()
    type = open_code(("boolean", "integer", "amount", "choice"))
    values = many(string(), "Empty unless the type is `choice`.")
    minimum = number(null=True)
    maximum = number(null=True)
    rule = open_code(SECTIONS, "Its section of the rules.")
    text = string("What it decides.")
    title = string("A label for its control.")
    choices = many(one(SettingChoice), "`values`, each with its meaning.")
    basic = flag("Whether it is among the few that every table should agree on first.")
    applies = flag("False where another setting in force leaves this one without effect.")


class SectionAnswer(Answer):
    id = open_code(SECTIONS)
    title = string()
    text = string("The section, worded for the settings in force.")


class RulesAnswer(RuledAnswer):
    settings = many(one(SettingAnswer))
    presets = fields.Dict(values=one(AllSettings), required=True)
    in_force = one(AllSettings)
    sections = many(one(SectionAnswer))


def write_rules(rules: HouseRules, voice: Voice) -> Json:
    def all_of(each: HouseRules) -> Json:
        return _write_settings({name: each[name] for name in SETTINGS})

    return {
        "settings": [_write_setting(setting, rules, voice) for setting in SETTINGS.values()],
        "presets": {name: all_of(preset) for name, preset in PRESETS.items()},
        "in_force": all_of(rules),
        "sections": [section._asdict() for section in sections(rules, voice)],
    }


def _write_setting(setting: Setting, rules: HouseRules, voice: Voice) -> Json:
    def limit(value: int | None) -> object:
        return write_amount(value) if value and setting.type == "amount" else value

    return {
        "name": setting.name,
        "type": setting.type,
        "values": setting.values,
        "minimum": limit(setting.rule.minimum),
        "maximum": limit(setting.rule.maximum),
        "rule": setting.rule.section,
        "text": voice.say(f"settings.{setting.name}.text"),
        "title": voice.say(f"settings.{setting.name}.title"),
        "choices": [
            {"value": value, "text": effect(setting.name, value, voice)} for value in setting.values
        ],
        "basic": setting.rule.basic,
        "applies": setting.rule.applies(rules),
    }

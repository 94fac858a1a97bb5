"""The answer of /rules."""

from typing import Final

from marshmallow.fields import Dict

from schemas.answers import fields
from schemas.answers.base import Answer, Json
from schemas.answers.money import write_amount
from schemas.answers.settings import AllSettings, AnswerWithRules, write_settings
from service.engine.questions.look_up import ACCIDENTS, LookUp
from service.engine.rules.house_rules import PRESETS, SECTIONS, SETTINGS, HouseRules, Setting
from service.wording.accidents import accident
from service.wording.lesson import lesson
from service.wording.locales import Locale
from service.wording.rule_sheet import effect, purpose, sections


class SettingChoice(Answer):
    value = fields.string()
    text = fields.string("What the value means.")


class SettingAnswer(Answer):
    """All that a front end needs to draw a control for one setting."""

    name = fields.string()
    type = fields.code(
        ("boolean", "integer", "number", "amount", "choice"), "A `number` has up to two decimals."
    )
    values = fields.array(fields.string(), "Empty unless the type is `choice`.")
    minimum = fields.number(null=True)
    maximum = fields.number(null=True)
    rule = fields.code(SECTIONS, "Its section of the rules.")
    text = fields.string("What it decides.")
    title = fields.string("A label for its control.")
    choices = fields.array(fields.nested(SettingChoice), "`values`, each with its meaning.")
    basic = fields.boolean("Whether it is among the few that every table should agree on first.")
    applies = fields.boolean("False where another setting in force leaves this one without effect.")
    foreign = fields.boolean(
        "True for a setting from Blackjack, while the rules in force borrow nothing from that game."
        " A form may leave it out, as the sheet does."
    )


class SectionAnswer(Answer):
    id = fields.code(SECTIONS)
    title = fields.string()
    text = fields.string("The section, worded for the settings in force.")


class AccidentAnswer(Answer):
    """A ruling for a real table to fall back on."""

    id = fields.code(ACCIDENTS)
    title = fields.string()
    text = fields.string("The ruling, worded for the settings in force.")


class RulesAnswer(AnswerWithRules):
    settings = fields.array(fields.nested(SettingAnswer))
    presets = Dict(values=fields.nested(AllSettings), required=True)
    in_force = fields.nested(AllSettings)
    sections = fields.array(fields.nested(SectionAnswer))
    accidents = fields.array(fields.nested(AccidentAnswer))
    lesson = fields.array(
        fields.string(), "How to play under the settings in force, in paragraphs for a newcomer."
    )


def _write_all(rules: HouseRules) -> Json:
    return write_settings({name: rules[name] for name in SETTINGS})


_PRESETS: Final = {name: _write_all(preset) for name, preset in PRESETS.items()}


def write_rules(found: LookUp, locale: Locale) -> Json:
    rules = found.rules
    return {
        "settings": [_write_setting(setting, rules, locale) for setting in SETTINGS.values()],
        "presets": _PRESETS,
        "in_force": _write_all(rules),
        "sections": [
            {"id": section.id, "title": section.title, "text": section.text}
            for section in sections(found, locale)
        ],
        "accidents": [accident(name, rules, locale)._asdict() for name in found.accidents],
        "lesson": lesson(rules, locale),
    }


def _write_setting(setting: Setting, rules: HouseRules, locale: Locale) -> Json:
    def limit(value: int | None) -> object:
        return write_amount(value) if value and setting.type == "amount" else value

    return {
        "name": setting.name,
        "type": setting.type,
        "values": setting.values,
        "minimum": limit(setting.minimum),
        "maximum": limit(setting.maximum),
        "rule": setting.section,
        "text": purpose(setting, locale),
        "title": locale.say(f"settings.{setting.name}.title"),
        "choices": [
            {"value": value, "text": effect(setting.name, value, locale)}
            for value in setting.values
        ],
        "basic": setting.basic,
        "applies": setting.applies(rules),
        "foreign": setting.name in rules.foreign,
    }

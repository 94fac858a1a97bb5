"""The house rules in words."""

from collections.abc import Iterable
from fractions import Fraction
from textwrap import fill
from typing import Final, NamedTuple

from service.engine.rules.house_rules import (
    HOME,
    SECTIONS,
    SETTINGS,
    HouseRules,
    Setting,
    SettingValue,
)
from service.wording.locales import LOCALES, Locale, digits, multiplier_digits

_SHEET_WIDTH: Final = 78


class Section(NamedTuple):
    id: str
    title: str
    text: str


def purpose(setting: Setting, locale: Locale = LOCALES["en"]) -> str:
    """What a setting decides."""
    return locale.say(f"settings.{setting.name}.text")


def effect(name: str, value: SettingValue, locale: Locale) -> str:
    """What it means that a setting has this value."""
    key = f"settings.{name}.says"
    own_sentence = f"{key}.{str(value).lower()}"
    return locale.say(own_sentence if own_sentence in locale.catalogue else key, {"value": value})


def opening(section: str, rules: HouseRules, locale: Locale) -> str:
    """What a section says before the sentences of its settings."""
    key = f"sections.{section}.{rules.dealing}"
    return locale.say(key if key in locale.catalogue else f"sections.{section}.text")


def sections(rules: HouseRules, locale: Locale) -> list[Section]:
    """Those that have anything to say."""

    def text(section: str) -> str:
        effects = [
            effect(setting.name, rules[setting.name], locale)
            for setting in SETTINGS.values()
            if setting.section == section
            and setting.applies(rules)
            and setting.name not in rules.foreign
        ]
        # A section on an action that this table lacks needs only the sentence that says so.
        first = [opening(section, rules, locale)] if rules.offers(section) else []
        return " ".join(first + effects)

    every = (Section(id_, locale.say(f"sections.{id_}.title"), text(id_)) for id_ in SECTIONS)
    return [section for section in every if section.text]


def elsewhere(settings: Iterable[str | None], rules: HouseRules, locale: Locale) -> list[str]:
    """For each setting that bore on an answer: how it stands here, and how others play it."""
    lines = []
    for name in dict.fromkeys(filter(None, settings)):
        if rules[name] == HOME[name]:
            other = locale.say(f"settings.{name}.elsewhere")
        else:
            other = locale.say("text.at_home", {"rule": _in_words(name, HOME[name], locale)})
        lines.append(
            f"{locale.say('text.house_rule')} {effect(name, rules[name], locale)} {other}".strip()
        )
    return lines


def tell_rules(shown: HouseRules, rules: HouseRules, locale: Locale) -> list[str]:
    changes = [f"- {_in_words(name, value, locale)}" for name, value in shown.departures.items()]
    lines = [
        locale.say("text.sheet.changed" if changes else "text.sheet", {"preset": shown.preset})
    ]
    lines += [fill(change, _SHEET_WIDTH, subsequent_indent="  ") for change in changes]
    for section in sections(shown, locale):
        lines += ["", section.title.upper(), fill(section.text, _SHEET_WIDTH)]
    return lines


def _in_words(name: str, value: SettingValue, locale: Locale) -> str:
    """With how it is typed apart, at the end."""
    sentence = effect(name, value, locale).removesuffix(".")
    return f"{sentence} ({name}={as_typed(SETTINGS[name], value)})."


def as_typed(setting: Setting, value: SettingValue) -> str:
    if isinstance(value, Fraction):
        return multiplier_digits(value)
    return digits(int(value)) if setting.type == "amount" else str(value).lower()

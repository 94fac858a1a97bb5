"""The house rules in words."""

from collections.abc import Iterable
from textwrap import fill
from typing import Final, NamedTuple

from service.engine.house_rules import HOME, SECTIONS, SETTINGS, HouseRules, Setting, SettingValue
from service.wording.voice import Voice, digits

_SHEET_WIDTH: Final = 78


class Section(NamedTuple):
    id: str
    title: str
    text: str


def effect(name: str, value: SettingValue, voice: Voice) -> str:
    """What it means that a setting has this value."""
    key = f"settings.{name}.says"
    own_sentence = f"{key}.{voice.setting(value)}"
    return voice.say(own_sentence if own_sentence in voice.catalogue else key, {"value": value})


def sections(rules: HouseRules, voice: Voice) -> list[Section]:
    def text(section: str) -> str:
        effects = [
            effect(setting.name, rules[setting.name], voice)
            for setting in SETTINGS.values()
            if setting.rule.section == section and setting.rule.applies(rules)
        ]
        # A section on an action that this table lacks needs only the sentence that says so.
        lacking = {"buy": rules.max_buys == 0, "split": rules.split == "none"}
        lacking["burn"] = rules.burn == "none"
        opening = [] if lacking.get(section) else [voice.say(f"sections.{section}.text")]
        return " ".join(opening + effects)

    return [Section(id_, voice.say(f"sections.{id_}.title"), text(id_)) for id_ in SECTIONS]


def elsewhere(settings: Iterable[str | None], rules: HouseRules, voice: Voice) -> list[str]:
    """For each setting that bore on an answer: how it stands here, and how others play it."""
    lines = []
    for name in dict.fromkeys(filter(None, settings)):
        if rules[name] == HOME[name]:
            other = voice.say(f"settings.{name}.elsewhere")
        else:
            facts = {"setting": name, "value": as_typed(SETTINGS[name], HOME[name])}
            other = voice.say("text.at_home", facts)
        lines.append(f"{voice.say('text.house_rule')} {effect(name, rules[name], voice)} {other}")
    return lines


def tell_rules(shown: HouseRules, rules: HouseRules, voice: Voice) -> list[str]:
    changes = [
        f"{name}={as_typed(SETTINGS[name], value)}" for name, value in shown.departures.items()
    ]
    key = "text.sheet.changed" if changes else "text.sheet"
    lines = [voice.say(key, {"preset": shown.preset, "changes": changes})]
    for section in sections(shown, voice):
        lines += ["", section.title.upper(), fill(section.text, _SHEET_WIDTH)]
    return lines


def as_typed(setting: Setting, value: SettingValue) -> str:
    return digits(int(value)) if setting.type == "amount" else Voice.setting(value)

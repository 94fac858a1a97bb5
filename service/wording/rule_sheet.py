"""The house rules in words."""

from collections.abc import Iterable
from fractions import Fraction
from textwrap import wrap
from typing import Final, NamedTuple

from service.engine.questions.look_up import LookUp
from service.engine.rules.house_rules import (
    HOME,
    OPTIONAL_ACTIONS,
    SECTIONS,
    SETTINGS,
    HouseRules,
    Setting,
    SettingValue,
)
from service.wording.accidents import accident
from service.wording.locales import LOCALES, Locale, as_ratio, digits, multiplier_digits

_SHEET_WIDTH: Final = 78

# At the value that `home` has, these add nothing to the game, so the sheet leaves them out.
_UNSAID_AS_AT_HOME: Final = (
    "min_stake", "max_stake", "stake_step", "dealing", "draw_on_soft_21", "buy_certain_trick",
    "buy_ends_hand", "banker_trick", "split_aces",
    "ace_ten_is_pontoon", "pontoon_grades", "royal_pontoon", "twenty_one_pays", "pontoon_tie",
    "banker_trick_collects", "banker_twenty_one_collects", "smallest_chip", "banker_may_double",
    "banker_minimum", "bank_term",
)  # fmt: skip


class Section(NamedTuple):
    id: str
    title: str
    opening: str  # empty where only settings are told
    effects: list[str]  # a sentence for each setting

    @property
    def text(self) -> str:
        return " ".join([self.opening, *self.effects]).strip()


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


def sections(found: LookUp, locale: Locale) -> list[Section]:
    """The sections that were asked for or that hold a setting that was, if they say anything."""
    rules = found.rules
    # A setting without effect is worth a word only when there is nothing else to say.
    settings = [name for name in found.settings if _has_effect(name, rules)]
    if not (settings or found.sections):
        settings = list(found.settings)
    told = []
    for section in SECTIONS:
        if section in found.sections:
            # A section on an action that this table lacks needs only the sentence that says so.
            first = opening(section, rules, locale) if rules.offers(section) else ""
            names = _worth_saying(section, found)
        else:
            first = ""
            names = [name for name in settings if SETTINGS[name].section == section]
        effects = [_at_this_table(name, rules, locale) for name in names]
        told.append(Section(section, locale.say(f"sections.{section}.title"), first, effects))
    return [section for section in told if section.text]


def _worth_saying(section: str, found: LookUp) -> list[str]:
    rules = found.rules
    if not rules.offers(section):
        name = OPTIONAL_ACTIONS[section]
        in_use = SETTINGS[name].applies(rules) and name not in rules.foreign
        return [name] if in_use or not found.is_everything else []
    return [
        name
        for name, setting in SETTINGS.items()
        if setting.section == section and setting.applies(rules) and _is_in_play(name, rules)
    ]


def _is_in_play(name: str, rules: HouseRules) -> bool:
    if name == "terms" or name in rules.foreign:  # the sheet's own words show the terms
        return False
    if name == "five_card_trick":
        return rules.five_card_trick
    return name not in _UNSAID_AS_AT_HOME or rules[name] != HOME[name]


def _has_effect(name: str, rules: HouseRules) -> bool:
    """A setting that offers an action has the effect, at least, that the table lacks it."""
    return SETTINGS[name].applies(rules) or name in OPTIONAL_ACTIONS.values()


def _at_this_table(name: str, rules: HouseRules, locale: Locale) -> str:
    """What a setting means here. One that has no effect must not sound as if it had."""
    if _has_effect(name, rules):
        return effect(name, rules[name], locale)
    return locale.say("text.sheet.no_effect", {"fields": [name]})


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


def tell_rules(found: LookUp, rules: HouseRules, locale: Locale) -> list[str]:
    """The whole sheet, or only what was looked up."""
    if found.is_everything:
        in_play = [each for each in sections(found, locale) if rules.offers(each.id)]
        footer = wrapped(locale.say("text.sheet.accidents"))
        return _with_gaps([heading(rules, locale), *map(_section_lines, in_play), footer])
    accidents = [accident(name, rules, locale) for name in found.accidents]
    return _with_gaps(
        [
            *map(_section_lines, sections(found, locale)),
            *([each.title.upper(), *wrapped(each.text)] for each in accidents),
        ]
    )


def heading(rules: HouseRules, locale: Locale) -> list[str]:
    """The lines that say which rules a printed sheet is for."""
    changes = [
        _in_words(name, value, locale)
        if _has_effect(name, rules)
        else _at_this_table(name, rules, locale)
        for name, value in rules.departures.items()
    ]
    first = locale.say("text.sheet.changed" if changes else "text.sheet", {"preset": rules.preset})
    return [*wrapped(first), *_listed(changes)]


def wrapped(text: str, indent: str = "") -> list[str]:
    return wrap(text, _SHEET_WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _section_lines(section: Section) -> list[str]:
    return [section.title.upper(), *wrapped(section.opening), *_listed(section.effects)]


def _listed(sentences: Iterable[str]) -> list[str]:
    return [line for sentence in sentences for line in wrapped(f"- {sentence}", "  ")]


def _with_gaps(paragraphs: Iterable[list[str]]) -> list[str]:
    return [line for lines in paragraphs for line in ("", *lines)][1:]


def _in_words(name: str, value: SettingValue, locale: Locale) -> str:
    """With how it is typed apart, at the end."""
    sentence = effect(name, value, locale).removesuffix(".")
    return f"{sentence} ({name}={as_typed(SETTINGS[name], value)})."


def as_typed(setting: Setting, value: SettingValue) -> str:
    if isinstance(value, Fraction):
        return as_ratio(value) or multiplier_digits(value)
    return digits(int(value)) if setting.type == "amount" else str(value).lower()

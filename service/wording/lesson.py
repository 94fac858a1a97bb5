"""How to play: the game in a few paragraphs, for someone who is new at this table.

It is made of the same sentences as the rule sheet, in the order of a deal, and leaves out the fine
points on which the table plays as `home` does.
"""

from typing import Final

from service.engine.rules.house_rules import HOME, SETTINGS, HouseRules, Setting
from service.wording.locales import Locale
from service.wording.rule_sheet import effect, opening

# Each paragraph, by the sections of the rules that it covers.
_PARAGRAPHS: Final = (
    ("cards",),
    ("deal", "insure"),
    ("shoot",),
    ("twist", "buy", "stick", "surrender"),
    ("split", "burn"),
    ("banker",),
    ("ranking",),
    ("payment",),
    ("bank", "cut"),
)
_TOLD_BY_THEIR_SETTINGS: Final = ("burn", "bank", "cut")  # these sections need no opening

# A newcomer needs these wherever they apply. Any other is told where it differs from `home`.
_ALWAYS_TOLD: Final = (
    "buy_limit", "buy_after_twist", "stick_minimum", "split", "banker_play", "five_card_trick",
    "royal_pontoon_pays", "pontoon_pays", "five_card_trick_pays", "ties", "double_covers",
    "bank_passes",
)  # fmt: skip
_TOLD_BY_THE_WORDING: Final = ("terms", "dealing", "banker_may_double")


def lesson(rules: HouseRules, locale: Locale) -> list[str]:
    """The paragraphs of "How to play" under these rules."""
    paragraphs = [
        " ".join(sentence for section in sections for sentence in _taught(section, rules, locale))
        for sections in _PARAGRAPHS
    ]
    return [each for each in paragraphs if each]


def _taught(section: str, rules: HouseRules, locale: Locale) -> list[str]:
    if not rules.offers(section):
        return []
    settings = [each for each in SETTINGS.values() if each.section == section]
    effects = [effect(it.name, rules[it.name], locale) for it in settings if _is_told(it, rules)]
    if section in _TOLD_BY_THEIR_SETTINGS:
        return effects
    return [_opening(section, rules, locale), *effects]


def _opening(section: str, rules: HouseRules, locale: Locale) -> str:
    """The lesson's own, where it has a simpler one than the sheet."""
    if section == "deal":
        way = "with_a_double" if rules.banker_may_double else rules.dealing
        return locale.say(f"lesson.deal.{way}")
    key = f"lesson.{section}"
    return locale.say(key) if key in locale.catalogue else opening(section, rules, locale)


def _is_told(setting: Setting, rules: HouseRules) -> bool:
    if setting.name in _TOLD_BY_THE_WORDING or not setting.applies(rules):
        return False
    return setting.name in _ALWAYS_TOLD or rules[setting.name] != HOME[setting.name]

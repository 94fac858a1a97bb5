"""Reads a line of house rules, such as `rules: traditional, stick_minimum 16`."""

import re
from typing import Final

from service.engine.rules.house_rules import PRESETS, SETTINGS
from service.notation.scalars import TRUTHS
from service.notation.synonyms import nearest
from service.notation.table_text.lines import Fields, Line, Statement
from service.notation.table_text.tokens import Tokens, kinds_of, text_of, trimmed
from service.notation.text import plain, plain_word

_MOST_WORDS_IN_A_NAME: Final = 4
_BETWEEN_ITEMS: Final = re.compile(r",(?!\d)| (?:and|og) ")
# With a value after it, as in `shoot off`, the name of a preset is that of a setting.
_PRESET: Final = re.compile(
    rf"(?P<name>{'|'.join(PRESETS).replace('_', '[-_ ]')})(?: pontoon\b)?"
    rf"(?= |$)(?! ?=| (?:true|false|{'|'.join(TRUTHS)})$)",
    re.IGNORECASE,
)
_BARE_RATIO: Final = re.compile(r"(?:pays |betaler )?(\d+ ?(?::|to|til) ?\d+)", re.IGNORECASE)


def read_rules(tokens: Tokens, line: Line) -> Statement:
    """Read the preset and the settings on a line that opens with a word for rules."""
    without_ratios = kinds_of(tokens[2:]).replace("amount : amount", "")
    if ":" in without_ratios:
        raise line.unreadable()
    text = text_of(trimmed(tokens[1:], front=(":",))).removesuffix(".")
    items = [item.strip() for item in _BETWEEN_ITEMS.split(text)]
    rules: Fields = {}
    # The word shoot is the preset, unless another preset leaves it to be the setting.
    for item in sorted(items, key=_is_a_bare_setting):
        _read_item(item, rules, line)
    return Statement(line, "rules", rules)


def _is_a_bare_setting(item: str) -> bool:
    return plain_word(item) in SETTINGS


def _read_item(item: str, rules: Fields, line: Line) -> None:
    """Add a preset, a setting or both to `rules`."""
    preset = _PRESET.match(item)
    if preset and not (_is_a_bare_setting(item) and "preset" in rules):
        line.set_once(rules, "preset", plain_word(preset["name"]))
        item = item[preset.end() :]
    ratio = _BARE_RATIO.fullmatch(item.strip())
    words = item.replace("=", " ").split()
    if ratio:
        line.set_once(rules, "pontoon_pays", ratio[1])
    elif words:
        name, value = _known_setting(words) or _unknown_setting(words)
        line.set_once(rules, name, value)


def _known_setting(words: list[str]) -> tuple[str, object] | None:
    """Find a setting's name and value, which may both have spaces. A name alone turns it on."""
    readings = []
    for length in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        name = plain_word(" ".join(words[:length]))
        if name in SETTINGS:
            readings.append((SETTINGS[name], " ".join(words[length:])))
    if not readings:
        return None
    # The longest name wins, unless a shorter one is followed by its own choice: `split aces`.
    choices = [(it, value) for it, value in readings if plain_word(value) in it.values]
    setting, value = (choices or readings)[0]
    value = value or "true"
    if setting.type == "boolean":
        return setting.name, TRUTHS.get(plain(value), value)
    return setting.name, value


def _unknown_setting(words: list[str]) -> tuple[str, object]:
    """Make a field of words that name no setting, for the schema to refuse with a suggestion."""
    if len(words) > 1:
        return " ".join(words[:-1]), words[-1]
    if nearest(words[0], PRESETS):
        return "preset", words[0]
    return words[0], "true"

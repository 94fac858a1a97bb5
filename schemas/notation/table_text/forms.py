"""Which form a line has."""

import re
from typing import Any, Final

from schemas.notation.scalars import TRUTHS
from schemas.notation.table_text.lines import AMOUNT, PRICED, Line, Said, pattern
from schemas.notation.table_text.seat import STAKE_WORD, WORD, is_a_hand, names_money, read_seat
from schemas.notation.table_text.tally import MARK, read_tally
from schemas.notation.text import plain, plain_word
from service.engine.house_rules import PRESETS, SETTINGS

LONGEST_LINE: Final = 600  # it bounds the patterns' work, so that time follows a text's length

_NUMBERED_DEAL: Final = r"(?:deal|giv|round|runde) ?#?\d+"
_HEADING: Final = pattern(rf"{_NUMBERED_DEAL}(?:[.:]?$|: ?(?=.*:))")
_RULES: Final = pattern(r"(?:house )?(?:rules|regler|husregler)\b[ :]*(.*)")
_PRESET: Final = pattern(
    rf"(?P<name>{'|'.join(PRESETS).replace('_', '[-_ ]')})(?: pontoon\b)?"
    rf"(?= |$)(?! ?=| (?:true|false|{'|'.join(TRUTHS)})$)"
)
_STAKE: Final = pattern(
    rf"(?:(?:everyone|all|alle) )?(?:{STAKE_WORD})[ :=]*+((?:{AMOUNT} ?)++)(?:each|hver)?\.?"
    rf"|({AMOUNT}) (?:each|hver)\.?"
)
_TIME: Final = pattern(r"[^:]*\b[0-2]?\d:[0-5]\d(?!,? ?(?:\d|[ajqk]\b))")
_NO_HAND: Final = pattern(rf"\b\d++[-./]\d++[-./]\d+|\d\d:\d\d|{_NUMBERED_DEAL}")
_SMALL_AMOUNT: Final = pattern(rf"{PRICED}|\d{{1,3}}(?:\.\d\d)?")
_OF_A_DEBT: Final = pattern(r"\b(?:owes?|skylder|paid|pays|betalte?|betaler)\b")


def read_line(line: Line) -> list[Said]:
    """Nothing, for a line that fits no form."""
    text = line.text
    if len(text) > LONGEST_LINE:
        _refuse_run_together(line._replace(text=text[:LONGEST_LINE]))
        raise line.refusal("too_long", count=len(text), most=LONGEST_LINE)
    if heading := _HEADING.match(text):
        rest = line._replace(text=text[heading.end() :])
        _refuse_run_together(rest)
        return [Said("heading", {}), *([read_seat(rest)] if rest.text else [])]
    if tally := read_tally(line):
        return tally
    _refuse_run_together(line)
    if rules := _RULES.fullmatch(text):
        return [Said("rules", _settings(rules[1], line))]
    if stake := _STAKE.fullmatch(text):
        amount = (stake[1] or stake[2]).rstrip(" .")
        if re.match("bet ?:", text, re.IGNORECASE) and is_a_hand(amount):  # Bet is a name too
            raise line.refusal("stake_or_seat", given=amount)
        return [Said("stake", {"stake": amount})]
    if ":" in text and (names_money(text) or not _TIME.match(text)):
        return [read_seat(line)]
    return []


def may_be_a_title(text: str) -> bool:
    return not (names_money(text) or _OF_A_DEBT.search(text))


def could_be_a_seat(title: str) -> bool:
    """Whether it ends in a hand or an amount, after something that might be a name."""
    words = re.split(r"[ ,:=-]+", _NO_HAND.sub("x", title).rstrip(".! "))
    tails = [" ".join(words[start:]) for start in range(max(1, len(words) - 6), len(words))]
    return any(is_a_hand(tail) or _SMALL_AMOUNT.fullmatch(tail) for tail in tails)


def _refuse_run_together(line: Line) -> None:
    """A line has one colon, besides any in a time of day or after a word for money."""
    text = re.sub(r"\b\d\d:\d\d\b", "", WORD.sub(" ", line.text))
    after_a_stake = bool(WORD.match(line.text)) and text.lstrip()[:1].isdigit()
    if text.count(":") + after_a_stake > 1 or len(MARK.findall(text)) > 1:
        raise line.refusal("run_together")


def _settings(text: str, line: Line) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    items = [item.strip() for item in re.split(r",(?!\d)| (?:and|og) ", text.removesuffix("."))]
    # The word shoot is the preset, unless another preset leaves it to be the setting.
    for item in sorted(items, key=_is_a_bare_setting):
        preset = _PRESET.match(item)
        if preset and not (_is_a_bare_setting(item) and "preset" in settings):
            line.set_once(settings, "preset", plain_word(preset["name"]))
            item = item[preset.end() :]
        if words := item.replace("=", " ").split():
            line.set_once(settings, *_setting(words))
    return settings


def _is_a_bare_setting(item: str) -> bool:
    return plain_word(item) in SETTINGS


def _setting(words: list[str]) -> tuple[str, object]:
    """Its name and its value may both be typed with spaces. A name alone turns it on."""
    for count in range(min(len(words), 4), 0, -1):
        if setting := SETTINGS.get(plain_word(" ".join(words[:count]))):
            value = " ".join(words[count:]) or "true"
            truths = TRUTHS if setting.type == "boolean" else {}
            return setting.name, truths.get(plain(value), value)
    return " ".join(words[:-1]) or "preset", words[-1]

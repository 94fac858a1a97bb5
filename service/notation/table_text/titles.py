"""What may be skipped as a title: a line that says nothing of the game."""

import re
from typing import Final

from service.engine.rules.house_rules import PRESETS, SETTINGS
from service.notation.table_text.dates import TIME, without_dates
from service.notation.table_text.hand import is_a_hand
from service.notation.table_text.lines import Line
from service.notation.table_text.tally import TRANSFER_VERBS
from service.notation.table_text.tokens import spelt, tokens_of
from service.notation.table_text.words import (
    MEANING_OF,
    NAMES_TOO,
    NOT_IN_A_TITLE,
    NUMBERED_SEATS,
    words_in,
)

_NUMBERED: Final = "|".join(word for word, meaning in MEANING_OF.items() if meaning == "deal")
_NO_AMOUNT: Final = re.compile(
    rf"\b(?:(?:{_NUMBERED})\.? ?#?\d+|5[- ]?(?:cards?|ct|kort))\b(?![.,]\d)", re.IGNORECASE
)
_OF_MONEY: Final = frozenset(
    (*TRANSFER_VERBS, "stake", "buys", "kitty", "banker_doubled", "won", "lost", "even", "through")
)
_OF_A_DEAL: Final = ("bank", "insurance", "surrendered")
_SHORT: Final = 5  # words; more than that is likelier a sentence than a seat
_MOST_IN_A_HAND: Final = 6


def tells_the_time(line: Line) -> bool:
    """Whether its first colon is that of a time, as in `Fredag 19:30`, unlike in `Player 1:20`."""
    time = re.search(TIME, line.text, re.IGNORECASE)
    if not time or ":" in line.text[: time.start()]:
        return False
    before = line.text[: time.start()].lower().split()
    if before and before[-1] in NUMBERED_SEATS:
        return False
    hour, after = time[1], line.text[time.end() :]
    if hour[0] != "0" and int(hour) <= 12 and is_a_hand(time[2]) and not after:
        raise line.refusal("", "line_skipped")
    return not any(token.kind in _OF_MONEY for token in tokens_of(after))


def has_a_figure(text: str) -> bool:
    """Other than a date, a time, or the number of a deal or a night."""
    return re.search(r"\d", _without_labels(text)) is not None


def _without_labels(text: str) -> str:
    return _NO_AMOUNT.sub("x", without_dates(text))


def check_title(line: Line) -> None:
    """It has no figure but a date or a time, no word of money or of the game, and no hand."""
    text = _without_labels(line.text)
    tokens = [each for each in tokens_of(text) if each.text not in NAMES_TOO]
    words = re.findall(r"[^\W_]+", text.lower())
    plain = all(each.kind in ("word", "amount", "bank", "-", ",", ":", "!") for each in tokens)
    if _ends_in_a_hand(text):
        may_be_a_seat = plain and len(words) <= _SHORT and not any(it.signed for it in tokens[:-1])
        raise line.refusal("", "line_skipped") if may_be_a_seat else line.unreadable()
    if re.search(r"\d", text) or any(each.kind in _OF_MONEY for each in tokens):
        raise line.unreadable()
    joined = f"_{'_'.join(words)}_"
    for rule in (*PRESETS, *SETTINGS, "rules", "regler"):
        if f"_{rule}_" in joined:
            raise line.refusal("rule_as_title", given=rule)
    if NOT_IN_A_TITLE & words_in(spelt(tokens)) or any(each.kind in _OF_A_DEAL for each in tokens):
        raise line.unreadable()


def _ends_in_a_hand(title: str) -> bool:
    """After something that might be a name."""
    words = re.split(r"[ ,:=-]+", title.strip(".!:[] "))
    starts = range(max(1, len(words) - _MOST_IN_A_HAND), len(words))
    return any(is_a_hand(" ".join(words[start:])) for start in starts)

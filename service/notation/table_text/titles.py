"""Decides what may be skipped as a title: a line that says nothing of the game."""

import re
from typing import Final

from service.engine.rules.house_rules import PRESETS, SETTINGS
from service.notation.table_text.dates import TIME, without_dates
from service.notation.table_text.hand import is_a_hand
from service.notation.table_text.lines import Line
from service.notation.table_text.tally import TRANSFER_VERBS
from service.notation.table_text.tokens import has_any, text_of, tokens_of
from service.notation.table_text.words import (
    MEANING_OF,
    NAMES_TOO,
    NOT_IN_A_TITLE,
    NUMBERED_SEATS,
    words_in,
)

_NUMBERED: Final = "|".join(word for word, meaning in MEANING_OF.items() if meaning == "deal")
# Numbers that are no amount, as in `Round 2` and `5-card`.
_NO_AMOUNT: Final = re.compile(
    rf"\b(?:(?:{_NUMBERED})\.? ?#?\d+|5[- ]?(?:cards?|ct|kort))\b(?![.,]\d)", re.IGNORECASE
)
_OF_MONEY: Final = frozenset(
    (*TRANSFER_VERBS, "stake", "buys", "kitty", "banker_doubled", "won", "lost", "even", "through")
)
_OF_A_DEAL: Final = ("bank", "insurance", "surrendered")
_IN_A_SEAT: Final = ("word", "amount", "bank", "-", ",", ":", "!")
_MOST_WORDS_IN_A_SEAT: Final = 5  # more than that is likelier a sentence
_MOST_WORDS_IN_A_HAND: Final = 6
_TIME: Final = re.compile(TIME, re.IGNORECASE)


def check_title(line: Line) -> None:
    """Refuse a title that has a hand, a word of money or of the game, or a figure but a date."""
    text = _without_dates_and_labels(line.text)
    tokens = [token for token in tokens_of(text) if token.text not in NAMES_TOO]
    words = re.findall(r"[^\W_]+", text.lower())
    if _ends_in_a_hand(text):
        may_be_a_seat = (
            len(words) <= _MOST_WORDS_IN_A_SEAT
            and all(token.kind in _IN_A_SEAT for token in tokens)
            and not any(token.has_sign for token in tokens[:-1])
        )
        raise line.refusal("", "line_skipped") if may_be_a_seat else line.unreadable()
    if re.search(r"\d", text) or has_any(tokens, _OF_MONEY):
        raise line.unreadable()
    with_underscores = f"_{'_'.join(words)}_"
    for rule in (*PRESETS, *SETTINGS, "rules", "regler"):
        if f"_{rule}_" in with_underscores:
            raise line.refusal("rule_as_title", given=rule)
    if NOT_IN_A_TITLE & words_in(text_of(tokens)) or has_any(tokens, _OF_A_DEAL):
        raise line.unreadable()


def tells_the_time(line: Line) -> bool:
    """Whether a line's first colon is that of a time, as in `Fredag 19:30` but not `Seat 1:20`."""
    time = _TIME.search(line.text)
    if not time:
        return False
    before = line.text[: time.start()]
    after = line.text[time.end() :]
    words_before = before.lower().split()
    if ":" in before or (words_before and words_before[-1] in NUMBERED_SEATS):
        return False
    hour, minutes = time.groups()
    may_number_a_seat = hour[0] != "0" and int(hour) <= 12
    if may_number_a_seat and is_a_hand(minutes) and not after:
        raise line.refusal("", "line_skipped")
    return not has_any(tokens_of(after), _OF_MONEY)


def has_a_figure(text: str) -> bool:
    """Whether a text has a figure that is no date, time, or number of a deal or a night."""
    return re.search(r"\d", _without_dates_and_labels(text)) is not None


def _without_dates_and_labels(text: str) -> str:
    return _NO_AMOUNT.sub("x", without_dates(text))


def _ends_in_a_hand(title: str) -> bool:
    """Whether a title ends in a hand, after something that might be a name."""
    words = re.split(r"[ ,:=-]+", title.strip(".!:[] "))
    starts = range(max(1, len(words) - _MOST_WORDS_IN_A_HAND), len(words))
    return any(is_a_hand(" ".join(words[start:])) for start in starts)

"""Finds what the head of a row or a column is: a known word, the label of a deal or a name."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final

from service.notation.amounts import CURRENCY
from service.notation.table_text.dates import date_style, without_dates
from service.notation.table_text.people import stray_word_in
from service.notation.table_text.seat import bankers_name
from service.notation.table_text.tokens import tokens_of
from service.notation.table_text.words import KIND_OF, MEANING_OF, OPENERS

# The meanings of a header over names, over the labels of deals, and over one person's figures.
OF_NAMES: Final = ("nickname", "name", "person")
OF_DEALS: Final = ("deal", "date")
OF_A_CORNER: Final = (*OF_NAMES, *OF_DEALS)
OF_ONE_PERSON: Final = ("net", "won", "lost", "bought_in", "rebuy", "cashed_out")

_LONGEST: Final = 60
_MARKS: Final = {"#": "deal", "+/-": "net", "+/−": "net", "+-": "net", "±": "net"}
_UNIT: Final = re.compile(rf"(?:^|[ _]|[ _]?[(\[])(?:in |i )?({CURRENCY})[)\]]?$", re.IGNORECASE)
_NUMBER: Final = re.compile(r"#? ?(\d{1,9})(?:[.)]|st|nd|rd|th)?")
_WORD_AND_NUMBER: Final = re.compile(r"(\D+?) ?#?\d{1,9}|\d{1,3}(?:\.|st|nd|rd|th) (\D+)")
_SHORT_FOR_A_DEAL: Final = ("r", "rd", "rnd", "g", "h", "d", "wk")
_OF_MONEY: Final = ("kitty", "stake", "chip")  # over figures, likelier than someone called Kitty
_BESIDE_A_TOTAL: Final = re.compile(r"\b(?:for|after|etter|\d+|x)\b")  # the x stands for a date


def without_unit(header: str) -> str:
    words, _ = _split_off_unit(header)
    return words


def unit_in(header: str) -> str:
    _, unit = _split_off_unit(header)
    return unit


def _split_off_unit(header: str) -> tuple[str, str]:
    """Cut `Net (£)` into its words and its currency. `Anna P` and `Ezra Pound` have none."""
    unit = _UNIT.search(header[:_LONGEST])
    if not unit or re.fullmatch(r" ?P| p| [A-ZØ][a-z]{2,}", unit[0]):
        return header, ""
    return header[: unit.start()], unit[1]


def meaning_of(header: str) -> str:
    """Look a header up in `words.py`. It gives "" for others, such as a name or `Round 2`."""
    if header.isdecimal():
        return ""
    text, unit = _split_off_unit(header[:_LONGEST])
    words = " ".join(re.findall(r"[^\W_]+", text.lower()))
    if not words:
        return _MARKS.get(text, "net" if unit else "")
    if words in MEANING_OF:
        return MEANING_OF[words]
    without_number = MEANING_OF.get(words.rstrip("0123456789 "))
    if without_number in ("bought_in", "rebuy"):  # as in `Rebuy 2`
        return without_number
    if re.search("total|sum", words) and _is_a_total_of_deals(text):
        return "total"
    return ""


def _is_a_total_of_deals(label: str) -> bool:
    """Whether it is like `Total after round 5` and `January total`, and unlike `Total owed`."""
    words = re.findall(r"[^\W_]+", _BESIDE_A_TOTAL.sub("", without_dates(label).lower()))
    meanings = {MEANING_OF.get(word) for word in words if not date_style(word)}
    return meanings - {"deal"} == {"total"}


def label_style(label: str) -> str:
    """Say how a label names a deal: `number`, the word before its number, a date's style or ""."""
    text = without_unit(label[:_LONGEST]).lower()
    if _NUMBER.fullmatch(text):
        return "number"
    numbered = _WORD_AND_NUMBER.fullmatch(text)
    word = (numbered[1] or numbered[2]).strip(" .") if numbered else ""
    if word in _SHORT_FOR_A_DEAL or MEANING_OF.get(word) in OF_DEALS:
        return word
    return date_style(text)


def unlike_the_rest(labels: Sequence[str]) -> list[int]:
    """Find the places of the labels that lack the commonest style. To be empty is a style too."""
    styles = [label_style(label) if label else "empty" for label in labels]
    counts = Counter(style for style in styles if style)
    usual = max(counts, key=lambda style: counts[style], default=None)
    return [place for place, style in enumerate(styles) if style != usual]


def out_of_turn(labels: Sequence[str], left_out: Collection[str] = ()) -> list[int]:
    """Find the places of the numbers that do not run on, up or down. A night may begin at 1."""
    gaps = {int(found[1]) for found in map(_NUMBER.fullmatch, left_out) if found}
    places = []
    last = None
    for place, label in enumerate(labels):
        found = _NUMBER.fullmatch(label)
        if not found:
            continue
        number = int(found[1])
        if last is not None and number != 1:
            skipped = range(min(last, number) + 1, max(last, number))
            if number == last or any(each not in gaps for each in skipped):
                places.append(place)
        last = number
    return places


def is_a_name(text: str) -> bool:
    """Whether a text begins with a word, and holds no keyword, no money and no label of a deal."""
    tokens = tokens_of(text[:_LONGEST])
    name = bankers_name(tokens) or text
    if not tokens or not name[0].isalpha() or name.lower() in OPENERS or stray_word_in(name):
        return False
    if KIND_OF.get(name.lower()) in _OF_MONEY or (re.search(r"\d", name) and label_style(name)):
        return False
    return not any(token.kind == ":" or token.has_currency for token in tokens)

"""What the words at the head of a row or a column mean: a known word, a deal or a person."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final

from service.notation.amounts import CURRENCY
from service.notation.table_text.dates import form_of_date, without_dates
from service.notation.table_text.people import stray_word_in
from service.notation.table_text.seat import bankers_name
from service.notation.table_text.tokens import tokens_of
from service.notation.table_text.words import KIND_OF, MEANING_OF, OPENERS

# The meanings of a header over names, over the labels of deals, and over one person's figures.
NAMES: Final = ("nickname", "name", "person")
DEALS: Final = ("deal", "date")
OF_ONE_PERSON: Final = ("net", "won", "lost", "bought_in", "rebuy", "cashed_out")

_LONGEST: Final = 60
_MARKS: Final = {"#": "deal", "+/-": "net", "+/−": "net", "+-": "net", "±": "net"}
_UNIT: Final = re.compile(rf"(?:^|[ _]|[ _]?[(\[])(?:in |i )?({CURRENCY})[)\]]?$", re.IGNORECASE)
_NUMBER: Final = re.compile(r"#? ?(\d{1,9})(?:[.)]|st|nd|rd|th)?")
_WORD_AND_NUMBER: Final = re.compile(r"(\D+?) ?#?\d{1,9}|\d{1,3}(?:\.|st|nd|rd|th) (\D+)")
_SHORT_FOR_A_DEAL: Final = ("r", "rd", "rnd", "g", "h", "d", "wk")
_OF_MONEY: Final = ("kitty", "stake", "chip")  # over figures, likelier than someone called Kitty
_BESIDE_A_TOTAL: Final = re.compile(r"\b(?:for|after|etter|\d+|x)\b")  # the x stands for a date


def without_unit(header: str) -> tuple[str, str]:
    """`Net (£)` as its words and its currency. `Anna P` and `Ezra Pound` have none."""
    unit = _UNIT.search(header[:_LONGEST])
    if not unit or re.fullmatch(r" ?P| p| [A-ZØ][a-z]{2,}", unit[0]):
        return header, ""
    return header[: unit.start()], unit[1]


def meaning_of(header: str) -> str:
    """A meaning from `words.py`. Empty where it has none, as for a person or for `Round 2`."""
    if header.isdecimal():
        return ""
    text, unit = without_unit(header[:_LONGEST])
    words = " ".join(re.findall(r"[^\W_]+", text.lower()))
    if not words:
        return _MARKS.get(text, "net" if unit else "")
    if words in MEANING_OF:
        return MEANING_OF[words]
    if (numbered := MEANING_OF.get(words.rstrip("0123456789 "))) in ("bought_in", "rebuy"):
        return numbered
    return "total" if re.search("total|sum", words) and _is_a_total_of_deals(text) else ""


def _is_a_total_of_deals(label: str) -> bool:
    """As `Total after round 5` and `January total` are, but not `Total owed`."""
    words = re.findall(r"[^\W_]+", _BESIDE_A_TOTAL.sub("", without_dates(label).lower()))
    meanings = {MEANING_OF.get(word) for word in words if not form_of_date(word)}
    return meanings - {"deal"} == {"total"}


def form_of(label: str) -> str:
    """How it names a deal: as a `number`, by a known word and a number, or as a form of date."""
    text = without_unit(label[:_LONGEST])[0].lower()
    if _NUMBER.fullmatch(text):
        return "number"
    numbered = _WORD_AND_NUMBER.fullmatch(text)
    word = (numbered[1] or numbered[2]).strip(" .") if numbered else ""
    if word in _SHORT_FOR_A_DEAL or MEANING_OF.get(word) in DEALS:
        return word
    return form_of_date(text)


def unlike_the_rest(labels: Sequence[str]) -> set[int]:
    """The places of those that lack the form that most have. To have no label is a form too."""
    forms = [form_of(label) if label else "none" for label in labels]
    usual = next((form for form, _ in Counter(forms).most_common() if form), None)
    return {place for place, form in enumerate(forms) if form != usual}


def out_of_turn(labels: Sequence[str], left_out: Collection[str] = ()) -> set[int]:
    """The places of the numbers that do not run on, up or down. Each night may begin at 1."""
    gaps = {int(number[1]) for number in map(_NUMBER.fullmatch, left_out) if number}
    places, last = set(), None
    for place, label in enumerate(labels):
        if found := _NUMBER.fullmatch(label):
            number = int(found[1])
            if last is not None and number != 1:
                between = range(min(last, number) + 1, max(last, number))
                if number == last or not all(each in gaps for each in between):
                    places.add(place)
            last = number
    return places


def is_a_name(text: str) -> bool:
    """It begins with a word, and holds no word of the notation, no money and no deal's label."""
    tokens = tokens_of(text[:_LONGEST])
    text = bankers_name(tokens) or text
    if not tokens or not text[0].isalpha() or text.lower() in OPENERS or stray_word_in(text):
        return False
    if KIND_OF.get(text.lower()) in _OF_MONEY or (re.search(r"\d", text) and form_of(text)):
        return False
    return not any(each.kind == ":" or each.priced for each in tokens)

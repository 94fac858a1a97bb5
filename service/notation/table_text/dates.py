"""Dates and times as people write them, in titles and in the labels of a sheet."""

import re
from typing import Final

_MONTHS: Final = (
    "jan(?:uary?)?", "feb(?:ruary?)?", "mar(?:ch|s)?", "apr(?:il)?", "ma[yi]", "jun[ei]?",
    "jul[yi]?", "aug(?:ust)?", "sep(?:t|tember)?", "o[ck]t(?:ober)?", "nov(?:ember)?",
    "de[cs](?:ember)?",
)  # fmt: skip
_MONTH: Final = rf"(?:{'|'.join(_MONTHS)})\b"
_WEEKDAY: Final = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:man|tirs|ons|tors|fre|lør|søn)dag"
    r"|mon|tues?|weds?|thu|thurs?|fri|sat|sun|man|tirs?|ons|tors?|fre|lør|søn)\b"
)
_DAYS: Final = ("m[oa]n", "tue|tir", "wed|ons", "thu|tor", "fr[ie]", "sat|lør", "sun|søn")
_ORDINAL: Final = r"\d{1,3}(?:st|nd|rd|th)\b"
_YEAR: Final = r"20(?!00)\d\d\b"
_WHOLE_DATE: Final = r"\d{1,4}[-./]\d\d?[-./]\d{1,4}(?:T[\d:.]+Z?)?\b"
_DAY_AND_MONTH: Final = rf"[0-3]?\d(?:st|nd|rd|th|\.)?[- /]?(?:of )?{_MONTH}"
_MONTH_AND_DAY: Final = rf"{_MONTH} \d\d?(?=,? \d{{4}})"  # only the year shows that it is a day
_CLOCK: Final = r"\d\d?(?:[:.]\d\d)? ?[ap]m\b|kl\.? ?\d\d?(?:[:.]\d\d)?\b"
TIME: Final = r"\b([0-2]?\d):([0-5]\d)(?!,? ?(?:\d|[ajqk]\b))"

# In running text, only what cannot be an amount or a hand is taken for a date.
_IN_A_TEXT: Final = re.compile(
    rf"\b(?:{_WHOLE_DATE}|[0-3]?\d/[01]?\d\b|{_CLOCK}|{TIME}|{_ORDINAL}(?! ?(?:of )?{_MONTH})"
    rf"|(?:\d\d?[-–])?{_DAY_AND_MONTH}|{_MONTH_AND_DAY}"
    rf"|(?<![-+−£$€]){_YEAR}(?:/\d\d\b)?)|['’]\d\d\b",
    re.IGNORECASE,
)
# A label may have several of these, and its style is the first that it has.
_PARTS_OF_A_LABEL: Final = {
    "date": rf"{_WHOLE_DATE}|{_DAY_AND_MONTH}(?:[- /]\d\d\b(?!:))?|(?:{_MONTH} )?{_ORDINAL}"
    rf"|[0-3]?\d[./][01]?\d\b(?! ?[ap]m)|{_MONTH_AND_DAY}",
    "month and number": rf"{_MONTH}\.?[- ]\d\d?\b",
    "month": rf"{_MONTH}|\d{{4}}-\d\d\b|\d\d?/\d{{4}}\b",
    "weekday": rf"{_WEEKDAY}(?: night| evening| kveld| \d\d?\b(?![:./]| ?[^\W\d]))?",
    "time": rf"{_CLOCK}|\d\d?[:.]\d\d(?::\d\d)?\b",
}
_IN_A_LABEL: Final = re.compile(
    "|".join(rf"\b({part})" for part in (*_PARTS_OF_A_LABEL.values(), _YEAR)), re.IGNORECASE
)


def without_dates(text: str) -> str:
    """Put the letter x in place of each date and time."""
    return _IN_A_TEXT.sub("x", text)


def date_style(label: str) -> str:
    """Say how a label gives a date: `date` for `Fri 3 Jan`, `month` for `Jan 2025`, and so on.

    It is "" for a label that says more than a date.
    """
    groups = [found.lastindex for found in _IN_A_LABEL.finditer(label)]
    is_a_span = len(set(groups)) < len(groups)  # as in `Jan-Feb`, which may sum up both
    says_more = re.search(r"\w", _IN_A_LABEL.sub("", label))
    if is_a_span or says_more:
        return ""
    for group, style in enumerate(_PARTS_OF_A_LABEL, start=1):
        if group in groups:
            return style
    return ""


def order_of(label: str) -> list[int]:
    """Give a key by which a later label compares as larger: its numbers, year and month first."""
    numbers = _numbers_in(label)
    for month, name in enumerate(_MONTHS, start=1):
        if re.search(rf"(?<![^\W\d]){name}\b", label, re.IGNORECASE):
            years = [number for number in numbers if number > 31]
            return [*years, month, *numbers]
    if day_first := re.search(r"(?<![-./\d])\d\d?([-./]\d+){1,2}", label):
        return _numbers_in(day_first[0])[::-1]
    if numbers:
        return numbers
    return [day for day, name in enumerate(_DAYS) if re.match(name, label, re.IGNORECASE)]


def _numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,9}", text)]

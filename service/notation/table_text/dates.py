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
# A label may have several of these, and its form is the first that it has.
_PARTS_OF_A_LABEL: Final = {
    "date": rf"{_WHOLE_DATE}|{_DAY_AND_MONTH}(?:[- /]\d\d\b(?!:))?|(?:{_MONTH} )?{_ORDINAL}"
    rf"|[0-3]?\d[./][01]?\d\b(?! ?[ap]m)|{_MONTH_AND_DAY}",
    "month and number": rf"{_MONTH}\.?[- ]\d\d?\b",
    "month": rf"{_MONTH}|\d{{4}}-\d\d\b|\d\d?/\d{{4}}\b",
    "weekday": rf"{_WEEKDAY}(?: night| evening| kveld| \d\d?\b(?![:./]| ?[^\W\d]))?",
    "time": rf"{_CLOCK}|\d\d?[:.]\d\d(?::\d\d)?\b",
}
_FORMS: Final = [*_PARTS_OF_A_LABEL]
_IN_A_LABEL: Final = re.compile(
    "|".join(rf"\b({part})" for part in (*_PARTS_OF_A_LABEL.values(), _YEAR)), re.IGNORECASE
)


def without_dates(text: str) -> str:
    """With a letter in place of each date and time."""
    return _IN_A_TEXT.sub("x", text)


def form_of_date(label: str) -> str:
    """Such as `date` for `Fri 3 Jan`, or `month` for `Jan 2025`. Empty if it says more."""
    parts = [found.lastindex for found in _IN_A_LABEL.finditer(label)]
    is_a_span = len({*parts}) < len(parts)  # as in `Jan-Feb`, which may sum up both
    if is_a_span or re.search(r"\w", _IN_A_LABEL.sub("", label)):
        return ""
    return next((form for part, form in enumerate(_FORMS, start=1) if part in parts), "")


def order_of(label: str) -> list[int]:
    """Its numbers, with a year first and then a month, so that a later label compares as larger."""
    numbers = [int(each) for each in re.findall(r"\d{1,9}", label)]
    for month, name in enumerate(_MONTHS, start=1):
        if re.search(rf"(?<![^\W\d]){name}\b", label, re.IGNORECASE):
            return [*(each for each in numbers if each > 31), month, *numbers]
    if day_first := re.search(r"(?<![-./\d])\d\d?([-./]\d+){1,2}", label):
        return [int(each) for each in reversed(re.findall(r"\d{1,9}", day_first[0]))]
    weekday = (day for day, name in enumerate(_DAYS) if re.match(name, label, re.IGNORECASE))
    return numbers or [*weekday]

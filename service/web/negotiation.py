"""The language and the format in which a request wants its answer."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple
from urllib.parse import parse_qsl

from flask import Request
from werkzeug.http import parse_accept_header

from schemas.notation.scalars import read_choice
from schemas.notation.synonyms import field_named
from schemas.notation.text import plain_word
from service.engine.basics.rulings import Fault, Refusal
from service.web.query import PREFERENCES, Query
from service.wording.locales import LOCALES, Locale

FORMATS: Final = ("json", "text")
JSON: Final = "application/json"
PROBLEM_JSON: Final = "application/problem+json"

_UNLISTED: Final = 0.0001  # below any q that a client can give, but for its outright 0
_AGREED: Final = "pontoon.preferences"
_TEXT: Final = ("text", "txt", "plain", "tekst")
_LANGUAGE_OF: Final = {"en": "en"} | dict.fromkeys(("nb", "no", "nn", "nob", "nor", "norsk"), "nb")


class Preferences(NamedTuple):
    locale: Locale
    text: bool
    problems_in_text: bool


BY_DEFAULT: Final = Preferences(LOCALES["en"], text=False, problems_in_text=False)


def negotiate(request: Request) -> Preferences:
    """Never fails, as even an error must be answered in some language."""
    agreed: Preferences | None = request.environ.get(_AGREED)
    return agreed or renegotiate(request)


def renegotiate(
    request: Request, form: Sequence[tuple[str, str]] = (), *, typed_in: str = ""
) -> Preferences:
    """A form may hold preferences of its own, and a text is answered in text, in its language."""
    pairs = [*parse_qsl(request.query_string.decode(errors="replace")), *form]
    asked = {field_named(key, PREFERENCES): plain_word(value) for key, value in pairs}
    # Werkzeug's best_match knows neither `no` nor `nn`, and prefers English to nb-NO.
    accepted = parse_accept_header(request.environ.get("HTTP_ACCEPT_LANGUAGE"))
    tags = [asked["lang"]] if "lang" in asked else [tag for tag, quality in accepted if quality]
    languages = (_LANGUAGE_OF.get(plain_word(tag).partition("_")[0]) for tag in tags)
    locale = LOCALES[next(filter(None, languages), typed_in or "en")]
    if asked.get("format") in (*FORMATS, *_TEXT):
        wanted = Preferences(locale, *[asked["format"] in _TEXT] * 2)
    else:
        typed = bool(typed_in)
        for_problems = _prefers_text(request, typed, JSON, PROBLEM_JSON)
        wanted = Preferences(locale, _prefers_text(request, typed, JSON), for_problems)
    request.environ[_AGREED] = wanted
    return wanted


def check_preferences(query: Query) -> None:
    asked = [(key, value) for key, value in query if key in PREFERENCES]
    for index, (key, value) in enumerate(asked):
        if key in dict(asked[:index]):
            raise Refusal(Fault("invalid_value", "repeated", {"given": key}, (key,)))
        try:
            if key == "format":
                read_choice(value, FORMATS, _TEXT)
        except Refusal as refusal:
            raise Refusal(refusal.faults[0].under(key)) from None


def quality(request: Request, media_type: str) -> float:
    """How the Accept header ranks a type, whatever its parameters."""
    accepted = _accepted(request.environ.get("HTTP_ACCEPT", ""))
    patterns = (media_type, media_type.partition("/")[0] + "/*", "*/*")
    return next((accepted[pattern] for pattern in patterns if pattern in accepted), _UNLISTED)


def _prefers_text(request: Request, typed: bool, *json_types: str) -> bool:
    """Between equals a typed text gets text, unless JSON is asked for by name."""
    text, json = quality(request, "text/plain"), max([quality(request, it) for it in json_types])
    if text != json or not typed:
        return text > json
    accepted = _accepted(request.environ.get("HTTP_ACCEPT", ""))
    return not any("json" in kind and q for kind, q in accepted.items())


@lru_cache(maxsize=32)
def _accepted(header: str) -> dict[str, float]:
    return {kind.partition(";")[0].strip(): q for kind, q in parse_accept_header(header.lower())}

"""The language and the format in which a request wants its answer."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple
from urllib.parse import parse_qsl

from flask import Request
from werkzeug.http import parse_accept_header

from service.engine.basics.rulings import Fault, Refusal
from service.notation.scalars import read_choice
from service.notation.synonyms import field_named
from service.notation.text import plain_word
from service.web.query import PREFERENCES, Query
from service.wording.locales import LOCALES, Locale

FORMATS: Final = ("json", "text")
JSON: Final = "application/json"
PROBLEM_JSON: Final = "application/problem+json"

_UNLISTED: Final = 0.0001  # below any q that a client can give, but for its outright 0
LONGEST_HEADER: Final = 1000  # characters; no real client sends more, and parsing them takes time
_AGREED: Final = "pontoon.preferences"
_TEXT: Final = ("text", "txt", "plain", "tekst")
_LANGUAGE_OF: Final = {"en": "en"} | dict.fromkeys(("nb", "no", "nn", "nob", "nor", "norsk"), "nb")


class Preferences(NamedTuple):
    locale: Locale
    text: bool
    problems_in_text: bool
    page: bool  # whether a browser asks


BY_DEFAULT: Final = Preferences(LOCALES["en"], text=False, problems_in_text=False, page=False)


def negotiate(request: Request) -> Preferences:
    """How a request wants its answer. It never fails, as even an error needs some language."""
    agreed: Preferences | None = request.environ.get(_AGREED)
    return agreed or renegotiate(request)


def renegotiate(
    request: Request, form: Sequence[tuple[str, str]] = (), *, typed_in: str = ""
) -> Preferences:
    """Work the preferences out anew, once the body is known.

    A form may hold preferences of its own, and a text is answered in text, in its own language.
    """
    query = request.query_string
    pairs = [*parse_qsl(query.decode(errors="replace")), *form] if query else form
    asked = {field_named(key, PREFERENCES): plain_word(value) for key, value in pairs}
    environ = request.environ
    accept = environ.get("HTTP_ACCEPT", "")[:LONGEST_HEADER]
    accept_language = environ.get("HTTP_ACCEPT_LANGUAGE", "")[:LONGEST_HEADER]
    wanted = _agree(asked.get("lang"), asked.get("format"), accept, accept_language, typed_in)
    environ[_AGREED] = wanted
    return wanted


@lru_cache(maxsize=32)  # a client asks in the same way every time
def _agree(
    lang: str | None, format_: str | None, accept: str, accept_language: str, typed_in: str
) -> Preferences:
    # Werkzeug's best_match knows neither `no` nor `nn`, and prefers English to nb-NO.
    accepted = [tag for tag, q in parse_accept_header(accept_language) if q]
    tags = accepted if lang is None else [lang]
    languages = (_LANGUAGE_OF.get(plain_word(tag).partition("_")[0]) for tag in tags)
    locale = LOCALES[next(filter(None, languages), typed_in or "en")]
    ranks = {kind.partition(";")[0].strip(): q for kind, q in parse_accept_header(accept.lower())}
    # Between equals a typed text gets text, unless JSON is asked for by name.
    on_a_tie = bool(typed_in) and not any("json" in kind and q for kind, q in ranks.items())

    def rank(kind: str) -> float:
        patterns = (kind, kind.partition("/")[0] + "/*", "*/*")
        return next((ranks[pattern] for pattern in patterns if pattern in ranks), _UNLISTED)

    def prefers_text(json: float) -> bool:
        if format_ in (*FORMATS, *_TEXT):
            return format_ in _TEXT
        return on_a_tie if rank("text/plain") == json else rank("text/plain") > json

    text = prefers_text(rank(JSON))
    problems_in_text = prefers_text(max(rank(JSON), rank(PROBLEM_JSON)))
    page = rank("text/html") > rank(JSON) and not text
    return Preferences(locale, text, problems_in_text, page)


def check_preferences(query: Query) -> None:
    """Refuse a `lang` or a `format` that is given twice, and a format that we lack."""
    asked = [(key, value) for key, value in query if key in PREFERENCES]
    for index, (key, value) in enumerate(asked):
        if key in dict(asked[:index]):
            raise Refusal(Fault("invalid_value", "repeated", {"given": key}, (key,)))
        try:
            if key == "format":
                read_choice(value, FORMATS, _TEXT)
        except Refusal as refusal:
            raise Refusal(refusal.faults[0].under(key)) from None

"""The language and the format in which a request wants its answer."""

from collections.abc import Sequence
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

_AGREED: Final = "pontoon.preferences"
_TEXT: Final = ("text", "txt", "plain", "tekst")
_LANGUAGE_OF: Final = {"en": "en"} | dict.fromkeys(("nb", "no", "nn", "nob", "nor", "norsk"), "nb")


class Preferences(NamedTuple):
    locale: Locale
    text: bool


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
        text = asked["format"] in _TEXT
    else:
        names_json = "json" in request.environ.get("HTTP_ACCEPT", "").lower()
        text = prefers(request, "text/plain") or bool(typed_in and not names_json)
    wanted = request.environ[_AGREED] = Preferences(locale, text)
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


def prefers(request: Request, media_type: str) -> bool:
    """Whether the Accept header ranks a text type above JSON, whatever its parameters."""
    accept = request.environ.get("HTTP_ACCEPT", "").lower()
    if "text/" not in accept:
        return False
    quality = {kind.partition(";")[0].strip(): q for kind, q in parse_accept_header(accept)}

    def rank(kind: str) -> float:
        patterns = (kind, kind.partition("/")[0] + "/*", "*/*")
        return next((quality[pattern] for pattern in patterns if pattern in quality), 0)

    return rank(media_type) > rank("application/json")

"""The language and the format in which a request wants its answer."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple
from urllib.parse import parse_qsl

from werkzeug.http import parse_accept_header

from schemas.fields import Choice
from schemas.typed_text import plain_word
from service.engine.rulings import Fault, Refusal
from service.web.query import MANNER, Query
from service.wording.voice import VOICES, Voice

FORMAT: Final = Choice(("json", "text"), aliases={"txt": "text", "plain": "text", "tekst": "text"})

_LANGUAGE_OF: Final = {"en": "en"} | dict.fromkeys(("nb", "no", "nn", "nob", "nor", "norsk"), "nb")


class Manner(NamedTuple):
    voice: Voice
    text: bool


def manner_of(environ: Mapping[str, Any]) -> Manner:
    """Never fails, as even an error must be answered in some manner."""
    query_string = environ.get("QUERY_STRING")
    asked = (
        {plain_word(key): value for key, value in parse_qsl(query_string)} if query_string else {}
    )
    if "lang" in asked:
        language = _language(asked["lang"]) or "en"
    else:
        language = _accepted_language(environ.get("HTTP_ACCEPT_LANGUAGE"))
    if "format" in asked and (chosen := FORMAT.spellings.get(plain_word(asked["format"]))):
        return Manner(VOICES[language], chosen == "text")
    return Manner(VOICES[language], prefers(environ, "text/plain"))


def check_manner(query: Query) -> None:
    asked = [(key, value) for key, value in query if key in MANNER]
    for index, (key, value) in enumerate(asked):
        if key in dict(asked[:index]):
            raise Refusal(Fault("invalid_value", "repeated", {"given": key}, (key,)))
        try:
            if key == "format":
                FORMAT.read(value)
        except Refusal as refusal:
            raise Refusal(refusal.faults[0].under(key)) from None


def prefers(environ: Mapping[str, Any], media_type: str) -> bool:
    """Whether the Accept header ranks a text type above JSON."""
    accept = environ.get("HTTP_ACCEPT", "").lower()
    if "text/" not in accept:
        return False
    quality = {kind.partition(";")[0].strip(): q for kind, q in parse_accept_header(accept)}

    def rank(kind: str) -> float:
        patterns = (kind, kind.partition("/")[0] + "/*", "*/*")
        return next((quality[pattern] for pattern in patterns if pattern in quality), 0)

    return rank(media_type) > rank("application/json")


def _language(tag: str) -> str | None:
    return _LANGUAGE_OF.get(plain_word(tag).partition("_")[0])


def _accepted_language(header: str | None) -> str:
    # Werkzeug's best_match knows neither `no` nor `nn`, and prefers English to nb-NO.
    if header:
        for tag, quality in parse_accept_header(header):
            if quality and (language := _language(tag)):
                return language
    return "en"

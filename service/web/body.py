"""Reads a request's body as text and as JSON, whatever its Content-Type says."""

import codecs
import json
import re
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Final, NoReturn

from flask import Request
from werkzeug.exceptions import ClientDisconnected
from werkzeug.http import parse_options_header

from service.engine.rulings import Fault, Refusal

DEEPEST: Final = 16
# Lists, objects and decimals take forty times their bytes once parsed. No real evening has so many.
MOST_PARTS: Final = 300_000

FORM: Final = re.compile(r"\s*\w+=")

_CONTAINERS: Final = (dict, list)
_GZIP: Final = b"\x1f\x8b"

# Only real character sets: Python's list also holds punycode and the like.
_LEGACY_ENCODING: Final = re.compile(
    r"cp\d+|iso8859-\d+|mac-roman|koi8-.|shift_jis|euc_..|gb\w+|big5"
)


def read_body(request: Request, limit: int) -> bytes:
    length = request.content_length or 0
    try:
        # A chunked body states no length, so read one byte past the limit to find out.
        body = request.stream.read(limit + 1) if length <= limit else b""
    except TimeoutError:
        raise Refusal(Fault("timed_out")) from None
    except (OSError, ClientDisconnected):
        raise _malformed("cut_short") from None
    if max(length, len(body)) > limit:
        raise Refusal(Fault("too_large", "", {"most": limit}))
    if len(body) < length:
        raise _malformed("cut_short")
    return body


def parse_json(text: str) -> object:
    if len(text) > MOST_PARTS and sum(map(text.count, "[{.")) > MOST_PARTS:
        raise Refusal(Fault("too_large", "parts", {"most": MOST_PARTS}))
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise _malformed(
            _likely_cause(text, error.pos), line=error.lineno, column=error.colno
        ) from None
    except RecursionError:
        raise _malformed("nesting", most=DEEPEST) from None
    except (ValueError, InvalidOperation):
        raise _malformed("number") from None


def refuse_deep_nesting(document: object) -> None:
    """No schema accepts such a document, so only one that failed to load needs this check."""
    level = [document]
    for _ in range(DEEPEST):
        level = [
            inner
            for outer in level
            if outer and isinstance(outer, _CONTAINERS)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, _CONTAINERS)
        ]
    if level:
        raise _malformed("nesting", most=DEEPEST)


def decode(body: bytes, content_type: str | None, content_encoding: str | None) -> str:
    """JSON's own encodings outrank the declared charset, which clients often get wrong."""
    if body.startswith(_GZIP):
        raise _malformed("compressed")
    with suppress(UnicodeDecodeError):
        return body.decode(json.detect_encoding(body)).lstrip("\ufeff")
    with suppress(LookupError, ValueError):
        charset = codecs.lookup(parse_options_header(content_type)[1]["charset"]).name
        if _LEGACY_ENCODING.fullmatch(charset):
            return body.decode(charset)
    compressed = (content_encoding or "identity").lower() != "identity"
    raise _malformed("compressed" if compressed else "encoding")


def _likely_cause(text: str, position: int) -> str:
    if not text.strip():
        return "empty"
    if FORM.match(text):
        return "form"
    here = text[position : position + 1]
    if text[:position].rstrip().endswith(",") and (here in "]}" or here.isdigit()):
        return "comma"
    if here == ",":
        return "comma"
    if here in ("/", "#", "`"):
        return "comment"
    return "quotes" if here.isalpha() or (here and here in "'“”‘’«") else ""


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise _malformed("repeated", given=key)
            seen.add(key)
    return members


def _constant(word: str) -> NoReturn:
    raise _malformed("constant", given=word)


def _malformed(case: str, **facts: object) -> Refusal:
    return Refusal(Fault("malformed_json", case, facts))


_DECODER: Final = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=Decimal, parse_constant=_constant
)

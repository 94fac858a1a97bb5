"""Reads a request's body as JSON, whatever its Content-Type says."""

import codecs
import json
import re
from decimal import Decimal, InvalidOperation
from typing import Final, NoReturn
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import ClientDisconnected
from werkzeug.http import parse_options_header
from werkzeug.wsgi import get_content_length, get_input_stream

from service.engine.rulings import Fault, Refusal

DEEPEST: Final = 16
# Lists, objects and decimals take forty times their bytes once parsed. No real evening has so many.
MOST_PARTS: Final = 300_000

_CONTAINERS: Final = (dict, list)

# Only real character sets: Python's list also holds punycode and the like.
_LEGACY_ENCODING: Final = re.compile(
    r"cp\d+|iso8859-\d+|mac-roman|koi8-.|shift_jis|euc_..|gb\w+|big5"
)


def read_body(environ: WSGIEnvironment, limit: int) -> bytes:
    length = get_content_length(environ) or None
    if (length or 0) > limit:
        raise _too_large(limit)
    # Only where the server does not end the stream itself must it be cut off for us.
    stream = (
        environ["wsgi.input"] if "wsgi.input_terminated" in environ else get_input_stream(environ)
    )
    body = b""
    try:
        # A chunked body states no length, so read one byte past the limit to find out.
        while len(body) != length and (chunk := stream.read(limit + 1 - len(body))):
            body += chunk
            if len(body) > limit:
                raise _too_large(limit)
    except TimeoutError:
        raise Refusal(Fault("timed_out")) from None
    except (OSError, ClientDisconnected):
        raise _malformed("cut_short") from None
    if len(body) < (length or 0):
        raise _malformed("cut_short")
    return body


def parse_json(body: bytes, content_type: str = "") -> object:
    if len(body) > MOST_PARTS and sum(map(body.count, (b"[", b"{", b"."))) > MOST_PARTS:
        raise Refusal(Fault("too_large", "parts", {"most": MOST_PARTS}))
    text = _decode(body, content_type)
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


def _decode(body: bytes, content_type: str) -> str:
    """The bytes outrank the header, which clients often get wrong. No encoding is guessed."""
    try:
        return body.decode(json.detect_encoding(body)).lstrip("\ufeff")
    except UnicodeDecodeError:
        pass
    try:
        encoding = codecs.lookup(parse_options_header(content_type)[1].get("charset", "")).name
        if _LEGACY_ENCODING.fullmatch(encoding):
            return body.decode(encoding)
    except (LookupError, ValueError):
        pass
    raise _malformed("encoding")


def _likely_cause(text: str, position: int) -> str:
    if not text.strip():
        return "empty"
    if re.match(r"\w+=", text):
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


def _too_large(limit: int) -> Refusal:
    return Refusal(Fault("too_large", "", {"most": limit}))


def _malformed(case: str, **facts: object) -> Refusal:
    return Refusal(Fault("malformed_json", case, facts))


_DECODER: Final = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=Decimal, parse_constant=_constant
)

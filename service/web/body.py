"""Reads a request's body as text and as JSON, whatever its Content-Type says."""

import json
from decimal import Decimal, InvalidOperation
from math import inf
from typing import Final, NoReturn

from charset_normalizer import from_bytes
from flask import Request
from werkzeug.exceptions import ClientDisconnected

from service.engine.basics.rulings import Fault, Refusal

BODY_LIMIT: Final = 64 * 1024
LEDGER_BODY_LIMIT: Final = 2 * 1024 * 1024
DEEPEST: Final = 16
# Lists, objects and decimals take forty times their bytes once parsed. No real evening has so many.
MOST_PARTS: Final = 300_000

_CONTAINERS: Final = (dict, list)
_GZIP: Final = b"\x1f\x8b"
_CHARSETS: Final = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]
_COMPRESSIONS: Final = {"gzip", "x-gzip", "deflate", "br", "zstd", "compress"}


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
    """Refuse JSON that is nested too deep. Only a document that failed to load can be."""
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


def decode(body: bytes, request: Request) -> str:
    """A body as text, in the charset that it names or else the one that it is valid in."""
    codings = request.environ.get("HTTP_CONTENT_ENCODING", "").lower().split(",")
    if body.startswith(_GZIP) or not _COMPRESSIONS.isdisjoint(map(str.strip, codings)):
        raise _malformed("compressed")
    declared = request.mimetype_params.get("charset")
    # With next to nothing to judge the text by, the library goes by which charset is valid.
    # Left to its own taste, it takes some names in UTF-8 for Windows-1252.
    match = from_bytes(
        body,
        cp_isolation=[declared] if declared else _CHARSETS,
        steps=1,
        chunk_size=1,
        threshold=inf,
        preemptive_behaviour=False,
    ).best()
    text = None if match is None else str(match)
    if text is None or "\0" in text:
        raise _malformed("encoding")
    return text.lstrip("\ufeff")


def _likely_cause(text: str, position: int) -> str:
    if not text.strip():
        return "empty"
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

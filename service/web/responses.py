"""An answer, as JSON or as lines of text, in an HTTP response."""

from collections.abc import Sequence

import orjson
from flask import Response

from schemas.answers.base import Json
from service.web.negotiation import Preferences


def json_bytes(answer: Json) -> bytes:
    return orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)


def text_bytes(lines: Sequence[str]) -> bytes:
    return b"\n".join([*map(str.encode, lines), b""])


def respond(body: bytes, wanted: Preferences) -> Response:
    content_type = "text/plain; charset=utf-8" if wanted.text else "application/json"
    response = Response(body, content_type=content_type)
    response.headers.add("Content-Language", wanted.locale.language)
    return response

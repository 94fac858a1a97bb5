"""Compresses an answer for a client that accepts it.

It is no hook on the application, since a hook would cost every request some time, and would
compress a long answer outside its queue.
"""

from functools import lru_cache
from typing import Final

from flask import Flask, Request, Response, request
from flask_compress import Compress
from werkzeug.http import parse_accept_header

from service.web.negotiation import LONGEST_HEADER

_ENCODINGS: Final = ("br", "gzip")  # the smaller first
_SETTINGS: Final = {
    "COMPRESS_REGISTER": False,
    "COMPRESS_ALGORITHM": _ENCODINGS,
    "COMPRESS_BR_LEVEL": 5,  # the lowest that beats gzip on our answers
    "COMPRESS_MIN_SIZE": 1000,  # bytes; less than this fits in one packet as it is
    "COMPRESS_MIMETYPES": [
        "application/json",
        "application/yaml",
        "text/css",
        "text/html",
        "text/javascript",
        "text/plain",
    ],
    "COMPRESS_EVALUATE_CONDITIONAL_REQUEST": False,  # conditions.py does that
}

_compress: Final = Compress()


def add_compression(app: Flask) -> None:
    app.config.update(_SETTINGS)
    _compress.init_app(app)


def encoding_for(request: Request) -> str | None:
    """The best encoding that a request accepts, or None if its answer is to be sent as it is."""
    environ = request.environ
    if "HTTP_RANGE" in environ:  # a range counts the bytes of the file as it is
        return None
    return _best_encoding(environ.get("HTTP_ACCEPT_ENCODING", "")[:LONGEST_HEADER])


@lru_cache(maxsize=32)  # a client asks in the same way every time
def _best_encoding(accepted: str) -> str | None:
    best = parse_accept_header(accepted).best_match([*_ENCODINGS, "identity"])
    return best if best in _ENCODINGS else None


def compressed(response: Response) -> Response:
    """The response in the encoding that the request accepts. Its ETag then names that too."""
    # Flask-Compress would choose from the whole header, and take q=0 for a yes.
    request.environ["HTTP_ACCEPT_ENCODING"] = encoding_for(request) or "identity"
    return _compress.after_request(response)

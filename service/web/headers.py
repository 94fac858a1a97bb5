"""The headers that every answer carries: CORS, security, and no caching unless a route says so."""

from collections.abc import Collection, Iterable
from typing import Any, Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

_ALWAYS: Final = [
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Frame-Options", "DENY"),
]
_UNLESS_SET: Final = [
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
]
_PREFLIGHT: Final = [
    ("Access-Control-Allow-Methods", "GET, POST, OPTIONS"),
    (
        "Access-Control-Allow-Headers",
        "Content-Type, Accept-Language, X-Request-ID, Authorization, *",
    ),
    ("Access-Control-Max-Age", "86400"),
]
_EXPOSED: Final = ("Access-Control-Expose-Headers", "X-Request-ID, Retry-After")


def standing_headers(own: Headers, environ: WSGIEnvironment, origins: Collection[str]) -> Headers:
    named = dict(own)
    headers = own + _ALWAYS + [header for header in _UNLESS_SET if header[0] not in named]
    origin = "*" if "*" in origins else environ.get("HTTP_ORIGIN")
    if "*" not in origins:
        vary = ", ".join(filter(None, (named.get("Vary"), "Origin")))
        headers = [header for header in headers if header[0] != "Vary"] + [("Vary", vary)]
    if origin in origins:
        headers += [("Access-Control-Allow-Origin", str(origin)), _EXPOSED]
        if environ.get("REQUEST_METHOD") == "OPTIONS":
            headers += _PREFLIGHT
    return headers


def with_standing_headers(app: WSGIApplication, origins: Collection[str]) -> WSGIApplication:
    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            return start_response(status, standing_headers(headers, environ, origins), exc_info)

        return app(environ, start)

    return wrapped

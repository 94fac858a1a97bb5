"""The headers that every answer carries: CORS, security, the version, and by default no caching."""

import re
from collections.abc import Collection
from typing import Final

from flask import Flask, Response, request
from flask_cors import CORS

from service.version import VERSION

_UNLESS_SET: Final = {
    "X-Pontoon-Version": VERSION,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
}
_EXPOSED: Final = ("Retry-After", "X-Pontoon-Version", "X-Request-ID")
_OPEN_TO_ALL: Final = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": ", ".join(_EXPOSED),
}


def standing_headers(origins: Collection[str]) -> dict[str, str]:
    """The headers that are the same whoever asks."""
    return _UNLESS_SET | (_OPEN_TO_ALL if "*" in origins else {})


def add_headers(app: Flask, origins: Collection[str]) -> None:
    anyone = "*" in origins
    standing = standing_headers(origins)
    CORS(
        app,
        # flask-cors would take the brackets of an IPv6 address for a pattern.
        origins="*" if anyone else [re.compile(re.escape(origin) + "$") for origin in origins],
        send_wildcard=anyone,
        always_send=anyone,
        methods=["GET", "POST", "OPTIONS"],
        expose_headers=list(_EXPOSED),
        max_age=86400,
        intercept_exceptions=False,  # problems pass through `after_request` like any answer
        vary_header=False,  # it leaves Vary off a stranger's answer, which a cache would then share
    )

    @app.after_request
    def complete(response: Response) -> Response:
        """It runs before flask-cors, which passes over an answer that has its origin."""
        headers = response.headers
        own = {name for name, _ in headers}
        preflight = request.method == "OPTIONS"
        for name, value in (_UNLESS_SET if preflight else standing).items():
            if name not in own:
                headers.add(name, value)
        if not anyone:
            response.vary.add("Origin")
        if preflight and response.status_code == 200:
            response.status_code = 204
            del response.headers["Content-Type"]
        return response

"""The headers that every answer carries: CORS, security, the version, and by default no caching."""

import re
from collections.abc import Collection
from typing import Final

from flask import Flask, Response, request
from flask_cors import CORS

from service.web.release import VERSION

STANDING_HEADERS: Final = {
    "X-Pontoon-Version": VERSION,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
}


def add_headers(app: Flask, origins: Collection[str]) -> None:
    anyone = "*" in origins
    CORS(
        app,
        # flask-cors would take the brackets of an IPv6 address for a pattern.
        origins="*" if anyone else [re.compile(re.escape(origin) + "$") for origin in origins],
        send_wildcard=anyone,
        always_send=anyone,
        methods=["GET", "POST", "OPTIONS"],
        expose_headers=["X-Request-ID", "Retry-After", "X-Pontoon-Version"],
        max_age=86400,
        intercept_exceptions=False,  # problems pass through `after_request` like any answer
        vary_header=False,  # it leaves Vary off a stranger's answer, which a cache would then share
    )

    @app.after_request
    def standing_headers(response: Response) -> Response:
        own = [name for name, _ in response.headers]
        for name, value in STANDING_HEADERS.items():
            if name not in own:
                response.headers.add(name, value)
        if not anyone:
            response.vary.add("Origin")
        if response.status_code == 200 and request.method == "OPTIONS":
            response.status_code = 204
            del response.headers["Content-Type"]
        return response

"""Gives each request an id, one JSON log line and a count. Bodies and queries are never logged."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from random import getrandbits
from typing import Any, Final
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from service.server.metrics import Metrics

_STDOUT: Final = 1  # one write a line, so that the workers' lines never mix
_FIT_FOR_A_LOG: Final = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_LOGGED_FROM_STATUS: Final = {"debug": 0, "info": 0, "warning": 400, "error": 500}


def with_request_log(app: WSGIApplication, metrics: Metrics, log_level: str) -> WSGIApplication:
    logged_from = _LOGGED_FROM_STATUS[log_level]

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _FIT_FOR_A_LOG.fullmatch(request_id):
            request_id = f"{getrandbits(96):024x}"

        def start(status_line: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            status, seconds = int(status_line[:3]), time.perf_counter() - began
            method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")
            metrics.count(path, method, status, seconds)
            if status >= logged_from:
                _log(request_id, method, path, status, seconds)
            return start_response(status_line, [*headers, ("X-Request-ID", request_id)], exc_info)

        return app(environ, start)

    return wrapped


def _log(request_id: str, method: str, path: str, status: int, seconds: float) -> None:
    line = {
        "time": datetime.now(UTC),
        "level": "error" if status >= 500 else "warning" if status >= 400 else "info",
        "request_id": request_id,
        "method": method[:20],
        "path": _for_a_log(path[:100]),
        "status": status,
        "duration_ms": round(1000 * seconds, 2),
    }
    with suppress(OSError):  # a full disk or a closed pipe must not cost anyone a ruling
        os.write(_STDOUT, orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))


@lru_cache(maxsize=64)
def _for_a_log(path: str) -> str:
    return quote(path, encoding="latin-1", errors="replace")

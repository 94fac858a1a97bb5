"""Gives each request an id, a count and a log line."""

import re
import time
from collections.abc import Iterable
from random import getrandbits
from typing import Any, Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.server.metrics import Metrics
from service.server.request_log import Answered, RequestLog

_FIT_FOR_A_LOG: Final = re.compile(r"[A-Za-z0-9_.-]{1,64}")


def watched(app: WSGIApplication, metrics: Metrics, log: RequestLog) -> WSGIApplication:
    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _FIT_FOR_A_LOG.fullmatch(request_id)):
            request_id = f"{getrandbits(96):024x}"

        def start(status_line: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            status, seconds = int(status_line[:3]), time.perf_counter() - began
            method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")
            metrics.count(path, method, status, seconds)
            log.add(Answered(request_id, method, path, status, seconds))
            return start_response(status_line, [*headers, ("X-Request-ID", request_id)], exc_info)

        return app(environ, start)

    return wrapped

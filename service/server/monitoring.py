"""Gives each request an id, a count and a log line."""

import re
import time
from random import getrandbits
from typing import Final
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request

from service.server.metrics import Metrics
from service.server.request_log import RequestLog
from service.web.problems import fixed_paths

_FIT_FOR_A_LOG: Final = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_BEGAN: Final = "pontoon.began"


def _note_the_time() -> None:
    request.environ[_BEGAN] = time.perf_counter()


class Monitor:
    def __init__(self, app: Flask, log_level: str, with_metrics: bool) -> None:
        self._metrics = Metrics([*fixed_paths(app), "/metrics"], with_metrics)
        self._log = RequestLog(log_level, self._metrics.count_dropped)
        app.add_url_rule("/metrics", "metrics", self._metrics.view)
        app.before_request(_note_the_time)
        app.after_request(lambda response: self.record(request.environ, response))

    def record(self, environ: WSGIEnvironment, response: Response) -> Response:
        now = time.perf_counter()
        status = response.status_code
        seconds = now - environ.get(_BEGAN, now)
        method = environ.get("REQUEST_METHOD", "")
        path = environ.get("PATH_INFO", "")
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _FIT_FOR_A_LOG.fullmatch(request_id)):
            request_id = f"{getrandbits(96):024x}"
        self._metrics.count(path, method, status, seconds)
        self._log.add(request_id, method, path, status, seconds)
        response.headers.add("X-Request-ID", request_id)
        return response

"""Gives each request an id, a count and a log line."""

import re
import time
from random import getrandbits
from typing import Final

from flask import Flask, Response, request

from service.server.metrics import Metrics
from service.server.request_log import log_request, start_log
from service.web.problems import fixed_paths

_FIT_FOR_A_LOG: Final = re.compile(r"[A-Za-z0-9_.-]{1,64}")


def monitor(app: Flask, log_level: str, with_metrics: bool) -> None:
    metrics = Metrics([*fixed_paths(app), "/metrics"], with_metrics)
    start_log(log_level, metrics.count_dropped)
    app.add_url_rule("/metrics", "metrics", metrics.view)

    @app.before_request
    def start_clock() -> None:
        request.environ["pontoon.began"] = time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        environ, status = request.environ, response.status_code
        seconds = time.perf_counter() - environ["pontoon.began"]
        method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _FIT_FOR_A_LOG.fullmatch(request_id)):
            request_id = f"{getrandbits(96):024x}"
        metrics.count(path, method, status, seconds)
        log_request(request_id, method, path, status, seconds)
        response.headers.add("X-Request-ID", request_id)
        return response

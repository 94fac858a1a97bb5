"""Prometheus metrics, summed over the workers where PROMETHEUS_MULTIPROC_DIR is set."""

import logging
import os
from collections.abc import Collection
from functools import cache
from typing import Final

from flask import Response
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from service.server.metrics_folder import VARIABLE, WITHOUT_METRICS

_METHODS: Final = ("GET", "POST", "HEAD", "OPTIONS")
_TROUBLE: Final = (OSError, ValueError)  # with the files in which the workers count
_BUCKETS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5)


class Metrics:
    """Labels come from fixed sets, so that no caller can make the series grow."""

    def __init__(self, routes: Collection[str], enabled: bool) -> None:
        self._routes = frozenset(routes)
        self._enabled = enabled
        self._registry = CollectorRegistry()
        self._requests = Counter(
            "pontoon_requests",
            "Requests answered.",
            ("route", "method", "status"),
            registry=self._registry,
        )
        self._seconds = Histogram(
            "pontoon_request_duration_seconds",
            "Time from a request's headers to its answer.",
            ("route",),
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._series = cache(self._find_series)
        try:
            self._dropped = Counter(
                "pontoon_log_lines_dropped",
                "Log lines that standard output did not take.",
                registry=self._registry,
            )
        except _TROUBLE as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        """Go on without metrics, as trouble with their files must not cost anyone a ruling."""
        self._enabled = False
        logging.getLogger(__name__).error(WITHOUT_METRICS, error)

    def _find_series(self, route: str, method: str, status: int) -> tuple[Counter, Histogram]:
        return self._requests.labels(route, method, status), self._seconds.labels(route)

    def count(self, path: str, method: str, status: int, seconds: float) -> None:
        if not self._enabled:
            return
        route = path.removesuffix("/") or path
        route = route if route in self._routes else "other"
        method = method if method in _METHODS else "other"
        try:
            requests, durations = self._series(route, method, status)
            requests.inc()
            durations.observe(seconds)
        except _TROUBLE as error:
            self._give_up(error)

    def count_dropped(self, lines: int) -> None:
        if self._enabled:
            self._dropped.inc(lines)

    def view(self) -> Response:
        body = b"# There are no metrics, as they cannot be stored.\n"
        if self._enabled:
            try:
                registry = self._registry
                if VARIABLE in os.environ:
                    registry = CollectorRegistry()
                    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
                body = generate_latest(registry)
            except _TROUBLE as error:
                self._give_up(error)
        return Response(body, content_type="text/plain; version=0.0.4; charset=utf-8")

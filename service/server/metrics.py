"""Prometheus metrics, summed over the workers where PROMETHEUS_MULTIPROC_DIR is set."""

import os
from collections.abc import Collection
from functools import cache
from typing import Final

from flask import Response
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_METHODS: Final = ("GET", "POST", "HEAD", "OPTIONS")
_BUCKETS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5)


class Metrics:
    """Labels come from fixed sets, so that no caller can make the series grow."""

    def __init__(self, routes: Collection[str]) -> None:
        self._routes = frozenset(routes)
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

    def _find_series(self, route: str, method: str, status: int) -> tuple[Counter, Histogram]:
        return self._requests.labels(route, method, status), self._seconds.labels(route)

    def count(self, path: str, method: str, status: int, seconds: float) -> None:
        route = path.removesuffix("/") or path
        requests, durations = self._series(
            route if route in self._routes else "other",
            method if method in _METHODS else "other",
            status,
        )
        requests.inc()
        durations.observe(seconds)

    def view(self) -> Response:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        content_type = "text/plain; version=0.0.4; charset=utf-8"
        return Response(generate_latest(registry), content_type=content_type)

"""One JSON line for each request, on standard output. Bodies and queries are never logged."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final, NamedTuple
from urllib.parse import quote

import orjson

Defer = Callable[[Callable[[], None]], object]

_STDOUT: Final = 1
_LINES_A_WRITE: Final = 7  # under the 4 KiB that a pipe takes whole, so workers' lines never mix
_LOGGED_FROM_STATUS: Final = {"debug": 0, "info": 0, "warning": 400, "error": 500}


class Answered(NamedTuple):
    request_id: str
    method: str
    path: str
    status: int
    seconds: float


class RequestLog:
    """`defer` runs the writing. A busy server puts it off briefly, to write many lines at once."""

    def __init__(self, level: str, defer: Defer | None = None) -> None:
        self._from_status = _LOGGED_FROM_STATUS[level]
        self._defer = defer
        self._waiting: list[tuple[datetime, Answered]] = []

    def add(self, answered: Answered) -> None:
        if answered.status < self._from_status:
            return
        if self._defer is None:
            _write([(datetime.now(UTC), answered)])
            return
        if not self._waiting:
            self._defer(self._flush)
        self._waiting.append((datetime.now(UTC), answered))

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for start in range(0, len(waiting), _LINES_A_WRITE):
            _write(waiting[start : start + _LINES_A_WRITE])


def _write(entries: list[tuple[datetime, Answered]]) -> None:
    lines = (
        {
            "time": time,
            "level": "error" if status >= 500 else "warning" if status >= 400 else "info",
            "request_id": request_id,
            "method": method[:20],
            "path": quote(path[:100], encoding="latin-1", errors="replace"),
            "status": status,
            "duration_ms": round(1000 * seconds, 2),
        }
        for time, (request_id, method, path, status, seconds) in entries
    )
    with suppress(OSError):  # a full disk or a closed pipe must not cost anyone a ruling
        os.write(_STDOUT, b"\n".join(map(orjson.dumps, lines)) + b"\n")

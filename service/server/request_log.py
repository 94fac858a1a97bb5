"""One JSON line for each request, on standard output. Bodies and queries are never logged."""

import logging
import os
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Final
from urllib.parse import quote

import orjson
from gevent.monkey import get_original

MOST_WAITING: Final = 2000

_LOGGER: Final = logging.getLogger("pontoon.requests")
_STDOUT: Final = 1
_PAUSE_SECONDS: Final = 0.05
_LINES_A_WRITE: Final = 7  # under the 4 KiB that a pipe takes whole, so workers' lines never mix


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when, level = datetime.fromtimestamp(record.created, UTC), record.levelname.lower()
        return orjson.dumps({"time": when, "level": level, **vars(record)["fields"]}).decode()


class _BackgroundHandler(logging.Handler):
    """Writes in a thread of its own, and drops what standard output will not take.

    `QueueListener` would do, but gevent makes its thread a greenlet, which a full pipe blocks along
    with every request.
    """

    def __init__(self, count_dropped: Callable[[int], None]) -> None:
        super().__init__()
        self._count_dropped = count_dropped
        self._waiting: deque[logging.LogRecord] = deque()
        self._writing_in: int | None = None  # a process id, as threads do not survive a fork
        # The thread leaves these for `emit` to count, as metrics may use gevent's locks.
        self._unwritten: deque[int] = deque()

    def emit(self, record: logging.LogRecord) -> None:
        if self._writing_in != record.process:
            self._writing_in = record.process
            get_original("_thread", "start_new_thread")(self._write_for_ever, ())
        while self._unwritten:
            self._count_dropped(self._unwritten.pop())
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(record)
        else:
            self._count_dropped(1)

    def flush(self) -> None:
        """Called at exit. It gives up after a second."""
        for _ in range(round(1 / _PAUSE_SECONDS)):
            if self._waiting:
                _sleep(_PAUSE_SECONDS)

    def _write_for_ever(self) -> None:
        while True:
            _sleep(_PAUSE_SECONDS)
            while count := min(len(self._waiting), _LINES_A_WRITE):
                lines = "".join(self.format(self._waiting[each]) + "\n" for each in range(count))
                try:
                    os.write(_STDOUT, lines.encode())
                except OSError:  # a full disk or a closed pipe
                    self._unwritten.append(count)
                for _ in range(count):
                    self._waiting.popleft()


_sleep: Final = get_original("time", "sleep")


def start_log(level: str, count_dropped: Callable[[int], None]) -> None:
    handler = _BackgroundHandler(count_dropped)
    handler.setFormatter(_JsonFormatter())
    _LOGGER.handlers, _LOGGER.propagate = [handler], False
    _LOGGER.setLevel(level.upper())


def log_request(request_id: str, method: str, path: str, status: int, seconds: float) -> None:
    level = logging.ERROR if status >= 500 else logging.WARNING if status >= 400 else logging.INFO
    fields = {
        "request_id": request_id,
        "method": method[:20],
        "path": quote(path[:100], encoding="latin-1", errors="replace"),
        "status": status,
        "duration_ms": round(1000 * seconds, 2),
    }
    _LOGGER.log(level, "Answered", extra={"fields": fields})

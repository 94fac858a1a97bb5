"""One JSON line for each request, on standard output. Bodies and queries are never logged.

gunicorn's access log, or a `QueueListener` under gevent, would stop every request at a full pipe.
This one writes in a real thread, and drops what standard output will not take.
"""

import atexit
import os
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Final
from urllib.parse import quote

import orjson
from gevent.monkey import get_original

from service.server.settings import LOG_LEVELS

MOST_WAITING: Final = 2000

_STDOUT: Final = 1
_PAUSE_SECONDS: Final = 0.1
_WHOLE_WRITE: Final = 4096  # what a pipe takes in one piece, so that workers' lines never mix
_LONGEST_LINE: Final = 600
_sleep: Final = get_original("time", "sleep")


@lru_cache(maxsize=64)
def _printable(path: str) -> str:
    return quote(path, encoding="latin-1", errors="replace")


class RequestLog:
    def __init__(self, level: str, count_dropped: Callable[[int], None]) -> None:
        self._levels = LOG_LEVELS[LOG_LEVELS.index(level) :]
        self._count_dropped = count_dropped
        self._waiting: deque[bytes] = deque()
        self._writing_in: int | None = None  # a process id, as threads do not survive a fork
        # The thread leaves these for `add` to count, as metrics may use gevent's locks.
        self._unwritten: deque[int] = deque()
        atexit.register(self._flush)

    def add(self, request_id: str, method: str, path: str, status: int, seconds: float) -> None:
        level = "error" if status >= 500 else "warning" if status >= 400 else "info"
        if level not in self._levels:
            return
        if self._writing_in != os.getpid():
            self._writing_in = os.getpid()
            get_original("_thread", "start_new_thread")(self._write_for_ever, ())
        while self._unwritten:
            self._count_dropped(self._unwritten.pop())
        line = {
            "time": datetime.now(UTC),
            "level": level,
            "request_id": request_id,
            "method": method[:20],
            "path": _printable(path[:100]),
            "status": status,
            "duration_ms": round(1000 * seconds, 2),
        }
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(orjson.dumps(line) + b"\n")
        else:
            self._count_dropped(1)

    def _flush(self) -> None:
        """Wait for the last lines to be written, but for no more than a second."""
        for _ in range(round(1 / _PAUSE_SECONDS)):
            if self._waiting:
                _sleep(_PAUSE_SECONDS)

    def _write_for_ever(self) -> None:
        while True:
            _sleep(_PAUSE_SECONDS)
            while self._waiting:
                count = size = 0
                while count < len(self._waiting) and size <= _WHOLE_WRITE - _LONGEST_LINE:
                    size += len(self._waiting[count])
                    count += 1
                try:
                    os.write(_STDOUT, b"".join([self._waiting[each] for each in range(count)]))
                except OSError:  # a full disk or a closed pipe
                    self._unwritten.append(count)
                for _ in range(count):
                    self._waiting.popleft()

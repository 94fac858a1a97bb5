"""One JSON line for each request, on standard output. Bodies and queries are never logged."""

import logging
import sys
from datetime import UTC, datetime
from typing import Any, Final
from urllib.parse import quote

import orjson

_LOGGER: Final = logging.getLogger("pontoon.requests")


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        stamp = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
        }
        return orjson.dumps(stamp | vars(record)["fields"]).decode()


class _Stdout(logging.StreamHandler[Any]):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full disk or a closed pipe must not add a traceback to every request."""


def start_log(level: str) -> None:
    handler = _Stdout(sys.stdout)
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

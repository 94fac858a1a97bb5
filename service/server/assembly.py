"""The application as it is served: with metrics, a request log and a thread for heavy work."""

import sys
from collections.abc import Collection
from typing import Final

from flask import Flask
from gevent import get_hub, monkey
from gevent.threadpool import ThreadPool

from service.engine.rulings import Fault, Refusal
from service.server.metrics import Metrics
from service.server.request_log import RequestLog
from service.server.watching import watched
from service.web.app import create_app, fixed_paths
from service.web.heavy import Queue, Work

# How long a quick request may wait for the heavy thread to give up the interpreter.
_SWITCH_INTERVAL_SECONDS: Final = 0.0002


def assemble(cors_origins: Collection[str], log_level: str) -> Flask:
    on_gevent = monkey.is_module_patched("socket")
    app = create_app(cors_origins, _in_a_thread() if on_gevent else Queue())
    metrics = Metrics([*fixed_paths(app), "/metrics"])
    app.add_url_rule("/metrics", "metrics", metrics.view)
    log = RequestLog(log_level, get_hub().loop.run_callback if on_gevent else None)
    app.wsgi_app = watched(app.wsgi_app, metrics, log)  # type: ignore[method-assign, assignment]
    return app


def _in_a_thread() -> Queue:
    """Under gevent all requests share one thread, which a long calculation would hold."""
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    thread = ThreadPool(1)

    def execute(work: Work) -> bytes:
        result: bytes | tuple[Fault, ...] = thread.apply(_answer_or_faults, (work,))
        if isinstance(result, tuple):
            raise Refusal(*result)
        return result

    return Queue(execute)


def _answer_or_faults(work: Work) -> bytes | tuple[Fault, ...]:
    """The pool would print a refusal as a crash, and its traceback would keep the request alive."""
    try:
        return work()
    except Refusal as refusal:
        return refusal.faults

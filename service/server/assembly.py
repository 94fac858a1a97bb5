"""The application as it is served: with metrics, a request log and a thread for heavy work."""

import sys
from collections.abc import Collection
from typing import Final

from flask import Flask, request
from gevent import monkey
from gevent.threadpool import ThreadPool

from service.engine.basics.rulings import Fault, Refusal
from service.server.monitoring import monitor
from service.web.app import create_app
from service.web.queues import Queue, Work

# How long a quick request may wait for the heavy thread to give up the interpreter.
_SWITCH_INTERVAL_SECONDS: Final = 0.0002


def assemble(cors_origins: Collection[str], log_level: str, with_metrics: bool = True) -> Flask:
    on_gevent = monkey.is_module_patched("socket")
    app = create_app(cors_origins, _in_a_thread() if on_gevent else Queue())
    monitor(app, log_level, with_metrics)
    app.before_request(_refuse_unparsed)
    return app


def _refuse_unparsed() -> None:
    """A server that could not parse a request passes on why, as a fault's code and case."""
    if fault := request.environ.get("pontoon.fault"):
        raise Refusal(Fault(*fault))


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

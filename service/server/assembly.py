"""The application as it is served: with metrics, a request log and a thread for each queue."""

import sys
from collections.abc import Callable, Collection
from typing import Final

from flask import Flask, Response
from gevent import monkey
from gevent.threadpool import ThreadPool
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from service.engine.basics.rulings import Fault, Refusal
from service.server.monitoring import Monitor
from service.web.app import create_app
from service.web.headers import standing_headers
from service.web.negotiation import BY_DEFAULT
from service.web.problems import problem_response
from service.web.queues import Queue

# How long a quick request may wait for the thread of a queue to give up the interpreter.
_SWITCH_INTERVAL_SECONDS: Final = 0.0002


class Service(DispatcherMiddleware):
    """It answers under the prefix and also without it, as a probe or a proxy may leave it out."""

    def __init__(
        self, origins: Collection[str], log_level: str, with_metrics: bool = True, prefix: str = ""
    ) -> None:
        on_gevent = monkey.is_module_patched("socket")
        self.flask: Flask = create_app(origins, _queue_with_a_thread if on_gevent else Queue)
        self._monitor = Monitor(self.flask, log_level, with_metrics)
        self._headers = standing_headers(origins)
        super().__init__(self.flask, {prefix: self.flask} if prefix else None)

    def refuse_unparsed(self, code: str, case: str) -> Response:
        """For a request of which the server could not read so much as the headers."""
        response = problem_response(Fault(code, case), wanted=BY_DEFAULT)
        response.headers.extend(self._headers)
        return self._monitor.record({}, response)


def _queue_with_a_thread() -> Queue:
    """Under gevent all requests share one thread, which a long calculation would hold."""
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    thread = ThreadPool(1)

    def execute(step: Callable[[], object]) -> object:
        result = thread.apply(_result_or_refusal, (step,))
        if isinstance(result, Refusal):
            raise Refusal(*result.faults)
        return result

    return Queue(execute)


def _result_or_refusal(step: Callable[[], object]) -> object:
    """The pool would print a refusal as a crash, and its traceback would keep the request alive."""
    try:
        return step()
    except Refusal as refusal:
        return Refusal(*refusal.faults)

"""The application as it is served: with metrics, a request log and a thread for heavy work."""

import sys
from collections.abc import Collection
from typing import Final

from flask import Flask
from gevent import monkey
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from service.server.metrics import Metrics
from service.server.request_log import with_request_log
from service.web.app import create_app
from service.web.heavy import HeavyWork, Work

# How long a quick request may wait for the heavy thread to give up the interpreter.
_SWITCH_INTERVAL_SECONDS: Final = 0.0002


def assemble(cors_origins: Collection[str], log_level: str) -> Flask:
    on_gevent = monkey.is_module_patched("socket")
    app = create_app(cors_origins, _in_a_thread() if on_gevent else HeavyWork())
    paths = [url.rule for url in app.url_map.iter_rules() if not url.arguments]
    metrics = Metrics([*paths, "/metrics"])
    app.add_url_rule("/metrics", "metrics", metrics.view)
    app.wsgi_app = with_request_log(app.wsgi_app, metrics, log_level)  # type: ignore[method-assign, assignment]
    return app


def _in_a_thread() -> HeavyWork:
    """Under gevent all requests share one thread, which a long calculation would hold."""
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    thread = ThreadPool(1)

    def execute(work: Work) -> bytes:
        # Raised inside the pool, every refusal would be printed as a crash.
        result: bytes | Exception = thread.apply(wrap_errors((Exception,), work))
        if isinstance(result, Exception):
            raise result
        return result

    return HeavyWork(execute=execute)

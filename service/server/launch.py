"""Runs the service under gunicorn."""

import gc
import logging
import os
import shutil
import socket
import sys
import tempfile
from typing import Any, Final

from gunicorn.app.base import BaseApplication

from service.server.settings import Settings

HEADER_DEADLINE_SECONDS: Final = 15  # gunicorn's keepalive is also the time that headers may take
GRACE_SECONDS: Final = 25


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, metrics_folder: str) -> None:
        self.settings, self.metrics_folder = settings, metrics_folder
        super().__init__()

    def load_config(self) -> None:
        host = self.settings.host
        options = {
            "bind": f"[{host}]:{self.settings.port}"
            if ":" in host
            else f"{host}:{self.settings.port}",
            "workers": self.settings.workers,
            "worker_class": "service.server.worker.Worker",
            "keepalive": HEADER_DEADLINE_SECONDS,
            "graceful_timeout": GRACE_SECONDS,
            # X-Forwarded-Proto only decides how the welcome spells our address, so anyone may say.
            "forwarded_allow_ips": "*",
            "forwarder_headers": "",
            "sendfile": False,  # our worker gathers each answer before sending it
            "http_parser": "python",  # the one that our worker extends
            "limit_request_line": 8190,
            "loglevel": self.settings.log_level,
            "proc_name": "pontoon",
            "control_socket_disable": True,  # it fails for a user without a home
            "when_ready": _announce,
            "on_exit": lambda _: shutil.rmtree(self.metrics_folder, ignore_errors=True),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        # Imported in each worker, after gevent has patched it, so that a reload gets new code.
        from service.server.assembly import assemble

        # No log line names a thread or a line of source, and looking them up is slow.
        logging.logThreads = logging.logMultiprocessing = False
        logging._srcfile = None  # as the logging HOWTO has it, under Optimization
        app = assemble(self.settings.cors_origins, self.settings.log_level)
        # Requests leave few cycles, and what is loaded by now stays, so collect seldom and less.
        gc.freeze()
        gc.set_threshold(20_000)
        return app


def launch(settings: Settings) -> None:
    _check_address(settings)
    metrics_folder = tempfile.mkdtemp(prefix="pontoon-metrics-")
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_folder
    # The workers already fill the CPUs, so NumPy's own threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _Gunicorn(settings, metrics_folder).run()


def _check_address(settings: Settings) -> None:
    """Fail at once and plainly, where gunicorn would retry for five seconds."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((settings.host, settings.port))
    except OSError as error:
        sys.exit(
            f"pontoon: cannot listen on {settings.host} port {settings.port}: {error.strerror}."
            " Choose another with --host or --port."
        )


def _announce(arbiter: Any) -> None:
    print(f"Pontoon referee listening on {arbiter.LISTENERS[0]}", file=sys.stderr, flush=True)

"""Runs the service under gunicorn."""

import gc
import os
import signal
import socket
import sys
import tempfile
from typing import Any, Final

from gunicorn.app.base import BaseApplication

from service.server.metrics_folder import MetricsFolder
from service.server.settings import Settings

HEADER_DEADLINE_SECONDS: Final = 15  # gunicorn's keepalive is also the time that headers may take
GRACE_SECONDS: Final = 25


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.metrics_folder = MetricsFolder()
        super().__init__()

    def load_config(self) -> None:
        host = self.settings.host
        options = {
            "bind": f"{f'[{host}]' if ':' in host else host}:{self.settings.port}",
            "workers": self.settings.workers,
            "worker_class": "service.server.worker.Worker",
            "worker_tmp_dir": _heartbeat_folder(),
            "keepalive": HEADER_DEADLINE_SECONDS,
            "graceful_timeout": GRACE_SECONDS,
            # gunicorn refuses a request where these disagree. `/` reads them itself.
            "secure_scheme_headers": {},
            "forwarder_headers": "",
            # With those two empty, trust grants nothing, and this skips a check of each address.
            "forwarded_allow_ips": "*",
            "http_parser": "python",  # the one that our worker extends
            "limit_request_line": 8190,
            "loglevel": self.settings.log_level,
            "proc_name": "pontoon",
            "control_socket_disable": True,  # it fails for a user without a home
            "when_ready": _announce,
            "pre_fork": self.metrics_folder.prepare,
            "on_exit": self.metrics_folder.remove,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        # Ctrl-C reaches the workers too, but it is for the master to stop them.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        with_metrics = self.metrics_folder.join()
        # Imported in each worker, after gevent has patched it, so that a reload gets new code.
        from service.server.assembly import Service

        # gunicorn would fail every request outside this prefix.
        prefix = os.environ.pop("SCRIPT_NAME", "").rstrip("/")
        app = Service(self.settings.cors_origins, self.settings.log_level, with_metrics, prefix)
        # Requests leave few cycles, and what is loaded by now stays, so collect seldom and less.
        gc.freeze()
        gc.set_threshold(20_000)
        return app


def launch(settings: Settings) -> None:
    _check_address(settings)
    # The workers already fill the CPUs, so NumPy's own threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _Gunicorn(settings).run()


def _heartbeat_folder() -> str:
    """gunicorn makes an empty file for each new worker. /tmp may be gone or read-only by then."""
    if os.access("/dev/shm", os.W_OK):
        return "/dev/shm"
    try:
        return tempfile.gettempdir()
    except FileNotFoundError:
        sys.exit("pontoon: neither /dev/shm nor a temporary folder can be written to. Set TMPDIR.")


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

"""Real servers on loopback, for tests and benchmarks."""

import http.client
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from werkzeug import Request, Response

from tests.support import ROOT

PONTOON = str(Path(sys.executable).with_name("pontoon"))

# Idle, half a header, and half a body.
STALLS = [
    b"",
    b"POST /settle HTTP/1.1\r\nHo",
    b"POST /settle HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
]


def eventually(condition, seconds=60):
    """Wait for a condition to give something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def copy_of_the_source(folder):
    """A server with this folder as its PYTHONPATH runs the copy, which a test may change."""
    for package in ("service", "schemas"):
        shutil.copytree(ROOT / package, folder / package)
    shutil.copy(ROOT / "openapi.yaml", folder)


class Server:
    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        self.port = int(eventually(self._listening)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def _listening(self):
        assert self.process.poll() is None, self.errors()
        return re.search(r"[Ll]istening (?:on|at:) http://127.0.0.1:(\d+)", self.errors())

    def errors(self):
        return (self.folder / "stderr").read_text()

    def log(self):
        return [json.loads(line) for line in (self.folder / "stdout").read_text().splitlines()]

    def workers(self):
        """The ids of the workers that are alive."""
        alive = []
        for pid in map(int, re.findall(r"Booting worker with pid: (\d+)", self.errors())):
            with suppress(ProcessLookupError):
                os.kill(pid, 0)
                alive.append(pid)
        return alive

    def replace_worker(self):
        (worker,) = self.workers()
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: set(self.workers()) - {worker} and worker not in self.workers())

    def freeze_worker(self, number=0):
        """Gives its id once it has stopped, which is some time after the signal is sent."""
        worker = self.workers()[number]
        os.kill(worker, signal.SIGSTOP)
        state = ["ps", "-o", "stat=", "-p", str(worker)]
        eventually(lambda: subprocess.check_output(state, text=True).strip().startswith("T"))
        return worker

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def slow_reader(self, path, body):
        """Sends a request, and leaves its answer unread."""
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.settimeout(60)
        connection.connect(("127.0.0.1", self.port))
        head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n"
        connection.sendall(head.encode() + body)
        connection.recv(1, socket.MSG_PEEK)
        return connection

    def ask(self, path, body=None, headers=()):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        if isinstance(body, dict):
            body = json.dumps(body).encode()
        try:
            connection.request("GET" if body is None else "POST", path, body, dict(headers))
            return _read(connection.getresponse())
        finally:
            connection.close()

    def kill(self):
        """The server has a process group of its own."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)


def relay_to(server):
    """A WSGI application that passes each request on, so that servers can take turns on a port."""

    @Request.application
    def relay(request):
        answer = server.ask(request.full_path, request.data or None, request.headers)
        del answer.headers["Connection"]
        return Response(answer.body, answer.status, answer.getheaders())

    return relay


def _read(response):
    response.body = response.read()
    return response


def response_on(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return _read(response)


@contextmanager
def running(*command, stdout=None, **environment):
    own = {name: value for name, value in os.environ.items() if not name.startswith("PONTOON_")}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "stdout").open("w") as log, (folder / "stderr").open("w") as stderr:
            process = subprocess.Popen(
                command,
                cwd=ROOT,
                env=own | {"TMPDIR": name} | environment,
                stdout=stdout or log,
                stderr=stderr,
                start_new_session=True,
            )
        try:
            yield Server(process, folder)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@contextmanager
def referee(workers=1, **options):
    with running(PONTOON, "serve", "--port", "0", "--workers", str(workers), **options) as server:
        assert server.ask("/health").status == 200
        yield server

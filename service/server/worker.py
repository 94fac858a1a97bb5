"""gunicorn's gevent worker, with deadlines, fair turns, and problems in place of HTML errors."""

import socket
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final
from urllib.parse import quote_from_bytes
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.http.message import Request
from gunicorn.http.parser import RequestParser
from gunicorn.workers.ggevent import GeventWorker

BODY_DEADLINE_SECONDS: Final = 15
SEND_DEADLINE_SECONDS: Final = 30
LINGER_SECONDS: Final = 2
IDLE_GRACE_SECONDS: Final = 3


class _TypedByHand(Request):  # type: ignore[misc]
    """curl sends the ♠ and ø of a query as they are, which gunicorn would refuse."""

    def parse_request_line(self, line_bytes: bytes) -> None:
        if not line_bytes.isascii():
            line_bytes = quote_from_bytes(line_bytes, safe=bytes(range(128))).encode()
        super().parse_request_line(line_bytes)


class _TimelyBody:
    """A request's body with a deadline; gevent would wait for half a body for ever."""

    def __init__(self, request: Any) -> None:
        self.request, self._body = request, request.body
        self._deadline = time.monotonic() + BODY_DEADLINE_SECONDS
        self._left: int | None = getattr(self._body.reader, "length", None)  # None when chunked

    @property
    def unread(self) -> bool:
        return self._left != 0

    def read(self, size: int = sys.maxsize) -> bytes:
        if not self.unread:
            return b""
        with gevent.Timeout(max(self._deadline - time.monotonic(), 0), TimeoutError):
            chunk: bytes = self._body.read(size)
        if self._left is not None:
            self._left -= len(chunk)
        elif len(chunk) < size:
            self._left = 0
        return chunk


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._awaiting_request: dict[Any, gevent.Timeout] = {}
        self._last_alive = time.monotonic()
        RequestParser.mesg_class = _TypedByHand
        super().init_process()

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._app = self.wsgi  # type: ignore[has-type]
        self.wsgi = self._serve

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = environ["wsgi.input"]
        answer: Iterable[bytes] = self._app(environ, start_response)
        if body.unread:
            body.request.force_close()  # or gunicorn would read it all, however long
        return answer

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        sock.settimeout(SEND_DEADLINE_SECONDS)
        req.body = _TimelyBody(req)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # the client has stopped reading
        finally:
            if req.body.unread:
                _linger(sock)
        # Without this a busy keep-alive client is served again before the others; 0 does not do.
        gevent.sleep(1e-6)

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        connection = gevent.getcurrent()
        with super().timeout_ctx() as timeout:
            self._awaiting_request[connection] = timeout
            try:
                yield
            finally:
                del self._awaiting_request[connection]

    def notify(self) -> None:
        """Called every second. Idle connections must not hold up a stop for long."""
        super().notify()
        if self.alive:
            self._last_alive = time.monotonic()
        elif time.monotonic() - self._last_alive > IDLE_GRACE_SECONDS:
            gevent.get_hub().loop.run_callback(self._close_idle)

    def _close_idle(self) -> None:
        for connection, timeout in list(self._awaiting_request.items()):
            connection.throw(timeout)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if not isinstance(exc, Exception):
            return  # the worker is being stopped
        if isinstance(exc, LimitRequestLine | LimitRequestHeaders):
            fault = ("too_large", "head")
        elif isinstance(exc, ParseException | ValueError):
            fault = ("malformed_request", "")
        else:
            self.log.error("Unhandled fault", exc_info=exc)
            fault = ("internal_error", "")
        # The application words, logs and counts this like any other problem.
        environ = {"REQUEST_METHOD": "", "PATH_INFO": "", "pontoon.fault": fault}
        head: list[str] = []

        def start(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> None:
            head.extend([f"HTTP/1.1 {status}", *map(": ".join, headers), "Connection: close"])

        body = b"".join(self._app(environ, start))
        with suppress(OSError):
            client.sendall("\r\n".join([*head, "", ""]).encode("latin-1") + body)
        _linger(client)


def _linger(sock: Any) -> None:
    """Let the client finish sending, briefly: closing on unread bytes would lose it our answer."""
    with suppress(OSError), gevent.Timeout(LINGER_SECONDS, TimeoutError):
        sock.shutdown(socket.SHUT_WR)
        while sock.recv(256 * 1024):
            gevent.sleep(0.001)

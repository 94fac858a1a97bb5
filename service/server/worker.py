"""gunicorn's gevent worker, with deadlines, fair turns, and problems in place of HTML errors."""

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
from werkzeug.test import create_environ

from service.server.connection import Connection, CountedBody

BODY_DEADLINE_SECONDS: Final = 15  # gevent would wait for half a body for ever
IDLE_GRACE_SECONDS: Final = 3
# A client then connects anew, most likely to the least busy worker. That evens out the load.
REQUESTS_A_CONNECTION: Final = 200


class _UnencodedRequest(Request):  # type: ignore[misc]
    """curl sends the ♠ and ø of a query as they are, which gunicorn would refuse."""

    def parse_request_line(self, line_bytes: bytes) -> None:
        if not line_bytes.isascii():
            line_bytes = quote_from_bytes(line_bytes, safe=bytes(range(128))).encode()
        super().parse_request_line(line_bytes)


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._awaiting_request: dict[Any, gevent.Timeout] = {}
        self._last_alive = time.monotonic()
        RequestParser.mesg_class = _UnencodedRequest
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

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        super().handle(listener, Connection(client), addr)

    def handle_request(self, listener_name: Any, req: Any, sock: Connection, addr: Any) -> None:
        req.body = CountedBody(req)
        sock.deadline = time.monotonic() + BODY_DEADLINE_SECONDS
        if req.req_number >= REQUESTS_A_CONNECTION:
            req.force_close()
        try:
            self._answer(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # the client has stopped reading

    def _answer(self, listener_name: Any, req: Any, sock: Connection, addr: Any) -> None:
        try:
            super().handle_request(listener_name, req, sock, addr)
        finally:
            sock.deadline = None
            sock.flush()
            if req.body.unread:
                sock.linger()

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
        environ = create_environ() | {"REQUEST_METHOD": "", "PATH_INFO": "", "pontoon.fault": fault}
        head: list[str] = []

        def start(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> None:
            head.extend([f"HTTP/1.1 {status}", *map(": ".join, headers), "Connection: close"])

        body = b"".join(self._app(environ, start))
        client.sendall("\r\n".join([*head, "", ""]).encode("latin-1") + body)
        with suppress(OSError):
            client.flush()
        client.linger()

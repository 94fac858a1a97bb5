"""gunicorn's gevent worker, with the limits that none of its settings or hooks can hold."""

import socket
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, Final
from urllib.parse import quote_from_bytes
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gevent.event import Event
from gunicorn.http import Request, RequestParser
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.util import close_graceful, http_date
from gunicorn.workers.ggevent import GeventWorker

BODY_DEADLINE_SECONDS: Final = 15
SEND_DEADLINE_SECONDS: Final = 30
IDLE_GRACE_SECONDS: Final = 3
MOST_UNSENT: Final = 16 * 1024 * 1024

_MOST_DRAINED: Final = 32 * 1024 * 1024
_TOO_LARGE: Final = {LimitRequestLine: "address", LimitRequestHeaders: "headers"}


class _UnencodedRequest(Request):  # type: ignore[misc]
    """curl sends the suits and letters of a query as they are typed, which gunicorn refuses."""

    def parse_request_line(self, line_bytes: bytes) -> None:
        if not line_bytes.isascii():
            line_bytes = quote_from_bytes(line_bytes, safe=bytes(range(128))).encode()
        super().parse_request_line(line_bytes)


RequestParser.mesg_class = _UnencodedRequest


class _Body:
    """A body with a deadline, as gunicorn would wait for half of one for ever."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self._body = request.body
        length = getattr(request.body.reader, "length", None)  # a chunked body has none
        self.is_read = length == 0
        self._has_arrived = length is not None and request.unreader.buf.tell() >= length

    def read(self, size: int) -> bytes:
        if self.is_read:
            return b""
        # Most bodies come with their headers, and need no timer.
        deadline = (
            nullcontext()
            if self._has_arrived
            else gevent.Timeout(BODY_DEADLINE_SECONDS, TimeoutError)
        )
        try:
            with deadline:
                data: bytes = self._body.read(size)
        except ParseException as error:  # in the trailer of a chunked body
            raise OSError from error
        self.is_read = len(data) < size
        return data


def _hold_back(sock: socket.socket, hold: bool) -> None:
    """gunicorn writes the headers and the body apart. Linux can send them as one packet."""
    if sys.platform == "linux":
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, hold)


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._idle: dict[gevent.Timeout, Any] = {}  # the greenlet that each would wake
        self._unsent: dict[socket.socket, int] = {}  # in bytes, the longest waiting first
        self._last_alive = time.monotonic()
        self._last_in_line = Event()
        self._last_in_line.set()

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._app = self.wsgi  # type: ignore[has-type]
        self.wsgi = self._serve

    def handle_request(self, listener: Any, req: Request, sock: socket.socket, addr: Any) -> None:
        self._wait_for_turn()
        body = req.body = _Body(req)
        sock.settimeout(SEND_DEADLINE_SECONDS)
        try:
            super().handle_request(listener, req, sock, addr)
        except OSError:  # gunicorn would log a traceback for a client that stopped reading
            raise StopIteration from None
        finally:
            if not body.is_read:
                close_graceful(sock, max_drain=_MOST_DRAINED)  # a reset would lose our answer

    def _wait_for_turn(self) -> None:
        """Requests are served as they came, and the event loop runs between any two.

        Left to gevent, a quick client starves the rest, and a new connection waits for a whole
        round of requests for each connection that is to be accepted before it.
        """
        ahead = self._last_in_line
        own = Event()
        self._last_in_line = own
        try:
            ahead.wait()
            gevent.sleep(1e-6)  # sleep(0) would not poll the sockets
        finally:
            own.set()

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = environ["wsgi.input"]
        answer = self._app(environ, start_response)
        if not body.is_read:
            body.request.force_close()  # or gunicorn would read it all, however long
        return self._within_budget(answer, environ["gunicorn.socket"])

    def _within_budget(self, answer: Any, sock: socket.socket) -> Iterator[bytes]:
        """Give gunicorn the parts of an answer, and count each until it has been sent."""
        try:
            for part in answer:
                self._unsent[sock] = len(part)
                self._drop_slow_readers()
                _hold_back(sock, True)
                yield part
                _hold_back(sock, False)
                self._unsent.pop(sock, None)
        finally:
            self._unsent.pop(sock, None)
            answer.close()

    def _drop_slow_readers(self) -> None:
        """Unread answers fill memory, so past a limit the longest waiting are dropped."""
        while len(self._unsent) > 1 and sum(self._unsent.values()) > MOST_UNSENT:
            oldest = next(iter(self._unsent))
            del self._unsent[oldest]
            with suppress(OSError):
                oldest.shutdown(socket.SHUT_RDWR)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Broken HTTP gets a problem, where gunicorn would send HTML and log the query."""
        if req is not None or not isinstance(exc, Exception):
            return super().handle_error(req, client, addr, exc)  # type: ignore[no-any-return]
        case = _TOO_LARGE.get(type(exc), "")
        response = self._app.refuse_unparsed("too_large" if case else "malformed_request", case)
        response.headers.extend({"Date": http_date(), "Connection": "close"})
        with suppress(OSError):
            client.sendall(f"HTTP/1.1 {response.status}\r\n{response.headers}".encode())
            client.sendall(response.data)
        return close_graceful(client, max_drain=_MOST_DRAINED)  # type: ignore[no-any-return]

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """gunicorn waits in this for a request's headers."""
        with super().timeout_ctx() as deadline:
            self._idle[deadline] = gevent.getcurrent()
            try:
                yield
            finally:
                del self._idle[deadline]

    def notify(self) -> None:
        """Called every second. Idle connections must not hold up a stop for long."""
        super().notify()
        if self.alive:
            self._last_alive = time.monotonic()
        elif time.monotonic() - self._last_alive > IDLE_GRACE_SECONDS:
            for deadline, waiting in self._idle.items():
                gevent.kill(waiting, deadline)

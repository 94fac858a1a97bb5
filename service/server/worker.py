"""gunicorn's gevent worker, with deadlines, fair turns, and problems in place of HTML errors.

No setting or hook of gunicorn's does these. Each of its own names that is used here has a comment
with the test in tests/server that needs it.
"""

import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Final
from urllib.parse import quote_from_bytes
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gunicorn.http import Request, RequestParser
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker
from werkzeug.wsgi import ClosingIterator

from service.server.connection import Connection

BODY_DEADLINE_SECONDS: Final = 15  # gevent would wait for half a body for ever
SEND_DEADLINE_SECONDS: Final = 30
IDLE_GRACE_SECONDS: Final = 3
MOST_UNSENT: Final = 16 * 1024 * 1024


class _UnencodedRequest(Request):  # type: ignore[misc]
    # For test_a_query_may_hold_suits_and_letters_as_curl_sends_them.
    def parse_request_line(self, line_bytes: bytes) -> None:
        super().parse_request_line(quote_from_bytes(line_bytes, safe=bytes(range(128))).encode())


class _Parser(RequestParser):  # type: ignore[misc]
    mesg_class = _UnencodedRequest  # for the same test


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._connections: dict[socket.socket, Connection] = {}
        self._unsent: dict[Connection, int] = {}  # in bytes, the longest waiting first
        self._last_alive = time.monotonic()

    # For test_stalled_connections_block_nobody_and_are_closed and
    # test_broken_http_gets_a_problem_document.
    def handle(self, listener: socket.socket, client: socket.socket, addr: Any) -> None:
        connection = self._connections[client] = Connection(client)
        parser, address = _Parser(self.cfg, connection, addr), listener.getsockname()
        try:
            # gunicorn raises StopIteration where the connection is to be closed.
            with suppress(StopIteration, OSError):
                while True:
                    self.handle_request(address, self._next(parser, connection, addr), client, addr)
                    # gevent waits only when nothing has arrived, so a quick client would never let
                    # others in. sleep(0) does not poll. See test_a_quick_client_takes_turns.
                    gevent.sleep(1e-6)
            if connection.head is None:
                connection.linger()
        finally:
            del self._connections[client]

    def _next(self, parser: _Parser, connection: Connection, addr: Any) -> Request:
        connection.head = b""
        connection.allow(self.cfg.keepalive)
        try:
            request = next(parser)
        except (ParseException, ValueError) as error:
            too_long = isinstance(error, LimitRequestLine | LimitRequestHeaders)
            connection.fault = ("too_large", "head") if too_long else ("malformed_request", "")
            request = next(_Parser(self.cfg, [connection.stand_in()], addr))
        connection.head, connection.request = None, request
        connection.allow(BODY_DEADLINE_SECONDS)
        return request

    # For test_chunked_bodies_are_read_and_limited and test_slow_readers_give_way.
    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._app, self.wsgi = self.wsgi, self._serve  # type: ignore[has-type]

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        connection = self._connections[environ["gunicorn.socket"]]
        if connection.fault:
            environ |= {"PATH_INFO": "", "pontoon.fault": connection.fault}
        answer = self._app(environ, start_response)
        connection.allow(0)
        if not _is_read(environ["wsgi.input"]):
            connection.request.force_close()  # or gunicorn would read it all, however long
        connection.sock.settimeout(SEND_DEADLINE_SECONDS)
        return ClosingIterator(self._within_budget(answer, connection), answer.close)

    def _within_budget(self, answer: Iterable[bytes], connection: Connection) -> Iterator[bytes]:
        """Unread answers fill memory, so past a limit the longest waiting are dropped."""
        for part in answer:
            self._unsent[connection] = len(part)
            while len(self._unsent) > 1 and sum(self._unsent.values()) > MOST_UNSENT:
                oldest = next(iter(self._unsent))
                del self._unsent[oldest]
                oldest.hang_up()
            try:
                yield part
            finally:
                self._unsent.pop(connection, None)

    # For test_a_request_under_way_is_finished.
    def notify(self) -> None:
        """Called every second. Idle connections must not hold up a stop for long."""
        super().notify()
        if self.alive:
            self._last_alive = time.monotonic()
        elif time.monotonic() - self._last_alive > IDLE_GRACE_SECONDS:
            for connection in list(self._connections.values()):
                if connection.head is not None:
                    connection.hang_up()


def _is_read(body: Any) -> bool:
    # `failed` is for test_broken_http_gets_a_problem_document.
    with suppress(OSError, ParseException):
        return not body.failed and not body.read(1)
    return False

"""A client's socket and request body, as our worker hands them to gunicorn."""

import socket
import sys
import time
from contextlib import suppress
from typing import Any, Final

import gevent
from gunicorn.http.errors import ParseException

SEND_DEADLINE_SECONDS: Final = 30
LINGER_SECONDS: Final = 2

_READABLE: Final = 1
_MOST_UNSENT: Final = 64 * 1024  # or slow readers of a large file would each hold a copy of it


class Connection:
    """Takes turns with the other clients, and sends a short answer in one piece."""

    def __init__(self, sock: socket.socket) -> None:
        self._sock = sock
        self._hub = gevent.get_hub()
        self._readable = self._hub.loop.io(sock.fileno(), _READABLE)
        self._unsent = bytearray()
        self.deadline: float | None = None  # for receiving, by the monotonic clock

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)

    def recv(self, size: int) -> bytes:
        # gevent waits only when nothing has arrived, so a quick client would never let others in.
        if self.deadline is None:
            self._hub.wait(self._readable)
        else:
            left = self.deadline - time.monotonic()
            if left <= 0:
                raise TimeoutError
            with gevent.Timeout(left, TimeoutError):
                self._hub.wait(self._readable)
        return self._sock.recv(size)

    def sendall(self, data: bytes) -> None:
        self._unsent += data
        if len(self._unsent) > _MOST_UNSENT:
            self.flush()

    def flush(self) -> None:
        answer, self._unsent = self._unsent, bytearray()
        self._sock.settimeout(SEND_DEADLINE_SECONDS)
        self._sock.sendall(answer)

    def linger(self) -> None:
        """Let the client finish sending, briefly: closing on unread bytes would lose our answer."""
        self.deadline = time.monotonic() + LINGER_SECONDS
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_WR)
            while self.recv(256 * 1024):
                gevent.sleep(0.001)

    def close(self) -> None:
        self._readable.close()
        self._sock.close()


class CountedBody:
    """A request's body, which knows whether it has been read to its end."""

    def __init__(self, request: Any) -> None:
        self.request, self._body = request, request.body
        self._left: int | None = getattr(self._body.reader, "length", None)  # None when chunked

    @property
    def unread(self) -> bool:
        return self._left != 0

    def read(self, size: int = sys.maxsize) -> bytes:
        if self._left == 0:
            return b""
        # gunicorn's own read goes through a body 1 KiB at a time, copying the rest each time.
        try:
            chunk: bytes = self._body.reader.read(size)
        except ParseException as error:
            raise OSError("The chunks of the body are malformed") from error
        if self._left is not None:
            self._left -= len(chunk)
        elif len(chunk) < size:
            self._left = 0
        return chunk

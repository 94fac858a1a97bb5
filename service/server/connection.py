"""A client's connection, as our worker reads from it."""

import re
import socket
import time
from contextlib import suppress
from typing import Any, Final

import gevent

LINGER_SECONDS: Final = 2
LONGEST_HEAD: Final = 64 * 1024

_METHOD: Final = re.compile(rb"GET|HEAD|POST|OPTIONS")
_FOR_THE_ANSWER: Final = re.compile(
    rb"^(?:origin|accept|accept-language|x-request-id):[ -~]{0,500}\r\n", re.MULTILINE | re.I
)


class Connection:
    """gunicorn's parser reads through `recv`, which holds the client to a deadline."""

    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        self.head: bytes | None = None  # what has come of a request, until that is parsed
        self.fault: tuple[str, str] | None = None  # why it could not be: a code and a case
        self.request: Any = None  # the one being answered
        self._deadline = 0.0

    def allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def recv(self, size: int) -> bytes:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        self.sock.settimeout(left)
        received = self.sock.recv(size)
        if self.head is not None and len(self.head) < LONGEST_HEAD:
            self.head += received
        return received

    def stand_in(self) -> bytes:
        """A sound request in place of a broken one, so that its problem is sent as any other."""
        self.allow(LINGER_SECONDS)
        with suppress(OSError):  # the headers that we want may come after the flaw
            while self._head_goes_on() and self.recv(LONGEST_HEAD):
                pass
        head = self.head or b""
        method = _METHOD.match(head)
        headers = _FOR_THE_ANSWER.findall(head.partition(b"\r\n\r\n")[0] + b"\r\n")[:10]
        line = (method[0] if method else b"GET") + b" / HTTP/1.1\r\n"
        return b"".join([line, b"Host: localhost\r\nConnection: close\r\n", *headers, b"\r\n"])

    def _head_goes_on(self) -> bool:
        return (
            self.head is not None and len(self.head) < LONGEST_HEAD and b"\r\n\r\n" not in self.head
        )

    def linger(self) -> None:
        """Let the client finish sending, briefly: closing on unread bytes would lose our answer."""
        self.allow(LINGER_SECONDS)
        with suppress(OSError):
            self.sock.shutdown(socket.SHUT_WR)
            while self.recv(256 * 1024):
                gevent.sleep(0.001)

    def hang_up(self) -> None:
        """From outside the connection's greenlet, which then wakes and ends."""
        with suppress(OSError):
            self.sock.shutdown(socket.SHUT_RDWR)

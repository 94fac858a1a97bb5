"""Keeps large bodies from filling the memory while they arrive and wait for their turn."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import BoundedSemaphore
from typing import Final

from flask import Request

from service.engine.basics.rulings import Fault, Refusal
from service.web.body import BODY_LIMIT

MOST_AT_ONCE: Final = 8


class Uploads:
    """The requests to one route whose bodies may be larger than an ordinary one."""

    def __init__(self, body_limit: int) -> None:
        self._body_limit = body_limit
        self._places = BoundedSemaphore(MOST_AT_ONCE)

    def place_for(self, request: Request) -> AbstractContextManager[None]:
        """Hold a place for as long as the `with` block lasts, if the request needs one."""
        if self._body_limit <= BODY_LIMIT:
            return nullcontext()
        length = request.content_length  # a chunked body states none
        may_be_large = length is None or BODY_LIMIT < length <= self._body_limit
        return self._place() if may_be_large else nullcontext()

    @contextmanager
    def _place(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise Refusal(Fault("busy"))
        try:
            yield
        finally:
            self._places.release()

"""A short queue for long calculations, so that they cannot crowd out the quick routes."""

from collections.abc import Callable
from threading import BoundedSemaphore
from typing import Final

from service.engine.rulings import Fault, Refusal

Work = Callable[[], bytes]

DEFAULT_PLACES: Final = 8


class HeavyWork:
    """`execute` does the work and waits for it; a server may pass one that uses another thread."""

    def __init__(
        self, places: int = DEFAULT_PLACES, execute: Callable[[Work], bytes] = lambda work: work()
    ) -> None:
        self._places = BoundedSemaphore(places)
        self._execute = execute

    def run(self, work: Work) -> bytes:
        if not self._places.acquire(blocking=False):
            raise Refusal(Fault("busy"))
        try:
            return self._execute(work)
        finally:
            self._places.release()

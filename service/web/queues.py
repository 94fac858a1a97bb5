"""Short queues for long calculations and large uploads, so that they crowd out nothing else."""

from collections.abc import Callable
from threading import BoundedSemaphore
from typing import Final, NamedTuple

from service.engine.basics.rulings import Fault, Refusal

Work = Callable[[], bytes]

PLACES: Final = 8


class Queue:
    """`execute` does the work and waits for it; a server may pass one that uses another thread."""

    def __init__(self, execute: Callable[[Work], bytes] = lambda work: work()) -> None:
        self._places = BoundedSemaphore(PLACES)
        self._execute = execute

    def run(self, work: Work) -> bytes:
        if not self._places.acquire(blocking=False):
            raise Refusal(Fault("busy"))
        try:
            return self._execute(work)
        finally:
            self._places.release()


class Queues(NamedTuple):
    heavy: Queue
    slow: Queue
    uploads: Queue

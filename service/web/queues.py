"""Keeps long work from holding up quick requests.

Each route has a queue. A request that is expected to be quick is answered at once, and any other
waits for its turn in the queue of its own route. So a hint never waits for a ledger.
"""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Any, Final, ParamSpec, Self, TypeVar

from service.engine.basics.rulings import Fault, Refusal
from service.web.work import Milliseconds

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

QUICK: Final[Milliseconds] = 10
# A queue is full once it holds both so many requests and so much work.
PLACES: Final = 8
LONGEST_WAIT: Final[Milliseconds] = 2000


class Queue:
    """The long requests of one route, which are worked on one at a time.

    `execute` calls a function and waits for its result. A server may give one that uses a thread.
    """

    def __init__(self, execute: Callable[[Callable[[], Any]], Any] = lambda step: step()) -> None:
        self.execute = execute
        self.turn = Lock()
        self.jobs: dict[Job, Milliseconds] = {}

    def is_full(self) -> bool:
        return len(self.jobs) >= PLACES and sum(self.jobs.values()) >= LONGEST_WAIT


class Job:
    """The work on one request. Use it in a `with` block, so that it leaves the queue."""

    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._has_turn = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._queue.jobs.pop(self, None)
        if self._has_turn:
            self._queue.turn.release()

    def queue_if_long(self, estimate: Callable[..., Milliseconds], *args: object) -> None:
        """Join the queue unless `estimate` finds the work ahead quick. A full queue refuses."""
        if self in self._queue.jobs:
            return
        work = estimate(*args)
        if work <= QUICK:
            return
        if self._queue.is_full():
            raise Refusal(Fault("busy"))
        self._queue.jobs[self] = work

    def run(
        self, step: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Take one step: at once, or in the queue when the job's turn has come.

        A job keeps its turn until it ends, so that only one large request is unpacked at a time.
        """
        if self not in self._queue.jobs:
            return step(*args, **kwargs)
        if not self._has_turn:
            self._has_turn = self._queue.turn.acquire()
        result: Result = self._queue.execute(partial(step, *args, **kwargs))
        return result

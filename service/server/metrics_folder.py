"""The folder through which gunicorn's workers share their metrics. The master looks after it."""

import os
import shutil
import tempfile
from itertools import count
from pathlib import Path
from typing import Any, Final

VARIABLE: Final = "PROMETHEUS_MULTIPROC_DIR"
WITHOUT_METRICS: Final = "Going on without metrics, as they cannot be stored: %s"

_FILE_SIZE: Final = 256 * 1024  # room for every series that the fixed labels allow


class MetricsFolder:
    def __init__(self) -> None:
        self._path: Path | None = None
        self._slot = 0  # of the worker that is about to be forked, and then in that worker
        self._warned = False

    def prepare(self, arbiter: Any, worker: Any) -> None:
        """gunicorn's `pre_fork`. A worker counts on in a dead one's files, so that none pile up."""
        taken = {each.metrics_slot for each in arbiter.WORKERS.values()}
        self._slot = worker.metrics_slot = next(slot for slot in count() if slot not in taken)
        try:
            self._path = self._path or Path(tempfile.mkdtemp(prefix="pontoon-metrics-"))
            for kind in ("counter", "histogram"):
                _reserve(self._path / f"{kind}_{self._slot}.db")
        except OSError as error:
            os.environ.pop(VARIABLE, None)
            if not self._warned:
                arbiter.log.error(WITHOUT_METRICS, error)
            self._warned = True
        else:
            os.environ[VARIABLE] = str(self._path)

    def join(self) -> bool:
        """In a worker, before any metric is made. False where there is no folder to count in."""
        from prometheus_client import values  # which reads the variable as it is imported

        if VARIABLE in os.environ:
            values.ValueClass = values.MultiProcessValue(lambda: self._slot)  # type: ignore[no-untyped-call]
        return VARIABLE in os.environ

    def remove(self, _: Any) -> None:
        """gunicorn's `on_exit`."""
        if self._path:
            shutil.rmtree(self._path, ignore_errors=True)


def _reserve(path: Path) -> None:
    """The file will be mapped to memory, where a full disk would kill the worker with SIGBUS."""
    if not path.exists():
        draft = path.with_name("draft")
        draft.write_bytes(bytes(_FILE_SIZE))
        draft.rename(path)

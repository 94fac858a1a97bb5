"""How many CPUs this process can really use. gunicorn knows nothing of container quotas."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def available_cpus(root: Path = Path("/")) -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([allowed or 1, *(math.ceil(quota) for quota in _quotas(root) if quota > 0)])


def _quotas(root: Path) -> Iterator[float]:
    """The quota of each control group above this process, in version 2 and version 1."""
    mount = root / "sys/fs/cgroup"
    groups = {Path()}
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            group = Path(line.split(":", 2)[-1].lstrip("/"))
            groups |= {group, *group.parents}
    for group in groups:
        with suppress(OSError, ValueError):  # "max" means that there is no quota
            quota, period = (mount / group / "cpu.max").read_text().split()
            yield int(quota) / int(period)
        with suppress(OSError, ValueError):
            folder = mount / "cpu" / group
            quota = (folder / "cpu.cfs_quota_us").read_text()
            yield int(quota) / int((folder / "cpu.cfs_period_us").read_text())

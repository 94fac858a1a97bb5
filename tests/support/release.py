"""Release 2.0.0, served from git's history."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support import ROOT
from tests.support.servers import referee

RELEASE_2 = "ae4a009d22cdaf053288ca233edba770381f775f"


def has_release_2():
    found = subprocess.run(["git", "cat-file", "-e", RELEASE_2], cwd=ROOT, capture_output=True)
    return found.returncode == 0


@contextmanager
def release_2():
    source = subprocess.check_output(["git", "archive", RELEASE_2], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "x"], input=source, cwd=folder, check=True)
        installed = Path(folder, "pontoon_referee-2.0.0.dist-info")  # where it reads its version
        installed.mkdir()
        (installed / "METADATA").write_text("Name: pontoon-referee\nVersion: 2.0.0\n")
        with referee(PYTHONPATH=folder) as server:
            yield server

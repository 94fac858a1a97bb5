"""The image's health check: `python -m service.server.health_check` asks /health, and exits.

Docker gives a health check the container's environment but not its command, so any `--host` and
`--port` are read from the command line of the running `pontoon serve`.
"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Final

from service.server.settings import read_setting

_PATIENCE_SECONDS: Final = 4
_LOOPBACK_OF: Final = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def is_healthy(processes: Path, environ: Mapping[str, str]) -> bool:
    parser = ArgumentParser()
    parser.add_argument("--host")
    parser.add_argument("--port")
    flags, _ = parser.parse_known_args(_flags_of_the_server(processes))
    host = read_setting("host", environ, flags.host)
    port = read_setting("port", environ, flags.port)
    connection = HTTPConnection(_LOOPBACK_OF.get(host, host), port, _PATIENCE_SECONDS)
    with closing(connection), suppress(OSError):
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False


def _flags_of_the_server(processes: Path) -> list[str]:
    for command_line in processes.glob("*/cmdline"):
        with suppress(OSError):  # the process has just ended
            _, found, flags = command_line.read_bytes().partition(b"pontoon\0serve\0")
            if found:
                return os.fsdecode(flags).split("\0")
    return []


if __name__ == "__main__":
    sys.exit(0 if is_healthy(Path("/proc"), os.environ) else 1)

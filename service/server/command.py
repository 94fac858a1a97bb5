"""The `pontoon` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from service.server.settings import OPTIONS, BadSetting, flag, read_settings


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="pontoon", description="A referee for home Pontoon.")
    installed = version("pontoon-referee")  # see service/version.py, which is for the workers
    parser.add_argument("--version", action="version", version=f"pontoon {installed}")
    commands = parser.add_subparsers(required=True, dest="command")
    serve = commands.add_parser("serve", help="run the HTTP service")
    for name, (variable, default, _, purpose) in OPTIONS.items():
        serve.add_argument(flag(name), help=f"{purpose} (${variable}, {default})")
    try:
        settings = read_settings(os.environ, vars(parser.parse_args(arguments)))
    except BadSetting as error:
        serve.error(str(error))
    if sys.platform == "win32":
        serve.error("gunicorn does not run on Windows; use Docker or WSL")

    from service.server.launch import launch  # imports gunicorn, which fails on Windows

    launch(settings)

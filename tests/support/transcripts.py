"""The `console` blocks of the README and the docs: curl lines, each with what it prints."""

import argparse
import re
import shlex
from typing import NamedTuple

from tests.support import ROOT

_CURL = argparse.ArgumentParser(exit_on_error=False)
_CURL.add_argument("url")
_CURL.add_argument("-d", "--data")
_CURL.add_argument("-H", "--header", action="append", default=[])


class Transcript(NamedTuple):
    page: str
    command: str
    output: str


def transcripts():
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
            for entry in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                # A command goes on while a quote is open.
                command, output = re.fullmatch(r"((?:[^'\n]|'[^']*')*)\n(.*)", entry, re.S).groups()
                yield Transcript(page.name, command, output.strip())


def run_curl(client, command):
    """Send what curl would, so that the tests need no curl."""
    program, *arguments = shlex.split(command)
    assert program == "curl"
    asked = _CURL.parse_args(arguments)
    path, _, query = re.sub(r"^(http://)?localhost(:8000)?", "", asked.url).partition("?")
    return client.open(
        path,
        method="POST" if asked.data else "GET",
        data=asked.data,
        headers=[("Accept", "*/*"), *(header.split(": ") for header in asked.header)],
        content_type="application/x-www-form-urlencoded" if asked.data else None,
        environ_overrides={"QUERY_STRING": query.encode().decode("latin-1")},
    )

"""The odds and the start of a worker, against release 1.0.0: `python -m tests.bench.release`.

It takes that release from the git history, and runs it on the packages that are installed.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import combinations_with_replacement
from statistics import median

from service.engine.basics.cards import RANKS
from tests.bench.load import verdict
from tests.bench.speed import Stopwatch
from tests.support import ROOT
from tests.support.servers import running

RELEASED = "f11d299"
ROUNDS = 7
QUESTIONS = {
    "/advise": [{"cards": hand} for hand in combinations_with_replacement(RANKS, 2)],
    "/odds": [{}] * 3,
}


def python(source, program, *arguments):
    return sys.executable, "-c", f"import sys; sys.path[0] = {source!r}; {program}", *arguments


@contextmanager
def serving(source):
    program = "from service.server.command import main; main()"
    with running(*python(source, program, "serve", "--port", "0", "--workers", "1")) as server:
        yield Stopwatch(server)


def ratios(path, *sides):
    """For each question, the first side's time over the second's. They are timed in turns."""

    def ratio(body):
        mine, other = (timed(path, body | {"rules": preset}) for timed, preset in sides)
        return mine / other

    return [median(ratio(body) for _ in range(ROUNDS)) for body in QUESTIONS[path]]


def seconds_to_start(source):
    began = time.perf_counter()
    subprocess.run(python(source, "import service.wsgi"), check=True)
    return time.perf_counter() - began


def compare(ours, released):
    with serving(ours) as now, serving(released) as then:
        for timed in (now, then):
            timed("/value", {"cards": "A"})
        home, first = (
            now("/advise", {"cards": "2 3", "rules": each}) for each in ("home", "vingt_un")
        )
        print(
            f"A worker's first /advise under vingt_un ÷ its first under home: {first / home:.1f}×"
        )
        for path in QUESTIONS:
            for preset in ("home", "traditional", "casino"):
                each = ratios(path, (now, preset), (then, preset))
                label = f"{path} ÷ {RELEASED}, {preset} (worst {max(each):.2f}×)"
                verdict(label, f"{median(each):.2f}×", "≤ 1×", median(each) <= 1)
        for path in QUESTIONS:  # last, as the other server drops a connection that is left idle
            worst = max(ratios(path, (now, "vingt_un"), (now, "home")))
            verdict(f"{path}, vingt_un ÷ home, worst", f"{worst:.1f}×", "≤ 6×", worst <= 6)
    start = median(seconds_to_start(ours) / seconds_to_start(released) for _ in range(21))
    verdict(f"loading the application ÷ {RELEASED}", f"{start:.2f}×", "≤ 1×", start <= 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        compare(str(ROOT), folder)

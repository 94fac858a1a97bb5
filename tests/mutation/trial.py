"""Runs the tests against mutants, each in a forked process.

`mutmut run` would collect the tests anew for every mutant, and take most of a day. Here they are
collected once, a mutant meets only those that reach its line, and the latest killers go first.
"""

import gc
import importlib
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from multiprocessing import TimeoutError, get_context

import coverage
import pytest
from _pytest.runner import runtestprotocol

from tests.mutation.mutants import imported_functions

FORK = get_context("fork")
OPTIONS = ["-m", "not slow", "-qs", "--tb=no", "--assert=plain", "--snapshot-warn-unused"]
OPTIONS += ["-p", "no:cacheprovider", "--no-summary"]
TESTS = [
    "tests/api/notation/test_notation.py",
    "tests/api/web/test_spec.py",
    "tests/released",
    "tests/api",
    "tests/engine",
]
AT_IMPORT = -1
SECONDS_A_TEST = 10
SECONDS_A_MUTANT = 300
MOST_MEMORY = 4 * 2**30


class Trial:
    """A pytest plugin, which tries the mutants in place of running the tests."""

    current = None  # how a forked process finds its trial

    def __init__(self, mutants, report, patience):
        self.mutants, self.report, self.patience = mutants, report, patience
        self.tracer = coverage.Coverage(data_file=None, source=["service", "schemas"])

    def run(self):
        Trial.current = self
        self.tracer.start()
        self.tracer.switch_context(str(AT_IMPORT))
        importlib.import_module("service.web.app")
        self.tracer.stop()
        return pytest.main([*OPTIONS, *TESTS], plugins=[self])

    def pytest_runtestloop(self, session):
        self.tests = session.items
        self.last_kill = FORK.RawArray("d", len(self.tests))
        with FORK.Pool(1) as pool:  # apart, so that no cache here is filled
            self.seconds, self.reaching = pool.apply(_in_fork, ("survey",))
        self.functions = imported_functions(mutant.path for mutant in self.mutants)
        gc.freeze()  # or each fork would copy the whole heap as it collects
        with FORK.Pool(maxtasksperchild=1) as pool:
            fates = [pool.apply_async(_in_fork, ("kills", n)) for n in range(len(self.mutants))]
            for mutant, killed in zip(self.mutants, fates, strict=True):
                try:
                    self.report(mutant, killed.get(timeout=SECONDS_A_MUTANT))
                except TimeoutError:  # it took its process down, and no answer will come
                    self.report(mutant, True)
        return True

    def survey(self):
        """How long each test takes, and which of them reach each line."""
        seconds = []
        self.tracer.start()
        for index, test in enumerate(self.tests):
            self.tracer.switch_context(str(index))
            began = time.perf_counter()
            assert _passes(test), f"{test.nodeid} fails without any mutant"
            seconds.append(time.perf_counter() - began)
        self.tracer.stop()
        data, reaching = self.tracer.get_data(), defaultdict(dict)
        for path in data.measured_files():
            for line, contexts in data.contexts_by_lineno(path).items():
                reaching[path][line] = {int(each) for each in contexts}
        return seconds, reaching

    def kills(self, number):
        mutant = self.mutants[number]
        lines = self.reaching[str(mutant.path)]
        tests = lines[max((line for line in lines if line <= mutant.line), default=min(lines))]
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        signal.signal(signal.SIGALRM, lambda *_: pytest.fail("The mutant hangs"))
        if mutant.replace_functions(self.functions):
            if self._any_fails(tests - {AT_IMPORT}):
                return True
            if AT_IMPORT not in tests:
                return False
        mutant.replace_module()
        signal.alarm(12 * SECONDS_A_TEST)
        return pytest.main([*OPTIONS, "--maxfail=1", *TESTS]) != pytest.ExitCode.OK

    def _any_fails(self, tests):
        killers = sorted(filter(self.last_kill.__getitem__, tests), key=self.last_kill.__getitem__)
        give_up = time.monotonic() + self.patience
        for index in dict.fromkeys(
            [*killers[:-11:-1], *sorted(tests, key=self.seconds.__getitem__)]
        ):
            if time.monotonic() > give_up:
                break
            signal.alarm(SECONDS_A_TEST)
            if not _passes(self.tests[index]):
                self.last_kill[index] = time.time()
                return True
        return False


def _in_fork(method, *arguments):
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return getattr(Trial.current, method)(*arguments)


def _passes(test):
    # With the session as the next item, its application is kept from test to test.
    return not any(each.failed for each in runtestprotocol(test, log=False, nextitem=test.session))

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def mostly_slow(cases, quick):
    """The cases of a test, with all but the first few marked as slow."""
    return [
        pytest.param(case, marks=[] if index < quick else pytest.mark.slow)
        for index, case in enumerate(cases)
    ]


def seeds(count, quick):
    return mostly_slow(range(count), quick)

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def seeds(count, quick):
    """Those after the first few are marked as slow."""
    return [pytest.param(n, marks=[] if n < quick else pytest.mark.slow) for n in range(count)]

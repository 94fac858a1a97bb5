"""Each release's recorded answers, which all later code must still give. It may only add."""

import json
from pathlib import Path

import pytest

from service.web.routes import ROUTES
from tests.released.promise import send
from tests.support.contract import projected

RECORDED = {
    f"{path.stem}:{number}": json.loads(line)
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1)
}


@pytest.mark.parametrize("line", RECORDED)
def test_a_released_answer_is_still_given(client, line):
    asked, released = RECORDED[line]
    assert projected(send(client, asked), released) == released


def test_every_route_is_recorded_with_an_answer_and_a_refusal():
    recorded = {
        (asked["path"].partition("?")[0], released["status"] == 200)
        for asked, released in RECORDED.values()
    }
    assert recorded >= {
        (f"/{route.name}", answered) for route in ROUTES for answered in (True, False)
    }

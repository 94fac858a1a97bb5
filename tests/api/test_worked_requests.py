"""The guide's examples and other worked requests. Objects match on the keys that are given."""

import json
from pathlib import Path

import pytest

from tests.support.contract import projected

CASES = json.loads(Path(__file__).with_name("worked_requests.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_request(ask, case):
    response = ask(case["path"], case.get("text") or case["body"])
    assert response.status_code == case["status"]
    expected = case.get("expect", {})
    assert projected(response.json, expected) == expected
    for code in case.get("notes", ()):
        assert code in [note["code"] for note in response.json["notes"]]
    if "error" in case:
        assert response.json["errors"][0]["code"] == case["error"]

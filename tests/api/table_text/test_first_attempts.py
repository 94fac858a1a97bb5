"""Newcomers' attempts, written and model-labelled by a language model that saw only the welcome.

An attempt may be refused if it lists retries, each of which follows the message before it.
"""

import json
import re
from pathlib import Path

import pytest

ATTEMPTS = json.loads(Path(__file__).with_name("first_attempts.json").read_text("utf-8"))

OUTCOME = {
    "/settle": lambda got: {each["name"]: each["net"] for each in (got["banker"], *got["players"])},
    "/ledger": lambda got: {each["name"]: each["net"] for each in got["balances"]},
    "/compare": lambda got: {"net": got["multiplier"] if got["net"] is None else got["net"]},
    "/actions": lambda got: {"may_stick": "stick" in got["legal"]},
    "/advise": lambda got: {
        "best": got["best"]["action"],
        "bust_chance": round(got["bust_chance"], 3),
    },
}


@pytest.mark.parametrize("attempt", ATTEMPTS, ids=range(len(ATTEMPTS)))
def test_an_attempt_gets_the_right_answer_or_none(ask, attempt):
    for each in (attempt, *(attempt | retry for retry in attempt.get("retries", ()))):
        path = re.sub("format=te(x|ks)t", "format=json", each["path"])
        response = ask(path, each["text"], headers={"Accept": "application/json"})
        if response.status_code == 200:
            assert OUTCOME[path.partition("?")[0]](response.json) == attempt["nets"]
        else:
            assert response.status_code in (400, 422)
    assert response.status_code == 200

"""Newcomers' attempts, written and model-labelled by a language model that saw only the welcome.

An attempt that is refused lists its retries, each of which follows the message before it.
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
    "/advise": lambda got: {} if got["best"] else None,
}


@pytest.mark.parametrize("attempt", ATTEMPTS, ids=range(len(ATTEMPTS)))
def test_an_attempt_gets_the_right_answer_or_none(ask, answer, attempt):
    *refused, last = [attempt, *(attempt | retry for retry in attempt.get("retries", ()))]
    for each in refused:
        assert ask(each["path"], each["text"]).status_code in (400, 422)
    in_json = re.sub("format=te(x|ks)t", "format=json", last["path"])
    got = answer(in_json, last["text"], headers={"Accept": "application/json"})
    assert OUTCOME[in_json.partition("?")[0]](got) == attempt["nets"]

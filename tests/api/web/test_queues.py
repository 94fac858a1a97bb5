"""Which requests wait in a queue, and in whose. `tests/server` has the queues with real threads."""

import json
from contextlib import ExitStack
from random import Random

import pytest

from service.engine.basics.rulings import Refusal
from service.web import work
from service.web.app import create_app
from service.web.queues import PLACES, Job, Queue
from tests.support.tables import random_deal

DEAL = {"banker": 18, "players": [{"total": 19, "stake": 1}]}
GAME = {"players": ["Anna"], "seed": "abc"}
HINT = GAME | {"view": "Anna", "hint": True}
COMPUTER = GAME | {"players": [{"computer": "best"}], "host": True}
LONG_EVENING = {"deals": [DEAL] * 900}


def debts(people):
    return [{"payer": f"P{n}", "payee": "Kari", "amount": n} for n in range(1, people)]


@pytest.fixture(scope="module")
def queues_used():
    """Asks a route, and gives the queues in which any of its steps ran."""
    used = set()

    def new_queue():
        queue = Queue(lambda step: used.add(queue) or step())
        return queue

    client = create_app(new_queue=new_queue).test_client()

    def ask(path, body):
        used.clear()
        response = client.post(path, data=body if isinstance(body, str) else json.dumps(body))
        assert response.status_code == 200, response.text
        return set(used)

    return ask


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/settle", random_deal(Random(1))),
        ("/ledger", {"deals": [random_deal(Random(seed)) for seed in range(5)]}),
        ("/ledger", {"debts": debts(8)}),
        ("/play", GAME | {"players": [{"computer": "cautious"}] * 7, "host": True}),
        ("/play", COMPUTER | {"host": False}),
    ],
)
def test_a_quick_request_is_answered_at_once(queues_used, path, body):
    assert queues_used(path, body) == set()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/ledger", LONG_EVENING),
        ("/ledger", "Bank A: 18\nB: 19\n\n" * 300),
        ("/ledger", "A,B\n" + "1,-1\n" * 1000),
        ("/ledger", {"debts": debts(14)}),
        ("/ledger", {"deals": [DEAL | {"rules": {"stick_minimum": n}} for n in range(19)]}),
        ("/play", HINT),
        ("/play", COMPUTER),
        ("/play", GAME | {"players": [{}] * 30, "host": True, "rules": "casino"}),
        ("/advise", "10 6"),
        ("/odds", {"best_play": False}),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_long_request_runs_in_one_queue(queues_used, path, body):
    assert len(queues_used(path, body)) == 1


@pytest.mark.parametrize(
    ("path", "body"), [("/play", HINT), ("/play", COMPUTER), ("/advise", {"total": 16})]
)
def test_no_hint_or_computers_move_shares_a_queue_with_a_ledger_or_the_odds(
    queues_used, path, body
):
    others = queues_used("/ledger", LONG_EVENING) | queues_used("/odds", {"best_play": False})
    assert queues_used(path, body).isdisjoint(others)


def fill(queue, jobs, work_of_each):
    """How many such jobs the queue takes."""
    for count in range(1000):
        try:
            jobs.enter_context(Job(queue)).queue_if_long(lambda: work_of_each)
        except Refusal:
            return count
    raise AssertionError("The queue has no end.")


def test_a_queue_takes_a_few_large_jobs_or_many_small_ones_and_then_has_room_again():
    queue = Queue()
    with ExitStack() as jobs:
        assert fill(queue, jobs, work.to_read(b"{" * 2_000_000)) == PLACES
    with ExitStack() as jobs:
        assert fill(queue, jobs, work.ADVICE) > 4 * PLACES
        with Job(queue) as quick:
            quick.queue_if_long(lambda: 1)
            assert quick.run(str.upper, "answered") == "ANSWERED"


def test_a_job_that_is_refused_gives_up_its_turn():
    def refuse():
        raise Refusal

    queue = Queue()
    with pytest.raises(Refusal), Job(queue) as job:  # noqa: PT012
        job.queue_if_long(lambda: work.ODDS)
        job.run(refuse)
    assert not queue.turn.locked()

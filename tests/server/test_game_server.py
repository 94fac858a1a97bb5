"""Runs the game server and the shell check that docs/apps.md prints."""

import json
import re
import shutil
import subprocess
from collections import defaultdict
from random import Random

import pytest

from tests.support import ROOT
from tests.support.servers import eventually, referee

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs/apps.md").read_text("utf-8")


def block(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[-1]


class Phones:
    """They keep what they are sent, and make a move from their own view alone."""

    def __init__(self):
        self.latest, self.events, self.other = {}, defaultdict(list), defaultdict(list)
        self.rng = Random(30)

    def receive(self, seat, message):
        if "view" not in message:
            self.other[seat].append(message)
            return
        self.latest[seat] = message
        self.events[seat, message["deal"]] += message["view"]["events"]

    def due(self):
        views = {seat: each["view"]["you"] for seat, each in self.latest.items()}
        return [seat for seat, you in views.items() if you and you["legal"]]

    def move(self, seat):
        """It sends back what is offered, and knows no action by name."""
        you = self.latest[seat]["view"]["you"]
        action = self.rng.choice(you["legal"])
        amount = you["actions"][action]["min"]
        return {"action": action, "amount": amount, "id": self.rng.getrandbits(32)}


@pytest.fixture(scope="module")
def program():
    names = {}
    exec(block("python"), names)
    return names


@pytest.fixture
def server():
    with referee() as running:
        yield running


@pytest.mark.parametrize("preset", ["home", "blackjack"])
def test_people_come_and_go_through_thirty_deals(program, server, preset):
    record = json.loads(block("json"))
    record["rules"]["preset"] = preset
    phones = Phones()
    table = program["Table"](server.url, record, phones.receive)
    happenings = {
        5: lambda: table.join({"id": "u3", "name": "Di", "chips": 300}),
        10: lambda: table.time_out("u3"),
        20: lambda: table.time_out("u2", leaving=True),
        25: lambda: table.time_out("u3"),
    }
    calls = 30 + len(happenings)
    bankers = set()
    for deal in range(1, 31):
        if "pack" not in table.host["next"]:
            table.host["next"]["seed"] = f"deal {deal}"
        table.deal()
        bankers.add(table.host["record"]["banker"]["id"])
        if deal in happenings:
            happenings[deal]()
        while not table.host["next"]:
            seat = phones.due()[0]
            table.move(seat, deal, phones.move(seat))
            calls += 1

    assert (len(bankers) > 1) == (preset == "home")
    (gone,) = phones.other["u2"]
    seated = [table.host["next"]["banker"], *table.host["next"]["players"]]
    assert sorted(seat["id"] for seat in seated) == ["c1", "c2", "u1", "u3"]
    assert sum(seat["chips"] for seat in seated) + gone["left_with"] == 2300
    assert {seat["id"] for seat in seated if "computer" in seat} == {"c1", "c2"}
    for (seat, deal), events in phones.events.items():
        first = events[0]["index"] if (seat, deal) == ("u3", 5) else 0
        assert [event["index"] for event in events] == list(range(first, first + len(events)))
        assert events[-1]["type"] == "settled"
    assert {("u3", 5), ("u3", 10), ("u2", 20), ("u3", 30)} <= set(phones.events)

    def statuses():
        return [line["status"] for line in server.log() if line["path"] == "/play"]

    eventually(lambda: len(statuses()) >= calls)
    assert statuses() == [200] * calls


def test_a_repeat_a_late_move_and_a_mistake_change_nothing(program, server):
    table = program["Table"](server.url, json.loads(block("json")), Phones().receive)
    table.deal()
    begun = table.host
    bet = {"action": "bet", "amount": 5, "id": "m1"}
    with pytest.raises(program["Refused"], match="not an amount"):
        table.move("u2", 1, {"action": "bet", "amount": "five"})
    with pytest.raises(program["Refused"], match="It is Anna's turn, not Kari's"):
        table.move("u1", 1, bet | {"by": "u2"})
    with pytest.raises(program["Refused"], match="same id"):
        table.join({"id": "u2"})
    table.move("u2", 0, bet)
    assert table.host == begun
    table.move("u2", 1, bet)
    once = table.host["record"]
    table.move("u2", 1, bet)
    assert (table.host["record"], once["moves"][0]) == (once, bet | {"by": "u2"})


def test_the_last_person_to_leave_is_paid_too(program, server):
    phones = Phones()
    record = {"banker": {"id": "c", "computer": "best"}, "players": [{"id": "u", "chips": 100}]}
    table = program["Table"](server.url, record, phones.receive)
    table.deal()
    table.time_out("u", leaving=True)
    table.deal()
    assert table.host["next"] is None
    assert phones.other["u"] == [{"left_with": phones.latest["u"]["view"]["players"][0]["chips"]}]


def test_it_is_under_sixty_lines():
    assert len(block("python").splitlines()) < 60


def test_the_typescript_line_is_the_one_that_is_compiled():
    assert block("ts") in (ROOT / "tests/clients/play.ts").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="It needs sha256sum.")
def test_standard_tools_make_the_same_pack_from_a_seed(client):
    listed = subprocess.check_output(["sh", "-c", block("sh")], text=True).split()
    assert listed == client.get("/pack?seed=abc").json["cards"]

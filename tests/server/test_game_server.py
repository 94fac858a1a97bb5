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
        return [seat for seat, each in self.latest.items() if each["view"]["you"]["legal"]]

    def move(self, seat):
        you = self.latest[seat]["view"]["you"]
        action = self.rng.choice(you["legal"])
        price = {"amount": you["actions"][action]["min"]} if action in ("bet", "buy") else {}
        return {"action": action, "id": self.rng.getrandbits(32)} | price


@pytest.fixture
def table():
    program, phones = {}, Phones()
    exec(block("python"), program)
    with referee() as server:
        yield (
            program["Table"](server.url, json.loads(block("json")), phones.receive),
            phones,
            server,
        )


def test_two_people_and_two_computers_play_thirty_deals(table):
    table, phones, server = table
    moves, bankers, absences = 0, set(), {"u1": (10, table.time_out), "u2": (20, table.leave)}
    for deal in range(1, 31):
        if "pack" not in table.next:
            table.next["seed"] = f"deal {deal}"
        table.deal()
        bankers.add(table.record["banker"]["id"])
        while not table.next:
            seat, moves = phones.due()[0], moves + 1
            if seat in absences and deal >= absences[seat][0]:
                del phones.latest[seat]
                absences.pop(seat)[1](seat)
            else:
                table.move(seat, deal, phones.move(seat))

    assert len(bankers) > 2
    (gone,) = phones.other["u2"]
    seated = [table.next["banker"], *table.next["players"]]
    assert sorted(seat["id"] for seat in seated) == ["c1", "c2", "u1"]
    assert sum(seat["chips"] for seat in seated) + gone["left_with"] == 2000
    assert phones.latest["u1"]["deal"] == 30
    for events in phones.events.values():
        assert [event["index"] for event in events] == list(range(len(events)))
    assert phones.events["u1", 30][-1]["type"] == "settled"

    def calls():
        return [line["status"] for line in server.log() if line["path"] == "/play"]

    eventually(lambda: len(calls()) >= moves + 30)
    assert calls() == [200] * (moves + 30)


def test_a_repeat_a_late_move_and_a_mistake_change_nothing(table):
    table, phones, _ = table
    table.deal()
    bet = {"action": "bet", "amount": 5, "id": "m1"}
    table.move("u2", 1, {"action": "bet", "amount": "five"})
    table.move("u1", 1, bet | {"by": "u2"})
    table.move("u2", 0, bet)
    assert table.record["moves"] == []
    assert phones.other["u1"] == [{"refused": "It is Anna's turn, not Kari's."}]
    assert phones.other["u2"][0]["refused"].startswith("Move 1: ")
    table.move("u2", 1, bet)
    once = table.record
    table.move("u2", 1, bet)
    assert (table.record, once["moves"][0]) == (once, bet | {"by": "u2"})


def test_it_is_under_eighty_lines():
    assert len(block("python").splitlines()) < 80


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="It needs sha256sum.")
def test_standard_tools_make_the_same_pack_from_a_seed(client):
    listed = subprocess.check_output(["sh", "-c", block("sh")], text=True).split()
    assert listed == client.get("/pack?seed=abc").json["cards"]

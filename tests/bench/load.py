"""Bounded runs of wrk against loopback, and the requests that they send."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.support.tables import random_deal, random_settings

WORKERS = 2
SOLVABLE = {
    "five_card_trick": True,
    "banker_trick": True,
    "banker_play": "free",
    "banker_minimum": 0,
    "dealing": "face_down",
}


class Run(NamedTuple):
    requests: int
    seconds: float
    median: float  # milliseconds
    p99: float
    refused: int  # answers that were not 2xx
    lost: int  # connection errors and timeouts

    @property
    def rate(self):
        return self.requests / self.seconds

    @property
    def failed(self):
        return self.lost + self.refused


def seven_player_deals(count):
    rng = Random(21)
    return [random_deal(rng) for _ in range(count)]


def settle_requests(count=500):
    """Every other one brings house rules of its own."""
    rng = Random(21)
    return [
        deal
        | {"rules": {"ties": rng.choice(("banker", "push")), "max_stake": rng.randint(50, 500)}}
        if index % 2
        else deal
        for index, deal in enumerate(seven_player_deals(count))
    ]


def peer_requests(count=5000):
    """Too many deals for any cache, without suits and with a house rule that the peer takes too."""
    deals = json.loads(re.sub(r'"(\w|10)[SHDC]"', r'"\1"', json.dumps(seven_player_deals(count))))
    rules = [{}, {"rules": {"stick_minimum": 16}}]
    return [deal | rules[index % 2] for index, deal in enumerate(deals)]


def odds_requests(count=500):
    rng = Random(21)
    return [{"rules": random_settings(rng)} for _ in range(count)]


def solve_requests(rng, count=500):
    return [{"rules": random_settings(rng, **SOLVABLE), "best_play": True} for _ in range(count)]


def wrk(url, bodies, seconds, connections=32):
    if not shutil.which("wrk"):
        sys.exit("This benchmark needs wrk.")
    with tempfile.NamedTemporaryFile("w") as lines:
        lines.writelines(json.dumps(body) + "\n" for body in bodies)
        lines.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s"]
        script = Path(__file__).with_name("load.lua")
        output = subprocess.check_output(
            ["wrk", *options, "-s", script, url, "--", lines.name], text=True
        )
    time.sleep(0.3)  # for the server to finish what wrk left behind
    return Run(**json.loads(output.splitlines()[-1]))


def verdict(label, figure, target, holds):
    print(
        f"{label:<52} {figure:>10}   target {target:<9} {'ok' if holds else 'MISSED'}", flush=True
    )


def resident_megabytes(pid, field="VmRSS"):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024

"""Every route as JSON, as a query and as text: `python -m tests.bench.routes`.

Each figure is the median time of a whole request, as a multiple of one seven-player /settle.
"""

import http.client
import json
import time
from random import Random
from statistics import median
from urllib.parse import urlencode

from service.engine.basics.cards import RANKS
from service.engine.questions.look_up import ACCIDENTS
from service.engine.rules.house_rules import SECTIONS
from tests.support.servers import referee
from tests.support.tables import random_deal

ROUNDS = 41


def as_text(deal):
    def hand(told):
        return " ".join(told["cards"]) + "".join(f", buy {buy}" for buy in told.get("buys", ()))

    lines = [f"Bank {deal['banker']['name']}: {hand(deal['banker'])}"]
    for seat in deal["players"]:
        hands = " / ".join(map(hand, seat.get("hands", [seat])))
        lines.append(f"{seat['name']}: {hands}, stake {seat['stake']}")
    return "\n".join(lines)


def two_cards(rng):
    return rng.sample(RANKS[1:], 2)


def settle(rng, players):
    deal = random_deal(rng, players)
    return {"json": deal, "text": as_text(deal)}


def ledger(rng, deals):
    evening = [random_deal(rng) for _ in range(deals)]
    return {"json": {"deals": evening}, "text": "\n\n".join(map(as_text, evening))}


def score_sheet(rng, rows):
    nets = [rng.randint(1, 99) for _ in range(rows)]
    lines = [f"{number},{net},{-net}" for number, net in enumerate(nets, start=1)]
    return {"text": "\n".join(["Deal,Anna,Bo", *lines])}


def one_hand(rng, _):
    cards = two_cards(rng)
    return {"json": {"cards": cards}, "query": {"cards": ",".join(cards)}, "text": " ".join(cards)}


def compare(rng, _):
    totals = {"player": rng.randint(16, 20), "banker": rng.randint(16, 20)}
    return {"json": totals, "query": totals, "text": "{player} vs {banker}".format(**totals)}


def rank(rng, hands):
    told = [",".join(["K", rng.choice(RANKS[5:])]) for _ in range(hands)]
    return {"json": {"hands": told}, "query": {"hands": told}}


def play(rng, players):
    """The computer plays a whole deal."""
    seats = [{"computer": "cautious"}] * players
    table = {"players": seats, "banker": {"sticks_on": 17}, "rules": {"packs": 3}}
    return {"json": table | {"seed": str(rng.random()), "host": True, "since": 0}}


def review(rng, players):
    """Everyone is away, so a stand-in plays the deal, and each person gets a review of it."""
    asked = play(rng, players)["json"] | {"players": [{"away": True}] * players, "review": True}
    return {"json": asked}


def look_up(rng, _):
    about = rng.choice([*SECTIONS, *ACCIDENTS])
    return {"json": {"about": about}, "query": {"about": about}, "text": about.replace("_", " ")}


def under_rules(**fields):
    def requests(rng, _):
        rules = {"stick_minimum": rng.randint(12, 17), "max_stake": rng.randint(10, 10_000)}
        return {"json": {"rules": rules} | fields, "query": rules | fields}

    return requests


def cut(_, players):
    return {"json": {"players": [f"P{number}" for number in range(players)]}}


CASES = [
    ("/settle", "players", settle, (1, 7)),
    ("/compare", "", compare, (1,)),
    ("/value", "", one_hand, (1,)),
    ("/actions", "", one_hand, (1,)),
    ("/advise", "", one_hand, (1,)),
    ("/rank", "hands", rank, (3, 100)),
    ("/ledger", "deals", ledger, (3, 300)),
    ("/ledger", "rows of a sheet", score_sheet, (10, 1000)),
    ("/play", "players", play, (1, 7, 30)),
    ("/play", "reviewed", review, (1, 7)),
    ("/odds", "", under_rules(), (1,)),
    ("/strategy", "", under_rules(), (1,)),
    ("/rules", "topic", look_up, (1,)),
    ("/rules", "", under_rules(), (1,)),
    ("/pack", "", under_rules(), (1,)),
    ("/cut", "players", cut, (2, 30)),
]


def seconds(connection, path, way, request):
    if way == "query":
        arguments = "GET", f"{path}?{urlencode(request, doseq=True)}"
    else:
        arguments = "POST", path, (json.dumps(request) if way == "json" else request).encode()
    began = time.perf_counter()
    connection.request(*arguments)
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, answer
    return time.perf_counter() - began


def main():
    rng = Random()  # so that no run is on inputs that the service was tuned to
    with referee() as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        for path, counted, requests, sizes in CASES:
            for size in sizes:
                ratios = {}
                for _ in range(ROUNDS):
                    for way in requests(rng, size):
                        request = requests(rng, size)[way]  # a new one, which no cache has seen
                        spent = seconds(connection, path, way, request)
                        yardstick = min(
                            seconds(connection, "/settle", "json", random_deal(rng))
                            for _ in range(3)
                        )
                        ratios.setdefault(way, []).append(spent / yardstick)
                label = f"{path}, {size} {counted}" if counted else path
                figures = [f"{way} {median(each):6.1f}×" for way, each in ratios.items()]
                print(f"{label:<32}", *figures, sep="   ", flush=True)


if __name__ == "__main__":
    main()

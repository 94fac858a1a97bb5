"""What hosting and the banker's advice cost: `python -m tests.bench.hosting`."""

import json
from functools import partial
from itertools import combinations_with_replacement
from random import Random
from statistics import median

from service.engine.basics.cards import RANKS
from service.engine.basics.people import THE_BANKER, numbered_player
from service.engine.deal.record import Participant, Record
from service.engine.host.computer import MOST_DECISIONS
from service.engine.host.report import PlayQuestion, report
from service.engine.rules.house_rules import PRESETS
from tests.bench.load import settle_requests, verdict
from tests.bench.speed import Stopwatch
from tests.support.hosted_play import random_move
from tests.support.servers import referee

ROUNDS = 5
SEVEN = ["? ?", "? ? 9", "? ? ?", "? ? ? 8", "? ? ? ?", "? ? 4 5", "? ? ? ? ?"]


def in_turns(first, second):
    return median(first() / second() for _ in range(ROUNDS))


def bankers_advice(timed):
    """Each two cards but a Pontoon, held by the banker and then by a player."""
    hands = [hand for hand in combinations_with_replacement(RANKS[:10], 2) if hand != ("A", "10")]
    for label, tables, target in (("one", [[each] for each in SEVEN], 1), ("seven", [SEVEN], 7)):
        ratios = [
            in_turns(
                partial(timed, "/advise", {"cards": hand, "role": "banker", "against": against}),
                partial(timed, "/advise", {"cards": hand}),
            )
            for hand in hands
            for against in tables
        ]
        what = f"banker against {label} ÷ player (median {median(ratios):.2f}×), worst"
        verdict(what, f"{max(ratios):.2f}×", f"≤ {target}×", max(ratios) <= target)


def hosted_move(server, timed):
    """Four people with chips, each sent a view with the new events."""
    rng, deals, ratios = Random(4), settle_requests(50), []
    kari, *players = ({"name": name, "chips": 500} for name in ("Kari", "Anna", "Bo", "Cy"))
    for deal in deals:
        asked = {"banker": kari, "players": players, "seed": str(rng.random()), "host": True}
        while (answer := json.loads(server.ask("/play", asked).body))["turn"]:
            host = answer["host"]
            you = next(
                each["view"]["you"] for each in host["views"] if each["view"]["you"]["legal"]
            )
            asked = host["record"] | {"host": True, "since": answer["event_count"]}
            asked["moves"].append(random_move(rng, you))
            ratios.append(in_turns(partial(timed, "/play", asked), partial(timed, "/settle", deal)))
    what = f"a hosted move ÷ /settle (worst {max(ratios):.1f}× of {len(ratios)}), median"
    verdict(what, f"{median(ratios):.1f}×", "≤ 6×", median(ratios) <= 6)


def decisions(deals=100):
    banker, *players = (
        Participant(who, computer="best")
        for who in (THE_BANKER, *map(numbered_player, range(1, 8)))
    )
    most = 0
    for name, rules in PRESETS.items():
        for deal in range(deals):
            record = Record(banker, players, seed=f"{name} {deal}")
            moves = report(PlayQuestion(record, host=True), rules, None).host.record.moves
            most = max(most, len(moves) - len(players))
    what = f"the most decisions of eight computers, in {deals * len(PRESETS)} deals"
    verdict(what, str(most), f"< {MOST_DECISIONS}", most < MOST_DECISIONS)


if __name__ == "__main__":
    with referee() as server:
        bankers_advice(Stopwatch(server))
        hosted_move(server, Stopwatch(server))
    decisions()

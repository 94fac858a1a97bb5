"""What hosting and the banker's advice cost: `python -m tests.bench.hosting`."""

import gzip
import json
from functools import partial
from itertools import combinations_with_replacement
from random import Random
from statistics import median

import brotli

from service.engine.basics.cards import RANKS
from service.engine.basics.people import THE_BANKER, numbered_player
from service.engine.deal.record import Participant, Record
from service.engine.host.computer import MOST_DECISIONS
from service.engine.host.report import PlayQuestion, report
from service.engine.rules.house_rules import PRESETS
from tests.bench.load import settle_requests, verdict
from tests.bench.speed import Stopwatch
from tests.support.hosted_play import random_move
from tests.support.release import release_2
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


def bytes_of_an_evening(server, seed, encoding):
    """The bytes of the answers, and of all that travels, when four people play 15 deals."""
    rng = Random(seed)
    kari, *players = ({"name": name, "chips": 500} for name in ("Kari", "Anna", "Bo", "Cy"))
    record = {"banker": kari, "players": players, "rules": {"max_stake": 10}}
    unpack = {None: bytes, "gzip": gzip.decompress, "br": brotli.decompress}
    answers = travelled = since = deals = 0
    while deals < 15:
        cards = {} if "pack" in record or "seed" in record else {"seed": str(rng.random())}
        sent = json.dumps(record | cards | {"host": True, "since": since}).encode()
        response = server.ask("/play", sent, {"Accept-Encoding": encoding})
        answers += len(response.body)
        travelled += len(sent) + len(str(response.headers)) + len(response.body)
        answer = json.loads(unpack[response.headers["Content-Encoding"]](response.body))
        host = answer["host"]
        if host["next"]:
            record, since, deals = host["next"], 0, deals + 1
            continue
        you = next(each["view"]["you"] for each in host["views"] if each["view"]["you"]["legal"])
        move = random_move(rng, you)
        if move["action"] == "split":
            del move["amount"]  # which 2.0.0 does not take
        record, since = host["record"], answer["event_count"]
        record["moves"].append(move)
    return answers, travelled


def evening(server):
    """The same three evenings are played on this release and on 2.0.0."""

    def in_all(server, encoding):
        sizes = [bytes_of_an_evening(server, seed, encoding) for seed in range(3)]
        return [sum(column) for column in zip(*sizes, strict=True)]

    with release_2() as earlier:
        answers_before, travelled_before = in_all(earlier, "gzip")
    for encoding in ("gzip", "br"):
        answers, travelled = in_all(server, encoding)
        share = answers / answers_before
        whole = travelled / travelled_before
        what = f"answers in {encoding} ÷ 2.0.0 ({whole:.3f}× with requests and headers)"
        verdict(what, f"{share:.3f}×", "≤ 0.1×", share <= 0.1)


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
        evening(server)
    decisions()

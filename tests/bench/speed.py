"""`make bench`: speed and memory, as ratios within one run. Name sections to run only those."""

import copy
import http.client
import json
import sys
import time
import timeit
import tracemalloc
from functools import partial
from itertools import combinations_with_replacement, pairwise, product
from random import Random
from statistics import fmean, median

from service.engine.basics.cards import RANKS
from service.engine.deal.moves import Move
from service.engine.deal.record import replay
from service.engine.odds.best_play import solved
from service.engine.rules.house_rules import PRESETS, house_rules
from service.web.app import create_app
from tests.bench.load import (
    SOLVABLE,
    WORKERS,
    peer_requests,
    resident_megabytes,
    settle_requests,
    seven_player_deals,
    verdict,
    wrk,
)
from tests.support.contract import EXAMPLE_BODIES, places
from tests.support.servers import referee, running
from tests.support.tables import cards, one_against_the_bank, random_settings, rules_of

ROUNDS, SECONDS = 11, 2
LARGEST_GAME = {
    "packs": 8,
    "max_buys": 3,
    "buy_limit": "twice_staked",
    "buy_after_twist": True,
    "ace_ten_is_pontoon": False,
    "pontoon_grades": "king_queen_over_jack_ten",
    "burn": "hard_14",
}

UNSOLVED = {"best_play": False}  # for /odds against the simple banker alone


def peer_server(*worker):
    options = ["-b", "127.0.0.1:0", "-w", str(WORKERS), *worker, "--no-control-socket"]
    return running(sys.executable, "-m", "gunicorn", *options, "tests.bench.peer:app")


def interleaved(loads):
    """Each load's runs, taken in turns so that a noisy moment falls on all of them."""
    for load in loads:
        wrk(*load[:2], 1, *load[2:])
    rounds = [[wrk(*load[:2], SECONDS, *load[2:]) for load in loads] for _ in range(ROUNDS)]
    assert not any(run.failed for runs in rounds for run in runs)
    return list(zip(*rounds, strict=True))


def ratio(runs, others):
    return median(run.rate / other.rate for run, other in zip(runs, others, strict=True))


def throughput():
    """Against the peer on each of gunicorn's two workers that keep connections open."""
    bodies = peer_requests()
    evenings = [{"deals": seven_player_deals(200)[start : start + 100]} for start in (0, 100)]
    with (
        referee(workers=WORKERS) as service,
        peer_server("-k", "gevent") as on_gevent,
        peer_server("-k", "gthread", "--threads", "4") as on_threads,
    ):
        loads = [(f"{server.url}/settle", bodies) for server in (service, on_gevent, on_threads)]
        settles, *peers, ledgers = interleaved([*loads, (f"{service.url}/ledger", evenings, 8)])
    print(f"/settle: {median(run.rate for run in settles):.0f} requests a second")
    for worker, runs in zip(("gevent", "gthread"), peers, strict=True):
        share = ratio(settles, runs)
        verdict(f"/settle ÷ the peer on {worker}", f"{share:.2f}×", "≥ 1.15×", share >= 1.15)
    tails = sorted(run.p99 / run.median for run in settles)
    label = f"/settle p99 ÷ median, worst run (usually {median(tails):.1f}×)"
    verdict(label, f"{tails[-1]:.1f}×", "≤ 4×", tails[-1] <= 4)
    deals = 100 * ratio(ledgers, settles)
    print(f"deals a second, /ledger ÷ /settle: {deals:.1f}×")


class Stopwatch:
    """Times whole requests on one connection."""

    def __init__(self, server):
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)

    def __call__(self, path, body):
        data = json.dumps(body).encode()
        began = time.perf_counter()
        self._connection.request("POST", path, data)
        response = self._connection.getresponse()
        answer = response.read()
        assert response.status == 200, answer
        return time.perf_counter() - began


def ledger():
    small, large = ({"deals": seven_player_deals(count)} for count in (100, 1000))
    with referee() as server:
        timed = Stopwatch(server)
        growth = median(timed("/ledger", large) / timed("/ledger", small) for _ in range(15))
    verdict("/ledger time, 1,000 deals ÷ 100", f"{growth:.1f}×", "≤ 12×", growth <= 12)

    def peak(body):
        client, data = create_app().test_client(), json.dumps(body).encode()
        client.post("/ledger", data=data)
        tracemalloc.start()
        assert client.post("/ledger", data=data).status_code == 200
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    growth = peak(large) / peak(small)
    verdict("/ledger peak memory, 1,000 deals ÷ 100", f"{growth:.1f}×", "≤ 12×", growth <= 12)


def steepest(client, path, bodies):
    """The largest step in time from one body to the next. They are timed in turns."""
    asks = [partial(client.post, path, data=body) for body in bodies]
    rounds = [[timeit.timeit(ask, number=1) for ask in asks] for _ in range(7)]
    return max(b / a for a, b in pairwise(map(min, zip(*rounds, strict=True))))


def fields():
    """Each text and list in the spec's examples, grown tenfold again and again up to the limits."""
    client, ratios = create_app().test_client(), {}
    series = [(3, 30, 300, 3000), (20, 200, 2000, 20_000), (100, 1000)]

    for path, example in [*EXAMPLE_BODIES, ("/advise", {"cards": ["K", "6"], "seen": ["2"]})]:
        body = copy.deepcopy(example)
        for node, key in list(places(body)):
            given = node[key]
            if not given or not isinstance(given, str | list):
                continue
            units = [given] if isinstance(given, list) else [given + " "]
            units += ["A ", "a 9,", "1", "ø"] if isinstance(key, str) else []
            for unit, sizes in product(units, series):
                bodies = []
                for size in sizes:
                    node[key] = (unit * size)[:size]
                    bodies.append(json.dumps(body, separators=(",", ":")))
                ratios[path, key, str(unit)[:9], sizes] = steepest(client, path, bodies)
            node[key] = given
    where, worst = max(ratios.items(), key=lambda each: each[1])
    print(f"{len(ratios)} series; the worst is {where}")
    verdict("a field's cost at ten times its size", f"{worst:.1f}×", "≤ 12×", worst <= 12)


JOTTED_DEAL = "Bank Kari: 10 8\nAnna: 4 K 6, stake 10\nBo: 9 K, stake 10\nCy: 19, stake 5\n\n"
SHEETS_AND_EVENINGS = {
    "deals": lambda size: JOTTED_DEAL * size,
    "a tally with totals": lambda size: "Round 1\nAnna +1\nBo -1\n" * size + f"Total\nAnna +{size}",
    "rows": lambda size: "Date,Anna,Bo\n" + "2026-03-06,£1.50,-£1.50\n" * size,
    "subtotals": lambda size: "Deal,Anna,Bo\n" + "1,1,-1\nSubtotal,1,-1\n" * size,
    "columns": lambda size: f"Name{',R1' * size}\nAnna{',5' * size}\nBo{',-5' * size}",
    "totals across": lambda size: f"Anna,Bo{',Total' * size}\n5,-5{',0' * size}",
    "sittings": lambda size: "Name,In,Out\n" + "Anna,5,6\nBo,5,4\n" * size,
    "bankers": lambda size: "Banker,Anna,Bo,Notes\n" + 'Bo,5,,lucky\nAnna,,2,"\n' * size,
    "open quotes": lambda size: "Anna,Bo,Notes\n" + '5,-5,"lucky\n' * size,
    "unclear": lambda size: "Stilling,Anna,Bo\n" + "Fri,5,-5\n" * size + "Average,5,-5",
    "people": lambda size: "".join(f"P{number}\t0\n" for number in range(size)),
}


def table_text():
    """Texts that are hard on a parser, at ten times their size, in one line and in many."""
    client, ratios = create_app().test_client(), {}
    units = [
        "Anna: K 9, stake 5",
        "a",
        "1",
        "1,",
        " ",
        ":",
        "/",
        "(",
        "+1 ",
        "kr 1 ",
        "stake ",
        "buy 1 ",
        "a owes ",
        "1. ",
    ]

    for opening, unit in product(["", "Bo: ", "Bo ", "stake ", "rules: "], units):
        line = opening + (unit * 590)[:590]
        for shape, texts in {
            "one line": [
                opening + (unit * size)[:size] for size in (50, 500, 5000, 50_000, 500_000)
            ],
            "many lines": [f"{line}\n\n" * count for count in (2, 20, 200)],
        }.items():
            bodies = ["Anna 0\n\n" + text for text in texts]
            ratios[opening, unit, shape] = steepest(client, "/ledger", bodies)
    for shape, grown in SHEETS_AND_EVENINGS.items():
        ratios[shape] = steepest(client, "/ledger", [*map(grown, (10, 100, 1000, 10_000))])
    where, worst = max(ratios.items(), key=lambda each: each[1])
    print(f"{len(ratios)} series; the worst is {where}")
    verdict(
        "a text's or a sheet's cost at ten times its size", f"{worst:.1f}×", "≤ 12×", worst <= 12
    )
    too_many = [
        JOTTED_DEAL * 8000,
        json.dumps({"deals": [{"banker": 18, "players": [{"total": 19, "stake": 5}] * 3}] * 8000}),
        JOTTED_DEAL * 1000,
    ]
    text, as_json, sound = (
        min(timeit.repeat(partial(client.post, "/ledger", data=body), number=1, repeat=5))
        for body in too_many
    )
    print(f"refusing 8,000 deals as text ÷ as JSON: {text / as_json:.1f}×")
    print(f"the same ÷ squaring up 1,000 as text: {text / sound:.2f}×")


def clearing():
    """No two nets are opposite, so all fourteen are searched."""
    rng, deals = Random(14), settle_requests(7)
    with referee() as server:
        timed = Stopwatch(server)
        costs = []
        for _ in range(21):
            nets = [rng.randrange(1, 10_000, 2) * (-1) ** seat + seat % 2 for seat in range(13)]
            tally = [
                {"name": f"P{seat}", "net": net} for seat, net in enumerate([*nets, -sum(nets)])
            ]
            spent = timed("/ledger", {"balances": tally})
            costs.append(spent / median(timed("/settle", deal) for deal in deals))
    cost = median(costs)
    verdict("the fewest payments for 14 ÷ /settle", f"{cost:.0f}×", "≤ 200×", cost <= 200)


def play():
    """One hand burns again and again, which is the longest that a record can grow."""
    pack = cards("6 K 7 K " + "5 8 4 9 3 10 " * 32 + "6 7 " * 31)
    rules = house_rules(packs=8, burn="hard_13")

    def seconds(burns):
        record = one_against_the_bank(pack, [Move("bet", 100), *[Move("burn")] * burns])
        assert replay(record, rules).foul is None
        return timeit.timeit(lambda: replay(record, rules), number=5)

    # In turns, as a difference between timings taken apart is mostly the host's noise.
    rounds = [[seconds(burns) for burns in (0, 60, 120)] for _ in range(101)]
    growth = median((long - short) / (short - none) for none, short, long in rounds)
    verdict("/play time, 60 later moves ÷ the first 60", f"{growth:.1f}×", "≤ 1.3×", growth <= 1.3)


def odds():
    """The service keeps none of these answers."""
    deals = settle_requests(20)
    hands = list(combinations_with_replacement(RANKS, 2))
    tables = {
        "presets": [{"preset": preset} for preset in PRESETS if not PRESETS[preset].face_up],
        "burning": [
            {"burn": burn, "split": "same_points", "packs": 2} for burn in ("hard_13", "hard_14")
        ],
    }
    with referee() as server:
        timed = Stopwatch(server)

        def cost(path, body):
            return median(
                timed(path, body) / median(timed("/settle", deal) for deal in deals[:7])
                for _ in range(5)
            )

        for name, rules in tables.items():
            costs = {True: [], False: []}
            for each in rules:
                for hand in hands:
                    costs[hand[0] == hand[1]].append(
                        cost("/advise", {"cards": hand, "rules": each})
                    )
            for label, worst, most in (
                ("/advise, worst two cards", max(costs[False]), 25),
                ("/advise, worst pair", max(costs[True]), 100),
                (
                    "/odds, worst",
                    max(cost("/odds", {"rules": each} | UNSOLVED) for each in rules),
                    400,
                ),
            ):
                verdict(f"{label} ÷ /settle, {name}", f"{worst:.0f}×", f"≤ {most}×", worst <= most)


def blackjack():
    """Each hand of two cards meets each open card, and the same hand is asked under vingt_un."""
    hands = list(combinations_with_replacement(RANKS[:10], 2))
    with referee() as server:
        timed = Stopwatch(server)

        def cost(path, preset, **body):
            return median(timed(path, body | {"rules": preset}) for _ in range(3))

        edge = median(
            cost("/odds", "blackjack") / cost("/odds", "home", **UNSOLVED) for _ in range(5)
        )
        old, new = [], []
        for hand in hands:
            old.append(cost("/advise", "vingt_un", cards=hand))
            new += [cost("/advise", "blackjack", cards=hand, banker_shows=it) for it in RANKS]
    verdict("/odds under blackjack ÷ home", f"{edge:.1f}×", "≤ 10×", edge <= 10)
    for label, ratio in (("mean", fmean(new) / fmean(old)), ("worst", max(new) / max(old))):
        verdict(f"/advise under blackjack ÷ vingt_un, {label}", f"{ratio:.2f}×", "≤ 1×", ratio <= 1)


def best_play():
    """Every solve is cold, as no two have the same rules. The hardest settings come often."""
    rng = Random(25)
    hardest = [
        random_settings(rng, **SOLVABLE, stick_minimum=rng.choice((0, 12))) for _ in range(40)
    ]
    hardest[::2] = [each | LARGEST_GAME for each in hardest[::2]]
    with referee() as server:
        (worker,) = server.workers()
        timed, unique = Stopwatch(server), iter(range(100, 1000))

        def cost(rules):
            solve = timed(
                "/odds", {"rules": rules | {"max_stake": next(unique)}, "best_play": True}
            )
            return solve / median(timed("/odds", UNSOLVED) for _ in range(3))

        home, worst = median(cost({}) for _ in range(7)), max(map(cost, hardest))
        peak = resident_megabytes(worker, "VmHWM")
    widest = 100 * max(high - low for low, high in (solved(rules_of(it)) for it in hardest))
    verdict("the widest gap between low and high", f"{widest:.3f}", "≤ 0.1", widest <= 0.1)
    verdict("a cold solve under home ÷ /odds", f"{home:.1f}×", "≤ 20×", home <= 20)
    hard = worst / home
    verdict("the slowest of 40 hard ones ÷ a solve under home", f"{hard:.0f}×", "≤ 10×", hard <= 10)
    verdict("the worker's peak memory", f"{peak:.0f} MB", "< 150 MB", peak < 150)


def memory():
    rng = Random(21)
    bodies = [
        deal | {"rules": {"max_stake": 100 + index, "pontoon_pays": rng.randint(1, 10)}}
        for index, deal in enumerate(seven_player_deals(500) * 220)
    ]
    with referee() as server:
        (worker,) = server.workers()
        timed = Stopwatch(server)
        timed("/odds", {"rules": {"burn": "hard_14", "packs": 8, "five_card_trick": False}})
        timed("/ledger", {"deals": seven_player_deals(1000)})
        sizes = []
        for index, body in enumerate(bodies):
            timed("/settle", body)
            if index % 200 == 0:
                rules = body["rules"] | {
                    "packs": rng.randint(1, 8),
                    "five_card_trick": rng.random() < 0.5,
                }
                timed(
                    "/odds" if index % 1000 == 0 else "/advise",
                    {"rules": rules} | (UNSOLVED if index % 1000 == 0 else {"cards": "2 3"}),
                )
            if index in (10_000, len(bodies) - 1):
                sizes.append(resident_megabytes(worker))
        peak = resident_megabytes(worker, "VmHWM")
    verdict("a worker's peak memory", f"{peak:.0f} MB", "< 120 MB", peak < 120)
    growth = sizes[1] / sizes[0]
    verdict(
        "its memory after ÷ before 100,000 requests", f"{growth:.3f}×", "≤ 1.02×", growth <= 1.02
    )


SECTIONS = {
    section.__name__: section
    for section in (
        throughput,
        ledger,
        fields,
        table_text,
        clearing,
        play,
        odds,
        blackjack,
        best_play,
        memory,
    )
}

if __name__ == "__main__":
    for name in sys.argv[1:] or SECTIONS:
        SECTIONS[name]()

"""Faults against real gunicorn under load: `python -m tests.bench.faults [SECTION...]`."""

import json
import os
import re
import resource
import selectors
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from random import Random
from statistics import median

from tests.bench.load import (
    WORKERS,
    odds_requests,
    resident_megabytes,
    settle_requests,
    seven_player_deals,
    solve_requests,
    verdict,
    wrk,
)
from tests.bench.nginx import behind_nginx
from tests.support.servers import PONTOON, STALLS, referee, running
from tests.support.tables import ledger_with_a_long_answer


def during(load, event, at_seconds):
    """Run wrk, and make the event happen at those times while it does."""
    with ThreadPoolExecutor() as pool:
        run = pool.submit(wrk, *load)
        for earlier, later in pairwise((0, *at_seconds)):
            time.sleep(later - earlier)
            event()
        return run.result()


def expect_none(label, count):
    verdict(label, str(count), "0", count == 0)


def stalls():
    bodies = settle_requests()
    with referee(workers=WORKERS) as server, ExitStack() as stack:
        url = f"{server.url}/settle"
        alone = wrk(url, bodies, 3)
        waiting, began = selectors.DefaultSelector(), time.monotonic()
        for sent in STALLS * 50:
            connection = stack.enter_context(server.connect())
            connection.sendall(sent)
            waiting.register(connection, selectors.EVENT_READ)
        beside = wrk(url, bodies, 3)
        while waiting.get_map() and time.monotonic() - began < 40:
            for key, _ in waiting.select(1):
                if not key.fileobj.recv(4096):
                    waiting.unregister(key.fileobj)
        closed = time.monotonic() - began
    slower = beside.p99 / alone.p99
    verdict(
        "/settle p99, beside 150 stalls ÷ alone",
        f"{slower:.1f}×",
        "≤ 2×",
        slower <= 2 and not beside.lost,
    )
    verdict("all 150 closed after", f"{closed:.1f} s", "≤ 17 s", closed <= 17)


def reloads():
    with referee(workers=WORKERS) as server:
        first = server.workers()
        reload = lambda: server.process.send_signal(signal.SIGHUP)  # noqa: E731
        run = during((f"{server.url}/settle", settle_requests(), 10), reload, at_seconds=(1, 5))
        assert not set(first) & set(server.workers())
    expect_none(f"two reloads, failed of {run.requests} requests", run.failed)


def starvation():
    bodies = settle_requests()
    with referee(workers=WORKERS) as server, ThreadPoolExecutor() as pool:
        for connections in (32, 1):
            ratios = []
            for _ in range(3):
                alone = wrk(f"{server.url}/settle", bodies, 3, connections)
                heavy = pool.submit(wrk, f"{server.url}/odds", odds_requests(), 4, 8)
                time.sleep(0.5)
                beside = wrk(f"{server.url}/settle", bodies, 3, connections)
                assert heavy.result().requests > heavy.result().refused
                assert beside.failed == 0
                ratios.append(beside.p99 / alone.p99)
                time.sleep(1)
            label = f"/settle p99, {connections} connection(s), beside /odds ÷ alone"
            verdict(label, f"{median(ratios):.1f}×", "≤ 10×", median(ratios) <= 10)


def _beside(name, other_path, other_requests):
    """One worker, so that the other work and the rest are sure to share it."""
    hint = {"players": ["Anna"], "seed": "abc", "moves": [{"action": "bet", "amount": 1}]}
    hints = [hint | {"view": "Anna", "hint": True}]
    with referee() as server, ThreadPoolExecutor() as pool:
        for path, asked in (("/settle", settle_requests()), ("/play", hints)):
            ratios = []
            for _ in range(3):
                alone = wrk(server.url + path, asked, 3, 1)
                other = pool.submit(wrk, server.url + other_path, other_requests(), 4, 1)
                time.sleep(0.5)
                beside = wrk(server.url + path, asked, 3, 1)
                assert other.result().requests
                assert beside.failed == other.result().failed == 0
                ratios.append(beside.p99 / alone.p99)
                time.sleep(1)
            label = f"{path} p99, beside {name} ÷ alone"
            verdict(label, f"{median(ratios):.1f}×", "≤ 10×", median(ratios) <= 10)


def solving():
    rng = Random(25)
    _beside("solves", "/odds", lambda: solve_requests(rng))


def ledgers():
    _beside("large ledgers", "/ledger", lambda: [{"deals": seven_player_deals(1000)}])
    deal = {"banker": 18, "players": [{"total": 19, "stake": 1}] * 30}
    _beside(
        "ledgers just under 64 KiB", "/ledger", lambda: [{"deals": [deal] * 75, "rules": "casino"}]
    )


def largest_ledgers():
    """Several in a row, each with 1,000 deals in which 30 players all split to four hands."""
    rng = Random(21)

    def hand():
        return " ".join(rng.choice(ranks) + rng.choice("SHDC") for ranks in ("KQJ", "6789"))

    def as_json():
        def seat():
            return {"stake": 1, "hands": [hand() for _ in range(4)]}

        deals = [{"banker": "K 8", "players": [seat() for _ in range(30)]} for _ in range(1000)]
        return json.dumps({"deals": deals, "strict": False}, separators=(",", ":")).encode()

    def as_text(typed_hand):
        def deal():
            seats = [f"P{n}: {'/'.join(typed_hand() for _ in range(4))}" for n in range(30)]
            return "\n".join(["Bank Kari: K 8", *seats])

        return "\n\n".join(["stake 1", *[deal() for _ in range(1000)]]).encode()

    with referee() as server:
        (worker,) = server.workers()
        assert server.ask("/odds").status == 200

        def peak_after(*requests):
            for query, body in requests:
                assert server.ask(f"/ledger?{query}", body).status == 200
            return resident_megabytes(worker, "VmHWM")

        text = "strict=false", as_text(hand)
        peak = peak_after(("", as_json()), ("format=text", as_json()), text, text)
        verdict("a worker's peak memory", f"{peak:.0f} MB", "< 160 MB", peak < 160)
        peak = peak_after(("strict=false", as_text(lambda: f"{hand()} 2 buy 1")), text)
        verdict(
            "and where the text has a buy on every hand", f"{peak:.0f} MB", "< 200 MB", peak < 200
        )


def replicas():
    for fate, stop in (("killed", signal.SIGKILL), ("stopped", signal.SIGTERM)):
        with behind_nginx() as (url, one, other, _):
            event = partial(os.killpg, one.process.pid, stop)
            run = during((f"{url}/settle", settle_requests(), 6), event, at_seconds=(2,))
            assert min(len(one.log()), len(other.log())) > 100
        expect_none(f"one of two replicas {fate}, failed of {run.requests}", run.failed)


def curl(url, *options):
    """The status, the bytes that were sent, and the text."""
    command = [
        "curl",
        "-sk",
        "--path-as-is",
        "-w",
        "\n%{http_code} %{size_download}",
        *options,
        url,
    ]
    text, _, figures = subprocess.check_output(command, text=True).rpartition("\n")
    return *map(int, figures.split()), text


def proxy():
    with behind_nginx() as (url, one, _, folder):
        paths = ("/metrics", "/metrics/", "//metrics", "/%6detrics")
        served = sum(curl(url + path)[0] != 404 for path in paths)
        expect_none("ways to reach the metrics through nginx", served)
        _, sent, text = curl(f"{url}/docs/swagger-ui-bundle.js", "--compressed")
        verdict(
            "the bundle of /docs, sent ÷ whole",
            f"{sent / len(text):.2f}×",
            "≤ 0.4×",
            sent <= 0.4 * len(text),
        )
        os.killpg(one.process.pid, signal.SIGSTOP)
        failed = sum(
            curl(f"{url}/value?cards=A&lang=Secret", "-m", "12")[0] != 200 for _ in range(4)
        )
        expect_none("a replica frozen, failed of 4 within 12 s each", failed)
        logs = "".join(path.read_text() for path in (folder / "errors", *folder.glob("*.log")))
        assert " 504, 200" in logs
        expect_none("query strings in nginx's logs", logs.count("Secret"))
    with behind_nginx("/cards") as (url, *_):
        lines = re.findall(r"curl '([^']+)'\n", curl(f"{url}/")[2])
        assert lines
        assert curl(f"{url}/ledger", "-d", '{"deals": []}')[0] == 200
        failed = sum(curl(line)[0] != 200 for line in lines)
        expect_none("the welcome's lines that fail under a prefix", failed)


def slow_readers():
    """Forty with the longest answers, then hundreds whose ledgers are too small to be queued."""
    large, small = ledger_with_a_long_answer(1000), ledger_with_a_long_answer(55)
    with referee() as server, ExitStack() as stack:
        (worker,) = server.workers()
        for body in [large] * 40 + [small] * 900:
            stack.enter_context(server.slow_reader("/ledger", body))
        assert server.ask("/ledger", large).status == 200
        peak = resident_megabytes(worker, "VmHWM")
    verdict("a worker's peak memory, 940 slow readers", f"{peak:.0f} MB", "< 120 MB", peak < 120)


def full_disk():
    """The server's own temporary folder becomes a disk of 64 KiB, which no other process sees."""
    script = f'mount -t tmpfs -o size=64k none "$TMPDIR" && exec {PONTOON} serve'
    with running("unshare", "-rm", "sh", "-c", script, PORT="0", PONTOON_WORKERS="2") as server:
        run = wrk(f"{server.url}/settle", settle_requests(), 4)
        assert server.errors().count("without metrics") == 1
        assert server.errors().count("Booting") == 2
    expect_none(f"no room for the metrics, failed of {run.requests}", run.failed)


def ledger_of(deals, hands, **options):
    deal = {"banker": 18, "players": [{"stake": 1, "hands": hands}] * 30}
    return json.dumps({"deals": [deal] * deals} | options, separators=(",", ":")).encode()


def limits():
    """Each refusal, with the worker's address space capped, against the largest sound ledger."""
    room = 2 * 1024 * 1024 - 100
    deal = {"banker": 18, "players": [{"total": 19, "stake": 1}]}
    bodies = [
        ("/settle", b" " * 20_000_000),
        ("/settle", iter([b" " * 65_536] * 300)),
        ("/settle", b"[" * 60_000),
        ("/settle", {"banker": 18, "players": [{}] * 15_000}),
        ("/rank", {"hands": [19] * 15_000}),
        ("/play", {"players": [{}], "pack": ["A"] * 12_000}),
        ("/play", {"players": [{}], "pack": "", "moves": [{}] * 15_000}),
        ("/compare", b'{"stake": 1' + b"0" * 60_000 + b"}"),
        ("/compare", b'{"player": 1e300000, "banker": 1e-300000, "stake": 1e300000}'),
        ("/play", {"players": [{}], "pack": "A " * 9999}),
        ("/ledger", {"deals": [deal] * 20_000}),
        ("/ledger", ledger_of(400, ["a2"] * 30)),
        ("/ledger", ledger_of(1000, ["a2"] * 4)),
        ("/ledger", ledger_of(1000, ["a2345"] * 4)),
        (
            "/ledger",
            {"deals": []}
            | dict.fromkeys(map(str, range(20)))
            | {f"x{n}": 1 for n in range(140_000)},
        ),
        ("/ledger", {"deals": [{"players": [{}] * 30}] * 1000}),
        ("/ledger", b'{"deals": [' + b"[]," * (room // 3) + b"[]]}"),
        *[("/ledger", b'{"deals": [' + b"1.5," * 299_000 + b"1]}")] * 3,
        ("/ledger", b'{"deals": [' + b'{"":[]},' * 149_000 + b"1]}"),
        ("/ledger", {"deals": [deal | {"banker": "A " * (room // 2)}]}),
        (
            "/ledger",
            json.dumps(
                {"deals": [deal | {"banker": "ø" * (room // 2)}]}, ensure_ascii=False
            ).encode(),
        ),
        (
            "/ledger",
            {
                "deals": [
                    {
                        "banker": 18,
                        "players": [{"total": 19, "stake": 1, "buys": [1] * (room // 3 - 50)}],
                    }
                ]
            },
        ),
    ]
    with referee() as server:
        (worker,) = server.workers()

        def timed(path, body):
            body = json.dumps(body).encode() if isinstance(body, dict) else body
            began = time.perf_counter()
            return server.ask(path, body), time.perf_counter() - began

        def seconds_to_settle(ledger):
            response, seconds = timed("/ledger", ledger)
            assert response.status == 200
            return seconds

        usual = median(map(seconds_to_settle, [{"deals": seven_player_deals(1000)}] * 3))
        yardstick = seconds_to_settle(ledger_of(1000, [19] * 4, strict=False))
        cap = int((resident_megabytes(worker, "VmSize") + 128) * 2**20)
        resource.prlimit(worker, resource.RLIMIT_AS, (cap, cap))
        refusals = [timed(*each) for each in bodies]
        assert all(response.status in (400, 413, 422) for response, _ in refusals)
        peak = resident_megabytes(worker, "VmHWM")
    slowest = max(seconds for _, seconds in refusals) / yardstick
    largest = max(len(response.body) for response, _ in refusals)
    print(
        f"the largest sound ledger takes {yardstick / usual:.0f}× one of 1,000 seven-player deals"
    )
    print("each refusal ÷ the latter:", *(f"{seconds / usual:.2f}" for _, seconds in refusals))
    print(f"the slowest refusal takes {slowest:.1f}× as long as the largest sound ledger")
    verdict("largest refusal", f"{largest} B", "≤ 6000 B", largest <= 6000)
    verdict("the worker's peak memory", f"{peak:.0f} MB", "< 120 MB", peak < 120)


SECTIONS = {
    each.__name__: each
    for each in (
        stalls,
        reloads,
        starvation,
        solving,
        ledgers,
        largest_ledgers,
        replicas,
        proxy,
        slow_readers,
        full_disk,
        limits,
    )
}

if __name__ == "__main__":
    for name in sys.argv[1:] or SECTIONS:
        SECTIONS[name]()

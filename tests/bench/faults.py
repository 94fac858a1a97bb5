"""Faults against real gunicorn under load: `python -m tests.bench.faults [SECTION...]`."""

import json
import re
import resource
import selectors
import signal
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from statistics import median

from tests.bench.load import (
    WORKERS,
    odds_requests,
    resident_megabytes,
    settle_requests,
    seven_player_deals,
    verdict,
    wrk,
)
from tests.support import ROOT
from tests.support.servers import STALLS, eventually, referee


def during(load, event, at_seconds):
    """Run wrk, and make the event happen at those times while it does."""
    with ThreadPoolExecutor() as pool:
        run = pool.submit(wrk, *load)
        for earlier, later in pairwise((0, *at_seconds)):
            time.sleep(later - earlier)
            event()
        return run.result()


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
    failed = run.lost + run.refused
    verdict(f"two reloads, failed of {run.requests} requests", str(failed), "0", not failed)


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
                assert beside.lost + beside.refused == 0
                ratios.append(beside.p99 / alone.p99)
                time.sleep(1)
            label = f"/settle p99, {connections} connection(s), beside /odds ÷ alone"
            verdict(label, f"{median(ratios):.1f}×", "≤ 10×", median(ratios) <= 10)


def replicas():
    """The configuration of docs/running.md, with our own ports and files, and no rate limit."""
    documented = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/running.md").read_text(), re.S)[1]
    with referee() as one, referee() as other, tempfile.TemporaryDirectory() as folder:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        for old, new in {
            ":8001": f":{one.port}",
            ":8002": f":{other.port}",
            "443": f"127.0.0.1:{port}",
            "/etc/ssl/pontoon": folder,
            "/var/log/nginx": folder,
            "50r/s": "1000000r/s",
        }.items():
            documented = documented.replace(old, new)
        temporary = "".join(
            f"{each}_temp_path {each};"
            for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        Path(folder, "nginx.conf").write_text(
            f"daemon off; pid pid; events {{}} http {{ {temporary} {documented} }}"
        )
        certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
        certificate += " -keyout key.pem -out fullchain.pem"
        subprocess.run(
            ["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True
        )
        with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as nginx:
            try:
                eventually(Path(folder, "pid").exists)
                load = (f"https://127.0.0.1:{port}/settle", settle_requests(), 6)
                run = during(load, one.kill, at_seconds=(2,))
            finally:
                nginx.terminate()
        assert min(len(one.log()), len(other.log())) > 100
    failed = run.lost + run.refused
    verdict(f"one of two replicas killed, failed of {run.requests}", str(failed), "0", not failed)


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
        ("/ledger", {"deals": [deal] * 20_000}),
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

        yardstick = median(
            timed("/ledger", {"deals": seven_player_deals(1000)})[1] for _ in range(3)
        )
        cap = int((resident_megabytes(worker, "VmSize") + 128) * 2**20)
        resource.prlimit(worker, resource.RLIMIT_AS, (cap, cap))
        refusals = [timed(*each) for each in bodies]
        assert all(response.status in (400, 413, 422) for response, _ in refusals)
        peak = resident_megabytes(worker, "VmHWM")
    slowest = max(seconds for _, seconds in refusals) / yardstick
    largest = max(len(response.body) for response, _ in refusals)
    print(f"the slowest refusal takes {slowest:.1f}× as long as a sound ledger of 1,000 deals")
    verdict("largest refusal", f"{largest} B", "≤ 6000 B", largest <= 6000)
    verdict("the worker's peak memory", f"{peak:.0f} MB", "< 120 MB", peak < 120)


SECTIONS = {each.__name__: each for each in (stalls, reloads, starvation, replicas, limits)}

if __name__ == "__main__":
    for name in sys.argv[1:] or SECTIONS:
        SECTIONS[name]()

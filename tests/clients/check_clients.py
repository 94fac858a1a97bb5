"""Generated clients against the real server. `make clients` runs these; `make test` does not."""

import json
import threading
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.clients.build import BUILDERS, generate, run
from tests.support.servers import referee

# Each program settles the same five deals, and prints who pays whom, or why it was refused.
EXPECTED = [
    ["kari", "bo", Decimal(25)],  # by cards, with a buy
    ["bo", "kari", Decimal(10), "total_assumed_hard"],  # by totals
    ["kari", "bo", Decimal("12.50")],  # with a split
    ["kari", "bo", Decimal("131072.01")],
    [Decimal(422), "impossible_hand", "/players/0/cards", Decimal(40)],
]


@pytest.fixture(scope="module")
def server():
    with referee() as running:
        yield running


@pytest.fixture(scope="module")
def later_release(server):
    """The URL of a relay that adds a field to every object in an answer."""

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self):
            answer = server.ask(self.path, self.rfile.read(int(self.headers["Content-Length"])))
            grown = json.loads(answer.body, object_hook=lambda each: each | {"new": {"a": [1]}})
            body = json.dumps(grown).encode()
            self.send_response(answer.status)
            self.send_header("Content-Type", answer.headers["Content-Type"])
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever).start()
        yield f"http://127.0.0.1:{relay.server_port}"
        relay.shutdown()


@pytest.mark.parametrize("language", BUILDERS)
def test_a_generated_client_settles(server, later_release, tmp_path, language):
    generate(language, tmp_path)
    program = BUILDERS[language](tmp_path)
    for url in (server.url, later_release):
        assert words_in(run(*program, url, folder=tmp_path)) == EXPECTED


def test_go_sends_exact_amounts_without_its_settings(server, tmp_path):
    generate("go", tmp_path, with_settings=False)
    program = BUILDERS["go"](tmp_path)
    assert words_in(run(*program, server.url, folder=tmp_path)) == EXPECTED


def words_in(output):
    lines = [line.split() for line in output.splitlines()]
    return [[Decimal(word) if word[0].isdigit() else word for word in line] for line in lines]


def test_swift_is_generated_with_decimal_amounts_and_open_codes(tmp_path):
    generate("swift", tmp_path)
    (hand,) = tmp_path.glob("**/SettledHand.swift")
    assert "public var net: Decimal\n" in hand.read_text()
    assert "public var kind: String\n" in hand.read_text()

"""Against real gunicorn on loopback. tests/bench/faults.py repeats the faults under load."""

import http.client
import json
import os
import re
import select
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import pytest

from service.version import VERSION
from tests.support.servers import (
    STALLS,
    copy_of_the_source,
    eventually,
    referee,
    response_on,
    running,
)
from tests.support.tables import bet, ledger_with_a_long_answer

DEAL = {
    "banker": {"name": "Kari", "total": 18},
    "players": [{"name": "Secret", "total": 19, "stake": 10}],
}
BODY = json.dumps(DEAL).encode()
HEAD = b"POST /settle HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(BODY)
CHUNKED = b"POST /settle HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def server():
    with referee(workers=2) as server:
        yield server
        assert "Traceback" not in server.errors()


def raw(server, sent):
    with server.connect() as connection:
        connection.sendall(sent)
        connection.shutdown(socket.SHUT_WR)
        return response_on(connection)


def test_a_query_may_hold_suits_and_letters_as_curl_sends_them(server):
    response = raw(server, "GET /value?cards=K♠,kløver+åtte HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    assert json.loads(response.body)["cards"] == ["KS", "8C"]


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"GET /value?cards=A J HTTP/1.1\r\nHost: x\r\n\r\n", 400, "malformed_request"),
        (HEAD.replace(b"Length: ", b"Length: -"), 400, "malformed_request"),
        (b"GET /health HTTP/1.1\r\n\r\n", 400, "malformed_request"),
        (b"GET /" + b"x" * 90_000 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414, "too_large"),
        (b"GET / HTTP/1.1\r\nHost: x\r\n" + b"X: y\r\n" * 200 + b"\r\n", 431, "too_large"),
        (HEAD + BODY[:-5], 400, "malformed_json"),
        (CHUNKED + b"zz\r\n", 400, "malformed_json"),
        (CHUNKED + b"2\r\n{}\r\n0\r\nbad trailer\r\n\r\n", 400, "malformed_json"),
        (b"GET //value HTTP/1.1\r\nHost: x\r\n\r\n", 422, "missing_field"),
        (b"GET /%ff%00 HTTP/1.1\r\nHost: \xff..\r\n\r\n", 404, "not_found"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_broken_http_gets_a_problem_document_and_a_log_line(server, sent, status, code):
    response = raw(server, sent)
    assert response.getheader("Content-Type") == "application/problem+json"
    assert response.getheader("Access-Control-Allow-Origin") == "*"
    assert response.getheader("X-Content-Type-Options") == "nosniff"
    assert response.getheader("Date").endswith(" GMT")
    assert (response.status, json.loads(response.body)["errors"][0]["code"]) == (status, code)
    logged = response.getheader("X-Request-ID"), status
    eventually(lambda: logged in [(line["request_id"], line["status"]) for line in server.log()])
    assert "cards=" not in server.errors()


def test_http_1_0_needs_no_host(server):
    assert raw(server, b"GET /health HTTP/1.0\r\n\r\n").status == 200


def test_it_answers_under_a_script_name_and_without_it():
    with referee(SCRIPT_NAME="/cards/") as server:
        paths = "/cards/health", "/health", "/cards/value?cards=A", "/cardsharp"
        assert [server.ask(path).status for path in paths] == [200, 200, 200, 404]
        assert f"{server.url}/cards/odds" in server.ask("/cards/").body.decode()
        assert "Traceback" not in server.errors()


def test_chunked_bodies_are_read_and_limited(server):
    assert server.ask("/settle", iter([BODY[:9], BODY[9:]])).status == 200
    assert server.ask("/settle", iter([BODY, *[b" " * 10_000] * 100])).status == 413
    assert server.ask("/settle", b" " * 5_000_000).getheader("Connection") == "close"


def test_one_connection_serves_requests_in_turn_and_at_once(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    for method, path, body in [("POST", "/settle", [BODY]), ("HEAD", "/health", None)] * 2:
        connection.request(method, path, body)
        response = connection.getresponse()
        assert (response.status, bool(response.read()), response.will_close) == (
            200,
            bool(body),
            False,
        )
    connection.close()
    with server.connect() as pipelined:
        pipelined.sendall((HEAD + BODY) * 3)
        pipelined.shutdown(socket.SHUT_WR)
        assert b"".join(iter(lambda: pipelined.recv(65536), b"")).count(b"HTTP/1.1 200") == 3


def test_a_large_file_arrives_whole(server):
    response = server.ask("/docs/swagger-ui-bundle.js")
    assert len(response.body) == int(response.getheader("Content-Length")) > 1_000_000


def test_a_client_that_asks_leave_to_send_gets_it(server):
    with server.connect() as connection:
        connection.sendall(HEAD.replace(b"Host", b"Expect: 100-continue\r\nHost"))
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        connection.sendall(BODY)
        assert response_on(connection).status == 200


def test_a_log_line_has_the_id_and_nothing_that_was_asked(server):
    given = server.ask("/settle?lang=nb", DEAL, {"X-Request-ID": "mine-1"}).getheader(
        "X-Request-ID"
    )
    made = server.ask("/%1b%9b?Secret", None, {"X-Request-ID": '"Secret" x'}).getheader(
        "X-Request-ID"
    )
    assert given == "mine-1"
    eventually(lambda: {given, made} <= {line["request_id"] for line in server.log()})
    lines = [line for line in server.log() if line["request_id"] in (given, made)]
    assert sorted((line["method"], line["path"], line["status"]) for line in lines) == [
        ("GET", "/%1B%9B", 404),
        ("POST", "/settle", 200),
    ]
    assert "Secret" not in json.dumps(server.log()) + server.errors()


def test_work_past_its_queue_is_told_to_retry_and_the_other_queues_go_on():
    """The work cannot end until the test lets it, so it is certain who finds the queue full."""
    gated = (
        "import os; from service.server import command; from service.engine.money import ledger;"
        "square_up, gate = ledger.square_up, os.environ['TMPDIR'] + '/gate'; os.mkfifo(gate);"
        "ledger.square_up = lambda evening, rules: ("
        "  len(evening.deals) == 1 or os.read(os.open(gate, os.O_RDWR), 1)"
        ") and square_up(evening, rules);"
        "from service.web import work; work.to_square_up = lambda it: 500 * (len(it.deals) - 1);"
        "command.main(['serve', '--port', '0', '--workers', '1'])"
    )
    hint = {
        "players": ["Anna"],
        "pack": "10 9 6 8",
        "moves": [bet(1)],
        "view": "Anna",
        "hint": True,
    }
    with running(sys.executable, "-c", gated) as server, ThreadPoolExecutor(10) as pool:
        held = {"deals": [DEAL, DEAL]}
        answers = as_completed([pool.submit(server.ask, "/ledger", held) for _ in range(10)])
        busy = [next(answers).result() for _ in range(2)]
        assert json.loads(server.ask("/play", hint).body)["you"]["advice"]
        assert server.ask("/advise?cards=10,6").status == 200
        assert server.ask("/settle", DEAL).status == 200
        assert server.ask("/ledger", {"deals": [DEAL]}).status == 200
        (server.folder / "gate").write_bytes(bytes(8))
        assert [answer.result().status for answer in answers] == [200] * 8
        assert server.ask("/advise?cards=AS,AS").status == 422  # a refusal from a queue's thread
        assert "Traceback" not in server.errors()
    for response in busy:
        assert (response.status, response.getheader("Retry-After")) == (503, "1")
        assert json.loads(response.body)["errors"][0]["code"] == "busy"


def test_large_uploads_cannot_pile_up():
    head = b"POST /ledger HTTP/1.1\r\nHost: x\r\nContent-Length: 2000000\r\n\r\n"
    with referee() as server, ExitStack() as stack:
        uploads = [stack.enter_context(server.connect()) for _ in range(9)]
        for upload in uploads:
            upload.sendall(head)
        (ninth,), _, _ = select.select(uploads, [], [], 60)
        assert response_on(ninth).status == 503
        assert server.ask("/ledger", {"deals": [DEAL]}).status == 200
        assert server.ask("/ledger", {"deals": [DEAL] * 200}).status == 200
        assert server.ask("/advise?cards=K,6").status == 200


def test_slow_readers_give_way():
    body = ledger_with_a_long_answer(1000)
    with referee() as server, ExitStack() as stack:
        readers = [stack.enter_context(server.slow_reader("/ledger", body)) for _ in range(4)]
        assert len(json.loads(response_on(readers[-1]).body)["deals"]) == 1000
        with pytest.raises((http.client.IncompleteRead, ConnectionError)):
            response_on(readers[0])
        assert "Traceback" not in server.errors()


def test_a_quick_client_takes_turns():
    with referee() as server, server.connect() as quick, server.connect() as other:
        for connection in (quick, other):
            connection.sendall(HEAD + BODY)
            assert response_on(connection).status == 200
        worker = server.freeze_worker()  # so that it finds both waiting
        other.sendall(b"GET /value?cards=A HTTP/1.1\r\nHost: x\r\n\r\n")
        quick.sendall((HEAD + BODY) * 20 + b"GET /rank HTTP/1.1\r\nHost: x\r\n\r\n")
        other.sendall(b"GET /odd HTTP/1.1\r\nHost: x\r\n\r\n")
        os.kill(worker, signal.SIGCONT)
        eventually(lambda: len(server.log()) == 26)
        paths = [line["path"] for line in server.log()[3:]]
    assert {"/value", "/odd"} <= set(paths[:6])


def test_new_connections_need_not_wait_for_a_round_of_requests_each():
    with referee(workers=2) as server, ExitStack() as stack:
        eventually(lambda: len(server.workers()) == 2)
        server.freeze_worker(1)  # with two, gunicorn accepts one at a time
        busy = [stack.enter_context(server.connect()) for _ in range(10)]
        for connection in busy:
            connection.sendall(HEAD + BODY)
            assert response_on(connection).status == 200
        worker = server.freeze_worker()
        for connection in busy:
            connection.sendall((HEAD + BODY) * 10)
        for _ in range(10):
            stack.enter_context(server.connect()).sendall(b"GET /new HTTP/1.1\r\nHost: x\r\n\r\n")
        os.kill(worker, signal.SIGCONT)

        def paths():
            return [line["path"] for line in server.log() if line["path"] != "/health"][10:]

        eventually(lambda: len(paths()) == 110)
        assert paths()[:50].count("/new") == 10


def test_broken_http_lets_in_no_origin_that_is_not_listed():
    with referee(PONTOON_CORS_ORIGINS="https://app.example") as server:
        response = raw(server, b"GET /a b HTTP/1.1\r\nOrigin: https://other.example\r\n\r\n")
    assert (response.status, response.getheader("Access-Control-Allow-Origin")) == (400, None)


@pytest.mark.parametrize(
    ("headers", "url"),
    [
        ({"X-Forwarded-Proto": "https", "X-Forwarded-Protocol": "https"}, "https://x"),
        ({"X-Forwarded-Proto": "https, http", "X-Forwarded-Prefix": "/cards/"}, "https://x/cards"),
        ({"X-Forwarded-Proto": "http", "X-Forwarded-Ssl": "off"}, "http://x"),
        ({"X-Forwarded-Protocol": "ssl"}, "https://x"),
        ({"X-Forwarded-Ssl": "on"}, "https://x"),
        ({"X-Forwarded-Prefix": "/';evil;'"}, "http://localhost:8000"),
        ({"X-Forwarded-Prefix": ".evil.example"}, "http://localhost:8000"),
    ],
)
def test_the_welcome_has_the_address_that_a_proxy_gives(server, headers, url):
    welcome = server.ask("/", None, {"Host": "x"} | headers).body.decode()
    assert f"  curl '{url}/odds?format=text'\n" in welcome


def test_ctrl_c_stops_it_quietly():
    with referee(workers=2) as server, server.connect() as under_way:
        under_way.sendall(HEAD)
        assert server.ask("/health").status == 200
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
        assert re.findall(r"Traceback|ERROR|WARNING|Exception", server.errors()) == []


def test_stalled_connections_block_nobody():
    with referee() as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(150)]
        for connection, sent in zip(stalled, STALLS * 50, strict=True):
            connection.sendall(sent)
        assert server.ask("/settle", DEAL).status == 200
        assert select.select(stalled, [], [], 0)[0] == [], "none of them has been given up"


def test_stalled_connections_are_closed():
    shortened = (
        "from service.server import command, launch, worker;"
        "launch.HEADER_DEADLINE_SECONDS = worker.BODY_DEADLINE_SECONDS = 2;"
        "command.main(['serve', '--port', '0', '--workers', '1'])"
    )
    with running(sys.executable, "-c", shortened) as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in STALLS]
        for connection, sent in zip(stalled, STALLS, strict=True):
            connection.sendall(sent)
        endings = [b"".join(iter(lambda: each.recv(4096), b""))[:12] for each in stalled]  # noqa: B023
    assert endings == [b"", b"", b"HTTP/1.1 408"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_request_under_way_is_finished(stop):
    with referee() as server, server.connect() as connection, server.connect() as idle:
        (worker,) = server.workers()
        connection.sendall(HEAD + BODY[:9])
        assert server.ask("/health").status == 200  # by now both have been accepted
        server.process.send_signal(stop)
        assert idle.recv(1) == b""
        connection.sendall(BODY[9:])
        assert json.loads(response_on(connection).body)["banker"]["net"] == -10
        connection.close()
        if stop == signal.SIGTERM:
            assert server.process.wait(60) == 0
            assert not list(server.folder.glob("pontoon-metrics-*"))
        else:
            eventually(lambda: worker not in server.workers())
            assert server.ask("/health").status == 200
        assert "Traceback" not in server.errors()


def test_after_an_upgrade_and_a_reload_the_version_is_the_one_that_answers(tmp_path):
    copy_of_the_source(tmp_path)
    with referee(PYTHONPATH=str(tmp_path)) as server:
        (worker,) = server.workers()
        version = tmp_path / "service/version.py"
        version.write_text(version.read_text().replace(VERSION, "99.0.0"))
        server.process.send_signal(signal.SIGHUP)
        eventually(lambda: worker not in server.workers())
        health = server.ask("/health")
        assert json.loads(health.body)["version"] == "99.0.0"
        assert health.getheader("X-Pontoon-Version") == "99.0.0"
        assert b'"version": "99.0.0"' in server.ask("/page/worker.js").body


def test_the_wsgi_app_runs_under_another_server():
    command = "-m gunicorn -b 127.0.0.1:0 --no-control-socket service.wsgi:app".split()  # noqa: SIM905
    with running(sys.executable, *command, PONTOON_CORS_ORIGINS="https://app.example") as server:
        response = server.ask("/advise?cards=K,6", None, {"Origin": "https://app.example"})
        assert response.getheader("Access-Control-Allow-Origin") == "https://app.example"
        assert re.search('"best":{"action":"stick"', response.body.decode())
        assert server.ask("/settle", DEAL).status == 200

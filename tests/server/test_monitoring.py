"""Metrics and the log, against real gunicorn. Trouble with either must fail no request."""

import json
import os
import re
import shutil
import signal
import sys

import pytest

from tests.support.servers import eventually, referee, running

DEAL = {"banker": 18, "players": [{"total": 19, "stake": 10}]}
WARNING = "Going on without metrics, as they cannot be stored"
NO_METRICS = b"# There are no metrics, as they cannot be stored.\n"


def assert_it_rules_without_metrics(server):
    for _ in range(2):
        server.replace_worker()
        assert json.loads(server.ask("/settle", DEAL).body)["banker"]["net"] == -10
    assert server.ask("/metrics").body == NO_METRICS
    assert server.errors().count(WARNING) == 1
    assert "Traceback" not in server.errors()


def test_metrics_add_up_over_workers_that_are_replaced_and_no_files_pile_up():
    with referee() as server:
        for turn in range(3):
            assert server.ask("/settle", DEAL).status == 200
            assert server.ask(f"/nowhere-{turn}").status == 404
            server.replace_worker()
        metrics = server.ask("/metrics").body.decode()
        files = sorted(each.name for each in server.folder.glob("pontoon-metrics-*/*"))
    assert 'pontoon_requests_total{method="POST",route="/settle",status="200"} 3.0' in metrics
    assert 'pontoon_requests_total{method="GET",route="other",status="404"} 3.0' in metrics
    assert 'pontoon_request_duration_seconds_count{route="/settle"} 3.0' in metrics
    assert files == ["counter_0.db", "histogram_0.db"]


def test_the_metrics_folder_is_removed():
    with referee() as server:
        shutil.rmtree(*server.folder.glob("pontoon-metrics-*"))
        assert server.ask("/nowhere").status == 404
        assert_it_rules_without_metrics(server)


@pytest.mark.parametrize(
    "trouble",
    [
        # A limit on the size of files stands in for a full disk, which tests/bench/faults.py has.
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))",
        "import tempfile; tempfile.tempdir = '/dev/null'",  # where not even root can write
    ],
    ids=["full", "unwritable"],
)
def test_the_temporary_folder_is(trouble):
    serve = "from service.server.command import main; main('serve --port 0 --workers 1'.split())"
    with running(sys.executable, "-B", "-c", f"{trouble}; {serve}") as server:
        assert server.ask("/health").status == 200
        assert_it_rules_without_metrics(server)


def test_another_server_is_given_a_metrics_folder_that_is_not_there(tmp_path):
    command = ["-m", "gunicorn", "-b", "127.0.0.1:0", "--no-control-socket", "service.wsgi:app"]
    with running(
        sys.executable, *command, PROMETHEUS_MULTIPROC_DIR=str(tmp_path / "gone")
    ) as server:
        assert [server.ask("/settle", DEAL).status for _ in range(2)] == [200, 200]
        assert server.ask("/metrics").body == NO_METRICS
        assert server.errors().count(WARNING) == 1


def dropped(server):
    metrics = server.ask("/metrics").body.decode()
    return float(re.search(r"^pontoon_log_lines_dropped_total (.*)", metrics, re.MULTILINE)[1])


def test_a_log_that_nobody_reads_loses_lines_and_counts_them():
    unread, stdout = os.pipe()
    with open(unread) as log, open(stdout, "w") as pipe, referee(stdout=pipe) as server:
        assert {server.ask("/" + "x" * 100).status for _ in range(2500)} == {404}
        assert 0 < dropped(server) < 500
        assert json.loads(log.readline())["path"] == "/health"
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(20) == 0


def test_a_log_that_is_closed_counts_its_lines_as_dropped():
    unread, stdout = os.pipe()
    os.close(unread)
    with open(stdout, "w") as pipe, referee(stdout=pipe) as server:
        assert eventually(lambda: dropped(server)) >= 1
        assert "Traceback" not in server.errors()


def test_the_last_lines_are_written_before_a_stop():
    with referee() as server:
        assert server.ask("/settle", DEAL).status == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert [line["path"] for line in server.log()] == ["/health", "/settle"]

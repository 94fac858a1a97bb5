import socket
import subprocess

import pytest

from service.server.command import main
from service.server.cpus import available_cpus
from service.server.health_check import is_healthy
from service.server.settings import read_settings
from tests.support.contract import SPEC
from tests.support.servers import PONTOON, referee


def test_the_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"pontoon {SPEC['info']['version']}\n"


def test_a_flag_outranks_a_variable_and_a_variable_the_default():
    assert read_settings({"PORT": " "}, {})[:] == (
        "127.0.0.1",
        8000,
        available_cpus(),
        ("*",),
        "info",
    )
    environ = {"PORT": "1", "PONTOON_HOST": "[::1]", "PONTOON_LOG_LEVEL": "WARNING"}
    flags = {
        "port": "2",
        "workers": "3",
        "cors_origins": "https://A.example:443/, capacitor://localhost http://b:80 http://c:443",
    }
    origins = ("https://a.example", "capacitor://localhost", "http://b", "http://c:443")
    assert read_settings(environ, flags)[:] == ("::1", 2, 3, origins, "warning")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "80000"),
        ("PONTOON_HOST", "localhost:80"),
        ("PONTOON_WORKERS", "0"),
        ("PONTOON_CORS_ORIGINS", "app.example"),
        ("PONTOON_LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, capsys, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match="2"):
        main(["serve"])
    assert f"{name} is {value!r}, but must be" in capsys.readouterr().err


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        run = subprocess.run(
            [PONTOON, "serve", "--port", port], capture_output=True, text=True, timeout=60
        )
    assert run.returncode == 1
    assert f"cannot listen on 127.0.0.1 port {port}" in run.stderr


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000"}, 16),
        ({"cpu.max": "150000 100000"}, 2),
        ({"pod/cpu.max": "50000 100000", "pod/box/cpu.max": "400000 100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 16),
    ],
)
def test_a_containers_quota_limits_the_workers(tmp_path, monkeypatch, files, cpus):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(16), raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": "0::/pod/box\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert available_cpus(tmp_path) == cpus


def test_the_health_check_asks_the_port_that_the_server_was_given(tmp_path):
    def run_as(*command):
        (tmp_path / "7").mkdir(exist_ok=True)
        (tmp_path / "7/cmdline").write_text("\0".join([*command, ""]))

    with referee() as server, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        right, wrong = str(server.port), str(closed.getsockname()[1])
        run_as("python3", "/opt/bin/pontoon", "serve")
        assert is_healthy(tmp_path, {"PORT": right, "PONTOON_HOST": "0.0.0.0"})
        assert not is_healthy(tmp_path, {"PORT": wrong})
        run_as("python3", "/opt/bin/pontoon", "serve", "--workers", "2", "--port", right)
        assert is_healthy(tmp_path, {"PORT": wrong})
        run_as("init", "--", "pontoon", "serve", f"--port={wrong}")
        assert not is_healthy(tmp_path, {"PORT": right})

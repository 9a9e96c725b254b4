"""How the example server starts, or says why it cannot."""

import gc
import os
import resource
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets import InvalidStatus

MAIN = "examples/skynet/main.lua"
LISTENING = "0A"


def test_it_listens_on_one_port_of_loopback(web_server):
    pid = web_server.start().nodes[-1].process.pid
    own = [os.readlink(fd) for fd in Path(f"/proc/{pid}/fd").iterdir()]
    rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
    addresses = [row[1] for row in rows if row[3] == LISTENING and f"socket:[{row[9]}]" in own]
    assert addresses == [f"0100007F:{web_server.port:04X}"]


@pytest.mark.parametrize("setting", ["pace", "web_port", "saves"])
def test_a_bad_setting_stops_the_server(node, port, tmp_path, setting):
    started = node(MAIN, **{"web_port": port, "saves": tmp_path, setting: "/dev/null/nonsense"})
    assert started.process.wait(60) == 1
    assert ("/dev/null" if setting == "saves" else setting) in started.output()


def test_a_port_under_the_wrong_name_stops_the_server(node, port, tmp_path):
    started = node(MAIN, port=port, saves=tmp_path)
    assert started.process.wait(60) == 1 and "web_port" in started.output()


def test_a_taken_port_stops_the_server(node, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        started = node(MAIN, web_port=busy, saves=tmp_path)
        assert started.process.wait(60) == 1 and f"127.0.0.1:{busy}" in started.output()


@contextmanager
def only_80_open_files():
    """For a server that starts meanwhile. It binds this process too, which closes what it can."""
    gc.collect()
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (80, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def test_connections_leave_open_files_for_the_saves(web_server):
    with only_80_open_files():
        web_server.start()
    clients = [web_server.connect() for _ in range(16)]
    with pytest.raises(InvalidStatus, match="503"):
        web_server.connect()
    assert web_server.save_of(clients[0].open()["table"]).exists()


def test_more_connections_than_open_files_stop_the_server(node, port, tmp_path):
    with only_80_open_files():
        started = node(MAIN, web_port=port, saves=tmp_path, max_connections=17)
    assert started.process.wait(60) == 1 and "`ulimit -n` of 81" in started.output()

"""How the example server starts, or says why it cannot."""

import os
import socket
from pathlib import Path

import pytest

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
    assert ("nonsense" if setting == "saves" else setting) in started.output()


def test_a_port_under_the_wrong_name_stops_the_server(node, port, tmp_path):
    started = node(MAIN, port=port, saves=tmp_path)
    assert started.process.wait(60) == 1 and "web_port" in started.output()


def test_a_taken_port_stops_the_server(node, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        started = node(MAIN, web_port=busy, saves=tmp_path)
        assert started.process.wait(60) == 1 and f"127.0.0.1:{busy}" in started.output()

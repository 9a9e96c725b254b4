"""The LuaJIT build in nginx's Lua module, the core of OpenResty: `make test ARGS=openresty`."""

import os
import pwd
import re
import socket
import subprocess
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

NGINX = Path(os.environ["QIPAI_NGINX"])
PATIENCE = 120
REQUIRED_BY = {"master": 'require "qipai.doudizhu"', "first request": ""}


def wait_until_listening(process, port, log):
    deadline = time.monotonic() + PATIENCE
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        assert process.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.05)


@pytest.fixture(params=REQUIRED_BY)
def get(request, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    values = {
        "NGINX": str(NGINX),
        "QIPAI": os.environ["QIPAI_DIST"],
        "PORT": str(port),
        "PRELOAD": REQUIRED_BY[request.param],
    }
    template = Path(__file__).with_name("nginx.conf").read_text()
    config, log = tmp_path / "nginx.conf", tmp_path / "error.log"
    config.write_text(re.sub("|".join(values), lambda name: values[name[0]], template))
    # Started by root, the workers would become a user who may not read the checkout.
    user = f"user {pwd.getpwuid(os.getuid()).pw_name};"
    log.touch()
    command = [NGINX / "usr/sbin/nginx", "-p", tmp_path, "-c", config, "-e", log, "-g", user]
    libraries = ":".join(map(str, NGINX.glob("**/lib/*-linux-gnu")))
    process = subprocess.Popen(command, env={"LD_LIBRARY_PATH": libraries})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(path):
        with direct.open(f"http://127.0.0.1:{port}{path}", timeout=PATIENCE) as reply:
            return reply.read().decode()

    try:
        wait_until_listening(process, port, log)
        yield fetch
    finally:
        process.terminate()
        status = process.wait(PATIENCE)
    # nginx replaces a crashed worker, so only its log tells.
    assert not re.search(r"\[(error|crit|alert|emerg)\]", log.read_text()), log.read_text()
    assert status == 0


def test_interleaved_requests_play_whole_deals(get):
    with ThreadPoolExecutor(8) as clients:
        deals = list(clients.map(get, [f"/deal?seed={seed}" for seed in range(16)] * 2))
    for deal in deals:
        scores = [int(score) for score in deal.splitlines()[0].split()]
        assert len(scores) == 3 and all(scores) and sum(scores) == 0
    assert deals[:16] == deals[16:]
    assert len(set(deals)) == 16


def test_unseeded_deals_differ_across_forked_workers(get):
    with ThreadPoolExecutor(8) as clients:
        assert len(set(clients.map(get, ["/deal"] * 16))) == 16


def test_errors_are_caught_after_the_first_request_has_ended(get):
    for _ in range(10):
        assert get("/hand?cards=543") == "345"
        assert "hand: " in get("/hand?cards=33333")

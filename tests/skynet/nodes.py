"""Starts skynet nodes for the tests. `make test ARGS=skynet` sets up what this needs."""

import os
import socket
import subprocess
import time
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PATIENCE = 600
WEIGHTS = {
    "shipped_weights": PROJECT / "models/doudizhu.weights",
    "small_weights": PROJECT / "tests/data/small-v1.weights",
}


class Node:
    def __init__(self, service, log, settings):
        self.log = log
        command = [os.environ["SKYNET_PYTHON"], PROJECT / "scripts/node.py", PROJECT / service]
        command += [f"{key}={value}" for key, value in settings.items()]
        with log.open("w") as out:
            self.process = subprocess.Popen(command, stdout=out, stderr=subprocess.STDOUT)

    def output(self):
        lines = self.log.read_text(errors="replace").splitlines()
        return "\n".join(line for line in lines if "LAUNCH" not in line and "KILL" not in line)

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            output = self.output()
            if text in output:
                return
            assert not ended, f"exit status {self.process.returncode}\n{output[-4000:]}"
            assert time.monotonic() < deadline, output[-4000:]
            time.sleep(0.02)

    def passes(self, allow_tracebacks=False):
        """Waits for the scenario's verdict, and for skynet to shut down without crashing."""
        self.wait_for("PASSED")
        assert self.process.wait(PATIENCE) == 0
        assert allow_tracebacks or "stack traceback" not in self.output(), self.output()[-4000:]
        print(self.output()[-1000:])

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def node(tmp_path):
    nodes = []

    def start(service, **settings):
        nodes.append(Node(service, tmp_path / f"node{len(nodes)}.log", settings))
        return nodes[-1]

    yield start
    for started in nodes:
        started.kill()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def port():
    return free_port()

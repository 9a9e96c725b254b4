"""Plays the example server with many WebSocket clients at a human pace, each at its own table."""

import gc
import json
import os
import random
import resource
import socket
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from websocket_loop import Loop, WebSocket

PROJECT = Path(__file__).resolve().parent.parent
ARRIVAL_S = 20
THINKING_S = (1, 5)
QUIET_S = 3
SILENCE_S = 60
PING, PONG = b'{"type":"ping"}', b'{"type":"pong"}'
ENCODER = json.JSONEncoder(separators=(",", ":"))

Message = dict[str, Any]


@dataclass
class Tally:
    clients: int
    unfinished: int
    """The clients who have yet to finish their first game."""
    games: int = 0
    latencies_ms: list[float] = field(default_factory=list)


class Client:
    """Plays until every client has finished a game. A refusal, a lost turn or silence fails all."""

    def __init__(self, loop: Loop, port: int, seed: int, tally: Tally) -> None:
        self.loop, self.chance, self.tally = loop, random.Random(seed), tally
        self.socket = WebSocket(loop, port, self.receive)
        self.pinged = self.heard_state = time.monotonic()
        self.commitment, self.has_finished = "", False
        self.acted: tuple[float, int] | None = None
        self.ping_if_quiet()

    def send(self, message: Message) -> None:
        self.socket.send(ENCODER.encode(message).encode())

    def ping_if_quiet(self) -> None:
        """As the page does."""
        now, quiet_since = time.monotonic(), max(self.socket.heard, self.pinged)
        assert now - self.heard_state < SILENCE_S, "a table has stopped"
        if now - quiet_since >= QUIET_S:
            quiet_since = self.pinged = now
            self.socket.send(PING)
        self.loop.call_at(quiet_since + QUIET_S, self.ping_if_quiet)

    def receive(self, text: bytes) -> None:
        if text == PONG:
            return
        message = json.loads(text.decode())
        assert message["type"] in ("hello", "seated", "state"), message
        if message["type"] == "hello":
            self.send({"type": "open", "room": "standard", "skill": "strong"})
        elif message["type"] == "state":
            self.heard_state = self.socket.heard
            self.add_salt(message["commitment"])
            if "deal" in message:
                self.answer(message, message["deal"], message["seats"][0])
            elif not message["seats"][0].get("ready"):
                self.send({"type": "ready", "number": 0})

    def add_salt(self, commitment: str) -> None:
        """Once for each deal, as the page does."""
        if commitment != self.commitment:
            self.commitment, salt = commitment, self.chance.randbytes(16).hex()
            self.send({"type": "salt", "commitment": commitment, "salt": salt})

    def answer(self, state: Message, deal: Message, seat: Message) -> None:
        assert not seat.get("auto"), "a client ran out of time"
        if self.acted:
            (sent, step), self.acted = self.acted, None
            self.tally.latencies_ms.append(1000 * (self.socket.heard - sent))
            assert deal["step"] == step + 1
        if deal.get("turn") == 1:
            moment = time.monotonic() + self.chance.uniform(*THINKING_S)
            self.loop.call_at(moment, partial(self.act, state["number"], deal))
        elif "result" in deal and not seat.get("ready"):
            assert sum(deal["result"]["scores"]) == 0
            self.tally.games += 1
            self.tally.unfinished -= not self.has_finished
            self.has_finished = True
            self.send({"type": "ready", "number": state["number"]})

    def act(self, number: int, deal: Message) -> None:
        """Makes the first hint's play or the first choice."""
        action = deal["hints"][0] if deal.get("hints") else deal["choices"][0]["action"]
        self.acted = time.monotonic(), deal["step"]
        self.send({"type": "act", "number": number, "step": deal["step"], "action": action})


def play_all(port: int, tally: Tally) -> None:
    began = time.monotonic()
    with closing(Loop()) as loop:
        for seed in range(tally.clients):
            arrival = began + ARRIVAL_S * seed / tally.clients
            loop.call_at(arrival, partial(Client, loop, port, seed, tally))
        while tally.unfinished:
            loop.run_once()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(clients: int) -> dict[str, str]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    port, tally = free_port(), Tally(clients, unfinished=clients)
    with tempfile.TemporaryDirectory() as saves, Path(saves, "log").open("w") as log:
        command = [os.environ["SKYNET_PYTHON"], "scripts/node.py", "examples/skynet/main.lua"]
        command += [f"web_port={port}", f"saves={saves}", "thread=2"]
        command += [f"max_tables={clients}", f"max_connections={clients}"]
        server = subprocess.Popen(command, cwd=PROJECT, stdout=log)
        try:
            while "Play at" not in Path(log.name).read_text():
                assert server.poll() is None, Path(log.name).read_text()
                time.sleep(0.1)
            started, spent = time.monotonic(), cpu_seconds(server.pid)
            own = time.process_time()
            gc.disable()  # The clients' pauses would be counted as the server's.
            play_all(port, tally)
            seconds, spent = time.monotonic() - started, cpu_seconds(server.pid) - spent
            own = time.process_time() - own
        finally:
            gc.enable()
            server.kill()
            server.wait()
    percentiles = statistics.quantiles(tally.latencies_ms, n=100)
    return {
        "Clients": f"{clients:,}",
        "Seconds": f"{seconds:.0f}",
        "Games finished": f"{tally.games:,}",
        "Clients' actions": f"{len(tally.latencies_ms):,}",
        "Median ms": f"{percentiles[49]:.1f}",
        "p99 ms": f"{percentiles[98]:.0f}",
        "Slowest ms": f"{max(tally.latencies_ms):.0f}",
        "Server's share of a core": f"{spent / seconds:.0%}",
        "Clients' share": f"{own / seconds:.0%}",
    }

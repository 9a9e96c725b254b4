"""Plays the example server with many WebSocket clients at a human pace, each at its own table."""

import asyncio
import gc
import json
import os
import random
import resource
import socket
import statistics
import struct
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

PROJECT = Path(__file__).resolve().parent.parent
ARRIVAL_S = 20
THINKING_S = (1, 5)
QUIET_S = 3
SILENCE_S = 60
PING, PONG = 0x89, b"\x8a\x80" + bytes(4)
HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)

Message = dict[str, Any]


@dataclass
class Tally:
    clients: int
    unfinished: int
    """The clients who have yet to finish their first game."""
    games: int = 0
    latencies_ms: list[float] = field(default_factory=list)


class Client(asyncio.Protocol):
    """Plays until every client has finished a game. A refusal, a lost turn or silence fails all.

    It reads frames itself: a WebSocket library would take a third as much CPU as the server.
    """

    def __init__(self, seed: int, tally: Tally) -> None:
        self.chance, self.tally, self.loop = random.Random(seed), tally, asyncio.get_running_loop()
        self.unread, self.is_open, self.has_finished = b"", False, False
        self.heard = self.heard_state = time.monotonic()
        self.commitment = ""
        self.acted: tuple[float, int] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(HANDSHAKE)
        self.ping_if_quiet()

    def connection_lost(self, cause: Exception | None) -> None:
        raise AssertionError(f"a connection was lost: {cause}")

    def send(self, message: Message) -> None:
        text = json.dumps(message, separators=(",", ":")).encode()
        size = len(text)
        length = bytes([0x80 | size]) if size < 126 else struct.pack(">BH", 0x80 | 126, size)
        self.transport.write(b"\x81" + length + bytes(4) + text)  # Its mask is zeros.

    def ping_if_quiet(self) -> None:
        """As the page does."""
        now = time.monotonic()
        assert now - self.heard_state < SILENCE_S, "a table has stopped"
        if now - self.heard >= QUIET_S:
            self.heard = now
            self.send({"type": "ping"})
        self.loop.call_later(self.heard + QUIET_S - now, self.ping_if_quiet)

    def data_received(self, data: bytes) -> None:
        self.unread, self.heard = self.unread + data, time.monotonic()
        if not self.is_open:
            assert data.startswith(b"HTTP/1.1 101"), data
            self.is_open, self.unread = True, data.partition(b"\r\n\r\n")[2]
        while len(self.unread) >= 2:
            start, (kind, length) = 2, self.unread[:2]
            if length == 126:
                start, length = 4, int.from_bytes(self.unread[2:4])
            if len(self.unread) < start + length:
                return
            text, self.unread = self.unread[start : start + length], self.unread[start + length :]
            if kind == PING:
                self.transport.write(PONG)
            else:
                self.receive(json.loads(text))

    def receive(self, message: Message) -> None:
        assert message["type"] in ("hello", "seated", "state", "pong"), message
        if message["type"] == "hello":
            self.send({"type": "open", "room": "standard", "skill": "strong"})
        elif message["type"] == "state":
            self.heard_state = self.heard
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
            self.tally.latencies_ms.append(1000 * (self.heard - sent))
            assert deal["step"] == step + 1
        if deal.get("turn") == 1:
            self.loop.call_later(self.chance.uniform(*THINKING_S), self.act, state["number"], deal)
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


async def play_all(port: int, tally: Tally) -> None:
    loop, began, failures = asyncio.get_running_loop(), time.monotonic(), []
    loop.set_exception_handler(lambda _, failure: failures.append(failure))
    for seed in range(tally.clients):
        await asyncio.sleep(began + ARRIVAL_S * seed / tally.clients - time.monotonic())
        await loop.create_connection(partial(Client, seed, tally), "127.0.0.1", port)
    while tally.unfinished and not failures:
        await asyncio.sleep(0.1)
    assert not failures, failures[0]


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
            gc.disable()  # The clients' pauses would be counted as the server's.
            asyncio.run(play_all(port, tally))
            seconds, spent = time.monotonic() - started, cpu_seconds(server.pid) - spent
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
    }

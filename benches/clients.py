"""Plays the example server with many WebSocket clients at a human pace, each at its own table."""

import asyncio
import json
import os
import random
import resource
import socket
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

PROJECT = Path(__file__).resolve().parent.parent
ARRIVAL_S = 10
THINKING_S = (1, 5)
SILENCE_S = 60

Message = dict[str, Any]


@dataclass
class Tally:
    clients: int
    unfinished: int
    """The clients who have yet to finish their first game."""
    games: int = 0
    latencies_ms: list[float] = field(default_factory=list)


async def receive(link: ClientConnection, wanted: str) -> Message:
    message: Message = json.loads(await asyncio.wait_for(link.recv(), SILENCE_S))
    assert message["type"] == wanted, message
    return message


async def act(link: ClientConnection, state: Message, tally: Tally) -> Message:
    """Makes the first hint's play or the first choice, and returns the state that shows it."""
    deal = state["deal"]
    action = deal["hints"][0] if deal.get("hints") else deal["choices"][0]["action"]
    answer = {"type": "act", "number": state["number"], "step": deal["step"], "action": action}
    sent = time.perf_counter()
    await link.send(json.dumps(answer))
    state = await receive(link, "state")
    tally.latencies_ms.append(1000 * (time.perf_counter() - sent))
    assert state["deal"]["step"] == deal["step"] + 1
    return state


async def play(port: int, seed: int, tally: Tally) -> None:
    """Plays on until every client has finished a game. A refusal, a lost turn or silence raises."""
    chance, has_finished = random.Random(seed), False
    await asyncio.sleep(chance.uniform(0, ARRIVAL_S))
    async with connect(f"ws://127.0.0.1:{port}/ws", proxy=None, ping_interval=None) as link:
        await receive(link, "hello")
        opening = {"type": "open", "room": "standard", "skill": "strong", "ready": True}
        await link.send(json.dumps(opening))
        await receive(link, "seated")
        state = await receive(link, "state")
        while tally.unfinished:
            assert not state["seats"][0].get("auto"), "a client ran out of time"
            deal = state.get("deal", {})
            if deal.get("turn") == 1:
                await asyncio.sleep(chance.uniform(*THINKING_S))
                state = await act(link, state, tally)
                continue
            if "result" in deal and not state["seats"][0].get("ready"):
                assert sum(deal["result"]["scores"]) == 0
                tally.games += 1
                tally.unfinished -= not has_finished
                has_finished = True
                await link.send(json.dumps({"type": "ready", "number": state["number"]}))
            state = await receive(link, "state")


async def play_all(port: int, tally: Tally) -> None:
    await asyncio.gather(*(play(port, seed, tally) for seed in range(tally.clients)))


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
        server = subprocess.Popen(command, cwd=PROJECT, stdout=log)
        try:
            while "Play at" not in Path(log.name).read_text():
                assert server.poll() is None, Path(log.name).read_text()
                time.sleep(0.1)
            started, spent = time.monotonic(), cpu_seconds(server.pid)
            asyncio.run(play_all(port, tally))
            seconds, spent = time.monotonic() - started, cpu_seconds(server.pid) - spent
        finally:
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

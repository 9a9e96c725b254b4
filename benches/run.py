"""Measures qipai beside its peers and prints the tables of docs/benchmarks.md.

Run it as `make bench`, or `make bench ARGS="calls skynet"` for some of the sections.
"""

import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
ROUNDS = 5


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def show(head: list[str], rows: Iterable[list[str]]) -> None:
    for row in [head, ["---"] * len(head), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def target(text: str, met: bool) -> str:
    return text if met else f"{text}: **missed**"


def rust_benches() -> dict[str, str]:
    """Builds them, and gives each one's executable."""
    built = output_of("cargo", "bench", "--locked", "--no-run", "--message-format=json")
    artifacts = [json.loads(line) for line in built.splitlines()]
    benches = [each for each in artifacts if each.get("target", {}).get("kind") == ["bench"]]
    return {each["target"]["name"]: each["executable"] for each in benches}


def our_rate(executable: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    games = int(output_of(executable).split()[0])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return games / (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def peer_rate(play_game: Callable[[], None]) -> float:
    start, games = time.process_time(), 0
    while (spent := time.process_time() - start) < 1:
        play_game()
        games += 1
    return games / spent


def playouts() -> None:
    import pyspiel
    from rlcard.games.doudizhu.game import DoudizhuGame

    spiel, rlcard = pyspiel.load_game("dou_dizhu"), DoudizhuGame()

    def play_open_spiel() -> None:
        state = spiel.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))

    def play_rlcard() -> None:
        state, _ = rlcard.init_game()
        while not rlcard.is_over():
            state, _ = rlcard.step(random.choice(state["actions"]))

    random.seed(1)
    executable = rust_benches()["playouts"]
    rounds = [
        (our_rate(executable), peer_rate(play_open_spiel), peer_rate(play_rlcard))
        for _ in range(ROUNDS)
    ]
    ours, spiels, rlcards = map(statistics.median, zip(*rounds, strict=True))
    goal = target("60 ×", ours >= 60 * spiels)
    show(
        ["Engine", "Games a second", "qipai is faster by", "Target"],
        [
            ["qipai, from Rust", f"{ours:,.0f}", "", ""],
            ["OpenSpiel 2.0.2, from Python", f"{spiels:,.0f}", f"{ours / spiels:,.0f} ×", goal],
            ["RLCard 1.2.0", f"{rlcards:,.0f}", f"{ours / rlcards:,.0f} ×", ""],
        ],
    )


def calls() -> None:
    report = json.loads(output_of("lua5.4", BENCHES / "calls.lua"))

    def row(work: str, key: str, most: int | None = None) -> list[str]:
        ours, trip = report[key]["us"], report[key]["json_us"]
        goal = target(f"at most {most}", ours <= most * trip) if most else ""
        return [work, f"{ours:,.2f}", f"{trip:.2f}", f"{ours / trip:,.2f}", goal]

    show(
        ["Call", "Mean µs", "Round trip µs", "Round trips", "Target"],
        [
            row("`check` of one play", "check", 1),
            row("`value` of 20 cards", "value"),
            row("`split` of 20 cards", "split", 5),
            row("`choose`, `classic`", "classic", 12),
            row("`choose`, `strong`", "strong", 20),
            row("`choose`, `master`", "master"),
        ],
    )

    def under(what: str, value: float, limit: int, unit: str) -> list[str]:
        return [what, f"{value:.2f} {unit}", target(f"under {limit} {unit}", value < limit)]

    worst = report["slowest_classic"]
    case = f"`{worst['hand']}` " + (f"on `{worst['last']}`" if "last" in worst else "leading")
    show(
        ["Bound", "Measured", "Target"],
        [
            under(f"Slowest `classic` move found: {case}", worst["us"] / 1000, 10, "ms"),
            under("`strong`, 99th percentile", report["strong"]["p99_us"] / 1000, 1, "ms"),
            under("`master`, slowest move", report["master"]["max_us"] / 1000, 100, "ms"),
            under('Lua heap taken by `require "qipai"`', report["module_kb"], 64, "KB"),
            under("An open game, Rust's heap included", report["game_kb"], 4, "KB"),
        ],
    )


def skynet() -> None:
    def row(threads: int, tables: int) -> tuple[list[str], list[str]]:
        node = [os.environ["SKYNET_PYTHON"], BENCHES.parent / "scripts/node.py"]
        log = output_of(*node, BENCHES / "tables.lua", f"thread={threads}", f"tables={tables}")
        assert "PASSED" in log, log
        got = {name: float(value) for name, value in re.findall(r"figure (\w+) (\S+)", log)}
        kept = got["bare_us"] / got["cpu_us"]
        case = [str(threads), f"{tables:,}"]
        flat_out = [f"{got['rate']:,.0f}", f"{got['p99_ms']:.1f}", f"{got['pooled']:.0%}"]
        flat_out += [f"{got['cpu_us']:.0f}", f"{got['bare_us']:.0f}"]
        flat_out += [target(f"{kept:.0%}", kept >= 1 / 3)]
        paced = [f"{got['paced_p99_ms']:.1f}", f"{got['paced_load']:.1%}"]
        paced += [f"{round(tables / got['paced_load'], -3):,.0f}", f"{got['table_kb']:.1f}"]
        return case + flat_out, case + paced

    flat_out, paced = zip(*[row(t, n) for t in (1, 2) for n in (1000, 10_000)], strict=True)
    case = ["Threads", "Tables"]
    costs = ["CPU µs a move", "Bare µs", "Rate kept (target 33%)"]
    show([*case, "Moves a second", "p99 ms", "By a worker", *costs], flat_out)
    show([*case, "p99 ms", "Share of a core", "Tables a core", "Resident KB a table"], paced)


def solvers() -> None:
    for name, executable in sorted(rust_benches().items()):
        if name != "playouts":
            print(f"### {name}\n\n{output_of(executable, '--bench')}", flush=True)


def main() -> None:
    sections = {section.__name__: section for section in (playouts, calls, skynet, solvers)}
    wanted = sys.argv[1:] or list(sections)
    if unknown := set(wanted) - set(sections):
        sys.exit(f"no section {unknown.pop()}: there are {', '.join(sections)}")
    for name in wanted:
        print(f"## {name}\n", flush=True)
        sections[name]()


if __name__ == "__main__":
    main()

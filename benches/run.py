"""Measures qipai beside its peers and prints Markdown tables: run.py [--save] [SECTION ...]

Run it through `make bench`. With --save, each block of tables also replaces what stands between
`<!-- NAME -->` and `<!-- end -->` in docs/.
"""

import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from clients import measure as measure_clients
from prebuilt import time_ratios

PROJECT = Path(__file__).resolve().parent.parent
ROUNDS = 5
TIMEOUT_S = 1200
ORIGINAL_VALUE_US = 76_000
OTHER_VARIANTS = ("wild", "double_wild", "two_players", "four_players")

Blocks = dict[str, str]


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, cwd=PROJECT, timeout=TIMEOUT_S)


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def rust_bench(name: str) -> str:
    """Builds it, and gives its executable."""
    command = ["cargo", "bench", "--locked", "--no-run", "--message-format=json", "--bench", name]
    artifacts = map(json.loads, output_of(*command).splitlines())
    (built,) = [each for each in artifacts if each.get("target", {}).get("kind") == ["bench"]]
    return str(built["executable"])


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


def playouts() -> Blocks:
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
    executable = rust_bench("playouts")
    rounds = [
        (our_rate(executable), peer_rate(play_open_spiel), peer_rate(play_rlcard))
        for _ in range(ROUNDS)
    ]
    ours, spiels, rlcards = map(statistics.median, zip(*rounds, strict=True))
    rates = table(
        ["Engine", "Games a second", "qipai is faster by"],
        [
            ["qipai, from Rust", f"{ours:,.0f}", ""],
            ["OpenSpiel 2.0.2, from Python", f"{spiels:,.0f}", f"{ours / spiels:,.0f} ×"],
            ["RLCard 1.2.0", f"{rlcards:,.0f}", f"{ours / rlcards:,.0f} ×"],
        ],
    )
    return {"playouts": rates}


def calls() -> Blocks:
    report = json.loads(output_of("lua5.4", "benches/calls.lua"))

    def round_trips(key: str) -> str:
        return f"{report[key]['us'] / report[key]['json_us']:,.1f}" if key in report else ""

    def row(work: str, key: str) -> list[str]:
        times = [f"{report[key][part]:,.2f}" for part in ("us", "json_us")]
        cases = ["", " for points", " not shuffled", " not shuffled for points"]
        return [work, *times, *(round_trips(key + case) for case in cases)]

    def milliseconds(what: str, microseconds: float) -> list[str]:
        return [what, f"{microseconds / 1000:.2f} ms"]

    trips = table(
        [
            *("Call", "Mean µs", "Round trip µs", "Round trips", "Under `score`"),
            *("Not shuffled", "Not shuffled, under `score`"),
        ],
        [
            row("`check` of one play", "check"),
            row("`split` of 20 cards", "split"),
            row("`choose`, `classic`", "classic"),
            row("`choose`, `strong`", "strong"),
            *(row(f"The same in `{variant}`", variant) for variant in OTHER_VARIANTS),
        ],
    )
    value_us, worst = report["value"]["us"], report["slowest_classic"]
    gain = ORIGINAL_VALUE_US / value_us
    case = f"`{worst['hand']}` " + (f"on `{worst['last']}`" if "last" in worst else "leading")
    times = table(
        ["Time", "Measured"],
        [
            [
                "`value` of 20 cards, mean",
                f"{value_us:.1f} µs, {gain:,.0f} × faster than the original",
            ],
            milliseconds(f"Slowest `classic` move found: {case}", worst["us"]),
            milliseconds("`strong`, 99th percentile", report["strong"]["p99_us"]),
            milliseconds("`master`, mean", report["master"]["mean_us"]),
            milliseconds("`master`, slowest move", report["master"]["max_us"]),
        ],
    )
    robot_us, view_us = report["refereed"]["robot_us"], report["refereed"]["view_us"]
    games = table(
        ["A refereed `strong` game", "Mean µs", "Ratio"],
        [
            ["Through `ddz.act(game:view(player))`", f"{view_us:,.0f}", "1"],
            ["Through `game:robot(player)`", f"{robot_us:,.0f}", f"{robot_us / view_us:.2f}"],
        ],
    )
    memory = table(
        ["Memory", "Measured"],
        [
            ['Lua heap taken by `require "qipai"`', f"{report['module_kb']:.2f} KB"],
            ["An open game, Rust's heap included", f"{report['game_kb']:.2f} KB"],
            ["Growth over 20,000 new hands", f"{report['growth_kb']:.0f} KB"],
            ["Growth over 400,000 dropped games", f"{report['dropped_kb']:.0f} KB"],
        ],
    )
    return {"calls": f"{trips}\n{games}\n{times}", "memory": memory}


def serve(service: str, **settings: str | int) -> dict[str, float]:
    node = [os.environ["SKYNET_PYTHON"], "scripts/node.py", f"benches/{service}.lua"]
    try:
        log = output_of(*node, *(f"{key}={value}" for key, value in settings.items()))
    except subprocess.CalledProcessError as failure:
        log = failure.output
    assert "PASSED" in log, log
    return {name: float(value) for name, value in re.findall(r"figure (\w+) (\S+)", log)}


def pool() -> Blocks:
    by_threads = {threads: serve("pool", part="quick", thread=threads) for threads in (1, 2, 8)}
    levels = {level: f"`{level}`" for level in ("idle", "classic", "strong")}
    quick = [
        [f"`{call}`", label, *(f"{got[f'{level}_{call}']:.2f}" for got in by_threads.values())]
        for call in ("robot", "act")
        for level, label in (levels | {"master": "`master`, with no search"}).items()
    ]
    cores = len(os.sched_getaffinity(0))
    scaling = []
    for workers in sorted({min(2**power, cores) for power in range(cores.bit_length() + 1)}):
        got = serve("pool", part="master", thread=workers + 1)
        scaling.append([str(workers), f"{got['speed']:.2f} ×", f"{got['cost']:.2f} ×"])
    return {
        "quick": table(["Call", "Level", *(f"`thread` = {count}" for count in by_threads)], quick),
        "scaling": table(["Workers", "Moves a second", "CPU time a move"], scaling),
    }


def skynet() -> Blocks:
    full_load, paced = [], []
    for tables in (1000, 10_000):
        got = serve("tables", thread=2, tables=tables)
        costs = [f"{got['cpu_us']:.0f}", f"{got['bare_us']:.0f}"]
        kept, load = f"{got['bare_us'] / got['cpu_us']:.0%}", f"{got['paced_load']:.1%}"
        full_load.append(
            [f"{tables:,}", f"{got['rate']:,.0f}", f"{got['p99_ms']:.1f}", *costs, kept]
        )
        paced.append([f"{tables:,}", f"{got['paced_p99_ms']:.1f}", load, f"{got['table_kb']:.1f}"])
    capacity = ["`strong`", f"{round(tables / got['paced_load'], -3):,.0f}"]
    costs = ["CPU µs a move", "Bare µs", "Rate kept"]
    return {
        "full load": table(["Tables", "Moves a second", "p99 ms", *costs], full_load),
        "paced": table(["Tables", "p99 ms", "Share of a core", "Resident KB a table"], paced),
        "capacity": table(["Level", "Live tables a core"], [capacity]),
    }


def clients() -> Blocks:
    os.umask(0o077)  # As `make server` does.
    with tempfile.TemporaryDirectory() as saves:
        got = serve("state", saves=saves)
    parts = {
        "robot": "A robot's move and thinking time",
        "save": "Saving the table",
        "state": "Making a player's `state`",
        "encode": "Writing it as JSON",
        "dkjson": "The same with dkjson's encoder, which is not used",
    }
    figures = measure_clients(int(os.environ.get("CLIENTS", "4000")))
    return {
        "clients": table(list(figures), [list(figures.values())]),
        "state": table(["Part", "CPU µs"], ([parts[key], f"{got[key]:.0f}"] for key in parts)),
    }


def prebuilt() -> Blocks:
    subprocess.run(["make", "release", "ARGS=x86_64-gnu lua54"], stdout=sys.stderr, check=True)
    rows = [
        [f"`{level}`", f"{ratio:.3f}", f"{low:.3f} to {high:.3f}"]
        for level, (low, ratio, high) in time_ratios().items()
    ]
    return {"prebuilt": table(["Deals by", "Time over native", "Quartiles"], rows)}


def javascript() -> Blocks:
    subprocess.run(["make", "js"], stdout=sys.stderr, check=True)
    report = json.loads(output_of("node", "--expose-gc", "benches/javascript.js"))
    times = report["times"]

    def row(build: str, label: str) -> list[str]:
        own = times[build]
        figures = [
            f"{own[call]:.1f}" if call in own else "" for call in ("check", "hints", "choose")
        ]
        is_compared = "choose" in own and build != "json"
        ratio = f"{own['choose'] / times['native']['choose']:.2f}" if is_compared else ""
        return [label, *figures, ratio]

    labels = {build: f"`{build}.wasm`" for build in ("rules", "robots", "robots-simd")}
    labels |= {"native": "Native", "json": "A round trip"}
    head = ["Mean µs", "`check`", "`hints`", "`choose`, `strong`", "That over native"]
    speeds = table(head, (row(build, label) for build, label in labels.items()))
    sizes = table(
        ["File", "KB", "Gzipped"],
        (
            [f"`{file}`", *(f"{size / 1000:,.0f}" for size in both)]
            for file, both in report["sizes"].items()
        ),
    )
    growth = (
        f"Over a second million dropped games, the process grew by {report['growth_kb']:,.0f} KB.\n"
    )
    return {"javascript": f"{speeds}\n{sizes}\n{growth}"}


def own_tables(name: str) -> Blocks:
    return {name: output_of(rust_bench(name), "--bench").strip() + "\n"}


def save(name: str, block: str) -> None:
    start, end = f"<!-- {name} -->\n", "<!-- end -->"
    pages = [page for page in PROJECT.glob("docs/*.md") if start in page.read_text()]
    if len(pages) != 1:
        sys.exit(f"exactly one page of docs/ must hold {start}")
    before, rest = pages[0].read_text().split(start)
    pages[0].write_text(f"{before}{start}{block}\n{rest[rest.index(end) :]}")


def main() -> None:
    sections: dict[str, Callable[[], Blocks]] = {
        section.__name__: section
        for section in (playouts, calls, pool, skynet, clients, prebuilt, javascript)
    }
    for bench in tomllib.loads((PROJECT / "Cargo.toml").read_text())["bench"]:
        sections.setdefault(bench["name"], partial(own_tables, bench["name"]))
    # It takes an hour, and arguments of its own: see docs/audits.md.
    del sections["audits"]
    wanted = [word for word in sys.argv[1:] if word != "--save"] or list(sections)
    if unknown := set(wanted) - set(sections):
        sys.exit(f"no section {unknown.pop()}: there are {', '.join(sections)}")
    for section in wanted:
        for name, block in sections[section]().items():
            print(f"## {name}\n\n{block}", flush=True)
            if "--save" in sys.argv:
                save(name, block)


if __name__ == "__main__":
    main()

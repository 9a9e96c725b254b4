"""Plays matches with `qipai arena` and plots them into this folder. It needs matplotlib.

plot.py learning RUN_FOLDER OTHER.weights    each checkpoint of a run, against three opponents
plot.py budget                               master against strong, at several budgets
"""

import argparse
import subprocess
from pathlib import Path

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parent.parent
SEED = "2026"

Point = tuple[float, float, float]


def point(x: float, first: str, second: str, deals: int) -> Point:
    """`x`, with the first player's share of wins and its standard error."""
    arena = ["arena", first, second, "--deals", str(deals), "--seed", SEED]
    command = ["cargo", "run", "--quiet", "--release", "--", *arena]
    report = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(report, flush=True)
    _, wins, _, error = report.splitlines()[1].split()[:4]
    return x, float(wins), float(error)


def draw(name: str, x_label: str, panels: dict[str, list[Point]]) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": name})
    size = (max(5.0, 3.4 * len(panels)), 3.0)
    figure, rows = plt.subplots(1, len(panels), figsize=size, squeeze=False, layout="constrained")
    for axes, (title, points) in zip(rows[0], panels.items(), strict=True):
        xs, wins, errors = zip(*points, strict=True)
        axes.errorbar(xs, wins, errors, marker="o", markersize=3, capsize=2)
        axes.set(title=title, xlabel=x_label, xscale="log")
        axes.set_xticks(xs, [f"{x:.3g}" for x in xs])
        axes.minorticks_off()
        axes.grid(alpha=0.3)
    rows[0][0].set_ylabel("WP ± 1 standard error")
    figure.savefig(f"{name}.svg", metadata={"Date": None, "Creator": None})


def learning(run: Path, other: Path, deals: int) -> None:
    """Takes the last checkpoint, and earlier ones about a doubling apart."""
    files: list[Path] = []
    for file in sorted(run.resolve().glob("[0-9]*.weights"), reverse=True):
        if not files or int(file.stem) < 0.55 * int(files[0].stem):
            files.insert(0, file)
    opponents = {
        "against classic": "classic",
        "against an independent run": str(other.resolve()),
        "against the last checkpoint": str(files[-1]),
    }
    panels = {
        title: [point(round(int(file.stem) / 1e6, 1), str(file), opponent, deals) for file in files]
        for title, opponent in opponents.items()
    }
    draw("learning", "million games", panels)


def budget(budgets: list[int], deals: int) -> None:
    points = [point(each, f"master,budget={each}", "strong", deals) for each in budgets]
    draw("budget", "budget", {"master against strong": points})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    plots = parser.add_subparsers(dest="plot", required=True)
    curve = plots.add_parser("learning")
    curve.add_argument("run", type=Path)
    curve.add_argument("other", type=Path)
    curve.add_argument("--deals", type=int, default=10_000)
    search = plots.add_parser("budget")
    search.add_argument("--budgets", type=int, nargs="+", default=[6, 25, 100, 400])
    search.add_argument("--deals", type=int, default=1000)
    args = parser.parse_args()
    if args.plot == "learning":
        learning(args.run, args.other, args.deals)
    else:
        budget(args.budgets, args.deals)


if __name__ == "__main__":
    main()

"""Times the glibc 2.17 archive against the library built for this machine."""

import statistics
import subprocess
import tarfile
import tempfile
import tomllib
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
ROUNDS = 21
DEALS = {"classic": 150, "strong": 100, "master": 2}


def seconds(module: Path, level: str) -> float:
    paths = {"LUA_PATH": f"{module}/lualib/?.lua", "LUA_CPATH": f"{module}/luaclib/?.so"}
    command = ["lua5.4", "benches/deals.lua", level, str(DEALS[level])]
    return float(subprocess.check_output(command, cwd=PROJECT, env=paths))


def ratio(prebuilt: Path, native: Path, level: str) -> float:
    """The order is mirrored, so that a drift in the machine's speed falls on both."""
    first, second, third, fourth = (
        seconds(module, level) for module in (prebuilt, native, native, prebuilt)
    )
    return (first + fourth) / (second + third)


def time_ratios() -> dict[str, list[float]]:
    """For each level, the quartiles of the archive's CPU time over the native library's."""
    version = tomllib.loads((PROJECT / "Cargo.toml").read_text())["package"]["version"]
    archive = PROJECT / f"dist/release/qipai-{version}-lua54-x86_64-gnu.tar.gz"
    with tempfile.TemporaryDirectory() as folder, tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
        builds = Path(folder), PROJECT / "dist/lua54"
        return {
            level: statistics.quantiles([ratio(*builds, level) for _ in range(ROUNDS)])
            for level in DEALS
        }

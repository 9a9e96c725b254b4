"""The release archives work where there is no Rust. `make release` runs this."""

import hashlib
import os
import re
import struct
import subprocess
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
RELEASE = Path(os.environ["QIPAI_RELEASE"])
WORK = Path(os.environ["QIPAI_WORK"])
CACHE = Path(os.environ["QIPAI_CACHE"])
VERSION = tomllib.loads((PROJECT / "Cargo.toml").read_text())["package"]["version"]
CORE = "luaclib/qipai/core.so"
LUA_VERSIONS = {"lua51": "5.1", "luajit": "5.1", "lua53": "5.3", "lua54": "5.4", "lua55": "5.5"}

TARGETS = os.environ["QIPAI_TARGETS"].split()
LUAS = os.environ["QIPAI_LUAS"].split()
LINUX = [target for target in TARGETS if not target.endswith("-macos")]


def for_each(name, values):
    """A target that was not built has no tests, rather than skipped ones."""
    return pytest.mark.parametrize(name, values) if values else lambda test: None


def run(*command, stdin="", **env):
    """Nothing is inherited, so there is no cargo on the path."""
    done = subprocess.run(command, input=stdin, env=env, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def loader(target):
    """The command that runs a program on that target's own C library."""
    cpu, system = target.split("-")
    libgcc = CACHE / f"glibc-{cpu}/lib"
    if system == "musl":
        return ["/lib/ld-musl-x86_64.so.1", "--library-path", f"{libgcc}:{WORK}/musl"]
    glibc = CACHE / f"glibc-{cpu}/{cpu}-conda-linux-gnu/sysroot/lib64"
    emulator = [] if cpu == "x86_64" else [f"qemu-{cpu}"]
    return [*emulator, glibc / "ld-2.17.so", "--library-path", f"{glibc}:{libgcc}"]


def archive(part, target):
    return RELEASE / f"qipai-{VERSION}-{part}-{target}.tar.gz"


def rock(lua, target):
    (file,) = (RELEASE / f"rocks/{lua}-{target}").glob("*.rock")
    return file


def unpack(part, target, folder):
    run("tar", "-xzf", archive(part, target), "-C", folder, PATH=os.defpath)
    return folder


def check_plays(command, lua_files, libraries):
    paths = {"LUA_PATH": f"{lua_files}/?.lua", "LUA_CPATH": f"{libraries}/?.so"}
    deal = run(*command, stdin="arg = { 1 }" + (PROJECT / "examples/deal.lua").read_text(), **paths)
    assert " plays " in deal
    assert sum(map(int, deal.split("Scores:")[1].split())) == 0
    errors = (PROJECT / "tests/release/errors.lua").read_text()
    assert run(*command, stdin=errors, **paths) == "errors were caught\n"


def versions_needed(library, binary):
    needs = re.findall(rf"{library}_(\d+)\.(\d+)", run("readelf", "--version-info", binary))
    return {(int(major), int(minor)) for major, minor in needs}


def check_built_for(target, binary):
    if target.endswith("-macos"):
        mach_o, arm64 = 0xFEEDFACF, 0x0100000C
        assert struct.unpack_from("<II", binary.read_bytes()) == (mach_o, arm64)
        return
    # A search path would be a folder of the machine that built it.
    assert not re.search("RPATH|RUNPATH", run("readelf", "--dynamic", binary))
    if target.endswith("-gnu"):
        assert max(versions_needed("GLIBC", binary)) <= (2, 17)
        # The linker leaves a function that glibc 2.17 lacks without a version, as it does Lua's.
        unversioned = re.findall(r" U (\w+)$", run("nm", "-D", binary), re.MULTILINE)
        assert [name for name in unversioned if not name.startswith("lua")] == []
    else:
        assert not versions_needed("GLIBC", binary)
    assert all(version <= (4, 8) for version in versions_needed("GCC", binary))


@for_each("target", LINUX)
@for_each("lua", LUAS)
def test_a_deal_is_played_under_the_targets_loader(lua, target, tmp_path):
    unpack(lua, target, tmp_path)
    interpreter = WORK / f"interpreters/{lua}-{target}"
    check_plays([*loader(target), interpreter], tmp_path / "lualib", tmp_path / "luaclib")


@for_each("target", LINUX)
@for_each("lua", LUAS)
def test_the_library_is_safe_in_skynet(lua, target, tmp_path):
    core = unpack(lua, target, tmp_path) / CORE
    # Without this flag, skynet crashes when the last service that uses the library ends.
    assert "NODELETE" in run("readelf", "--dynamic", core)
    # skynet's jemalloc hook returns a block from it that `free` then crashes on.
    imports = run("nm", "-D", "--undefined-only", "--without-symbol-versions", core).split()
    assert "malloc" in imports
    assert "posix_memalign" not in imports


@for_each("target", LINUX)
@for_each("lua", LUAS)
def test_the_library_unwinds_as_its_host_does(lua, target, tmp_path):
    needs = run("readelf", "--dynamic", unpack(lua, target, tmp_path) / CORE)
    assert ("[libgcc_s.so.1]" in needs) == (target.endswith("-gnu") or LUA_VERSIONS[lua] == "5.1")


@for_each("target", TARGETS)
@for_each("lua", LUAS)
def test_an_archive_holds_the_module_and_nothing_of_skynets(lua, target, tmp_path):
    sources = (PROJECT / "lua").rglob("*.lua")
    wanted = {f"lualib/{source.relative_to(PROJECT / 'lua')}" for source in sources}
    wanted |= {CORE, "lualib/qipai/LICENSE", "lualib/qipai/CHANGELOG.md"}
    with tarfile.open(archive(lua, target)) as files:
        assert set(files.getnames()) == wanted
    check_built_for(target, unpack(lua, target, tmp_path) / CORE)


@for_each("target", TARGETS)
def test_the_command_is_for_its_target(target, tmp_path):
    check_built_for(target, unpack("command", target, tmp_path) / "qipai")


@for_each("target", LINUX)
def test_the_command_runs_under_the_targets_loader(target, tmp_path):
    command = [unpack("command", target, tmp_path) / "qipai"]
    if target.endswith("-musl"):
        # It has musl inside, and needs no loader.
        assert "NEEDED" not in run("readelf", "--dynamic", *command)
    else:
        command = loader(target) + command
    assert "Winning plays: 4 5" in run(*command, "solve", "3455KK", "345522").replace(",", "")
    assert "\nWP " in run(*command, "arena", "strong", "classic", "--deals", "4", "--seed", "1")


@for_each("target", TARGETS)
@for_each("lua", LUAS)
def test_a_rock_holds_its_archives_library(lua, target, tmp_path):
    with tarfile.open(RELEASE / f"qipai-rock-{VERSION}-{lua}-{target}.tar.gz") as files:
        assert files.extractfile(rock(lua, target).name).read() == rock(lua, target).read_bytes()
    cpu, system = target.split("-")
    assert rock(lua, target).name.endswith(
        f".{'macosx' if system == 'macos' else 'linux'}-{cpu}.rock"
    )
    with zipfile.ZipFile(rock(lua, target)) as files:
        assert (
            files.read("lib/qipai/core.so") == (unpack(lua, target, tmp_path) / CORE).read_bytes()
        )


@for_each("target", [target for target in TARGETS if target == "x86_64-gnu"])
@for_each("lua", LUAS)
def test_a_rock_installs_only_for_its_own_lua(lua, target, tmp_path):
    # Debian has no Lua 5.5, and its LuaRocks does not know it.
    def install(version):
        luarocks = ["luarocks", "--lua-version", version, "--tree", tmp_path]
        offline = ["--only-server", tmp_path]
        run(*luarocks, *offline, "install", rock(lua, target), PATH=os.defpath, HOME=str(tmp_path))

    own = LUA_VERSIONS[lua]
    with pytest.raises(AssertionError, match=f"lua ~> {own}"):
        install("5.3" if own == "5.4" else "5.4")
    if own != "5.5":
        install(own)
        interpreter = "luajit" if lua == "luajit" else f"lua{own}"
        check_plays([interpreter, "-"], tmp_path / "share/lua" / own, tmp_path / "lib/lua" / own)


def test_every_archive_has_its_checksum():
    lines = (RELEASE / "SHA256SUMS").read_text().splitlines()
    listed = {RELEASE / name: digest for digest, name in map(str.split, lines)}
    files = list(RELEASE.glob("*gz"))
    assert files
    assert listed == {file: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}

"""Each way of installing gives a module that plays a deal outside the checkout.

The source rock and the git URL hold the last commit, not uncommitted changes.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
(ROCKSPEC,) = PROJECT.glob("*.rockspec")
# Builds from other folders share the compiled dependencies.
TARGET = PROJECT / os.environ.get("CARGO_TARGET_DIR", "target")
ENV = {key: value for key, value in os.environ.items() if not key.startswith(("LUA", "MAKE"))}
ENV |= {"CARGO_TARGET_DIR": str(TARGET)}
ENV.pop("SKYNET", None)
# Each copy of the sources is built afresh, and its speed does not matter here.
ENV |= {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0", "CARGO_PROFILE_RELEASE_LTO": "off"}


def run(*command, cwd=PROJECT, **env):
    done = subprocess.run(command, cwd=cwd, env=ENV | env, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check_module(version, lua_files, libraries, folder):
    paths = {"LUA_PATH": f"{lua_files}/?.lua", "LUA_CPATH": f"{libraries}/?.so"}
    deal = shutil.copy(PROJECT / "examples/deal.lua", folder)
    output = run(f"lua{version}", deal, "1", cwd=folder, **paths)
    assert " plays " in output
    assert sum(map(int, output.split("Scores:")[1].split())) == 0

    shown = run(f"lua{version}", "-e", 'io.write(require("qipai").version)', cwd=folder, **paths)
    assert ROCKSPEC.name.startswith(f"qipai-{shown}-")
    for source in (PROJECT / "lua").rglob("*.lua"):
        assert (lua_files / source.relative_to(PROJECT / "lua")).is_file()
    # Without this flag, skynet crashes when the last service that uses the library ends.
    assert "NODELETE" in run("readelf", "-d", libraries / "qipai/core.so")


def check_rock(version, command, source, folder, cwd, **env):
    tree = folder / "tree"
    run("luarocks", "--lua-version", version, "--tree", tree, command, source, cwd=cwd, **env)
    check_module(version, tree / "share/lua" / version, tree / "lib/lua" / version, folder)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """Stands in for the checkout's own, which must not be left with an unoptimised library."""
    return tmp_path_factory.mktemp("dist")


def test_luarocks_make_whatever_skynet_is_exported(tmp_path, dist):
    skynet_with(tmp_path, '#define LUA_VERSION_MINOR\t"3"\n')
    env = {"SKYNET": str(tmp_path), "MAKEFLAGS": f"DIST={dist}"}
    check_rock("5.4", "make", ROCKSPEC, tmp_path, PROJECT, **env)


def test_source_rock(tmp_path):
    run("make", "rock", f"DIST={tmp_path}")
    (rock,), (archive,) = tmp_path.glob("*.src.rock"), tmp_path.glob("*.tar.gz")
    archive.unlink()
    check_rock("5.1", "install", rock, tmp_path, tmp_path)


def test_git_url(tmp_path):
    rockspec = tmp_path / ROCKSPEC.name
    run("make", "rock", f"DIST={tmp_path}", f"GIT_URL=git+file://{PROJECT}")
    assert re.search(r'url = "git\+file://', rockspec.read_text())
    check_rock("5.3", "install", rockspec, tmp_path, tmp_path)


def skynet_with(folder, header):
    (folder / "3rd/lua").mkdir(parents=True)
    (folder / "3rd/lua/lua.h").write_text(header)
    return f"SKYNET={folder}"


def test_files_for_a_skynet(tmp_path, dist):
    run("make", "dist", f"DIST={dist}", skynet_with(tmp_path, '#define LUA_VERSION_MINOR\t"4"\n'))
    shutil.copytree(dist / "lua54", tmp_path, dirs_exist_ok=True)
    check_module("5.4", tmp_path / "lualib", tmp_path / "luaclib", tmp_path)


def test_skynet_with_lua_55_is_recognised(tmp_path):
    header = "#define LUA_VERSION_MINOR_N\t5\n#define LUA_VERSION_MINOR\tTOSTR(LUA_VERSION_MINOR_N)"
    assert run("make", "-s", "feature", skynet_with(tmp_path, header)) == "lua55\n"


@pytest.mark.parametrize("setting", ["LUA_FEATURE=lua52", "SKYNET=no-such-folder"])
def test_an_unknown_lua_is_refused(setting):
    with pytest.raises(AssertionError, match="no supported Lua found"):
        run("make", "dist", setting)


def test_an_upgrade_leaves_a_loaded_library_whole(tmp_path, dist):
    skynet = skynet_with(tmp_path, '#define LUA_VERSION_MINOR\t"4"\n')
    core = tmp_path / "luaclib/qipai/core.so"
    core.parent.mkdir(parents=True)
    core.write_text("the old library")
    with core.open("rb") as loaded:
        run("make", "install", f"DIST={dist}", skynet)
        assert loaded.read() == b"the old library"
    check_module("5.4", tmp_path / "lualib", tmp_path / "luaclib", tmp_path)

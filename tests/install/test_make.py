"""The Makefile chooses the right Lua and the right library, and names what the toolchain lacks.

It builds an empty crate here, which needs no standard library and so compiles for any target.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
SETTINGS = ("LUA", "MAKE", "SKYNET", "CARGO_TARGET_DIR", "CARGO_BUILD_TARGET", "RUSTFLAGS")
ENV = {key: value for key, value in os.environ.items() if not key.startswith(SETTINGS)}
ENV |= {"RUSTC_BOOTSTRAP": "1"}
ENV |= {"CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER": "aarch64-linux-gnu-gcc"}
ARM = "aarch64-unknown-linux-gnu"
MUSL = "x86_64-unknown-linux-musl"
MANIFEST = """
[package]
name = "qipai"
version = "0.1.0"
edition = "2024"
rust-version = "1.88"

[lib]
crate-type = ["rlib", "cdylib"]

[features]
lua54 = []
"""


@pytest.fixture(params=["make", *filter(None, [os.environ.get("QIPAI_OLD_MAKE")])])
def make(request, tmp_path):
    shutil.copy(PROJECT / "Makefile", tmp_path)
    for folder in (".cargo", "lua"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    (tmp_path / "Cargo.toml").write_text(MANIFEST)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/lib.rs").write_text("#![feature(no_core)]\n#![no_core]\n")
    subprocess.run(["cargo", "generate-lockfile", "--offline"], cwd=tmp_path, check=True)

    def run(*arguments, **env):
        command = [request.param, "-s", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=ENV | env, text=True, capture_output=True)

    return run


@pytest.fixture
def install(make, tmp_path):
    """Installs the library, and gives its ELF header."""

    def run(*arguments, **env):
        done = make("install", "LUA_FEATURE=lua54", "LIBDIR=lib", "LUADIR=lib", *arguments, **env)
        assert done.returncode == 0, done.stderr
        return subprocess.check_output(["readelf", "-h", tmp_path / "lib/qipai/core.so"], text=True)

    return run


def test_a_lua_is_found_on_the_path(make):
    assert make("feature").stdout == "lua54\n"


def test_the_command_line_outranks_the_environment(make, tmp_path):
    (tmp_path / "3rd/lua").mkdir(parents=True)
    (tmp_path / "3rd/lua/lua.h").write_text("#define LUA_VERSION_MINOR_N\t5\n")
    assert make("feature", SKYNET=".").stdout == "lua55\n"
    assert make("feature", "LUA=lua5.3", SKYNET=".").stdout == "lua53\n"
    assert make("feature", "LUA=lua5.3", LUA_FEATURE="lua51").stdout == "lua53\n"
    assert make("feature", "SKYNET=.", LUA_FEATURE="lua51").stdout == "lua55\n"
    assert make("feature", "LUA=lua5.3", "LUA_FEATURE=lua51").stdout == "lua51\n"


def test_a_cross_build_installs_that_targets_library(install, tmp_path):
    host = install()
    assert "AArch64" in install(f"TARGET={ARM}")
    assert install() == host
    assert "AArch64" in install(CARGO_BUILD_TARGET=ARM)
    with (tmp_path / ".cargo/config.toml").open("a") as config:
        config.write(f'[build]\ntarget = "{ARM}"\n')
    assert "AArch64" in install()


@pytest.mark.parametrize("env", [{}, {"RUSTFLAGS": "-C debuginfo=0"}])
def test_musl_gets_a_library(install, env):
    assert "Shared object" in install(f"TARGET={MUSL}", **env)


def test_a_failed_build_leaves_no_library(make, tmp_path):
    (tmp_path / "src/lib.rs").write_text('compile_error!("broken");')
    done = make("dist", "LUA_FEATURE=lua54")
    assert done.returncode != 0
    assert "error: broken" in done.stderr
    assert not list(tmp_path.glob("dist/**/*.so"))


@pytest.mark.parametrize("version", ["1.9.0", "1.63.0", "1.87.0"])
def test_an_old_rust_is_named_in_one_line(make, version):
    done = make("dist", "LUA_FEATURE=lua54", f"CARGO=echo cargo {version}")
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert f"needs Rust 1.88 or later, and this is {version}" in line


@pytest.mark.parametrize("version", ["1.88.0", "1.100.0-nightly"])
def test_a_new_enough_rust_is_accepted(make, version):
    assert make("rust", f"CARGO=echo cargo {version}").returncode == 0


def test_a_missing_cargo_is_named(make):
    assert "cargo not found" in make("dist", "LUA_FEATURE=lua54", "CARGO=no-such-cargo").stderr

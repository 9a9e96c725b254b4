#!/usr/bin/env bash
# Runs the named sections of benches/run.py, or all of them.
source "$(dirname "$0")/common.sh"

{
  need_rust
  need_debian lua5.4 lua-cjson
  need_python bench
  need_skynet
  need_dkjson
  make -s dist LUA_FEATURE=lua54
} >&2
with_module dist/lua54 "$CACHE/bench/bin/python" benches/run.py "$@"

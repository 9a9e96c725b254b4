#!/usr/bin/env bash
# Runs the life-cycle cases, and the specs of the Lua boundary, under valgrind.
source "$(dirname "$0")/common.sh"

SPECS=(tests/lua/{boundary,cards,hand,views}_spec.lua)

need_rust
need_debian valgrind lua5.1 lua5.3 lua5.4 lua-busted lua-cjson

# memcheck FOLDER COMMAND...: fails on a bad access, and on memory that nothing can free.
memcheck() {
  with_module "$1" valgrind --quiet --error-exitcode=99 --leak-check=full \
    --show-leak-kinds=definite --errors-for-leak-kinds=definite "${@:2}"
}

# The same builds as the specs use. LuaJIT has an allocator of its own, which valgrind cannot see.
make_module lua54 "${SHIPPED_BUILD[@]}"
make_module lua51 "${QUICK_BUILD[@]}"
make_module lua53 "${QUICK_BUILD[@]}"
for case in tests/lua/life_cycle/*_*.lua; do
  echo "$case"
  memcheck build/shipped/lua54 lua5.4 "$case" >/dev/null
  memcheck build/quick/lua51 lua5.1 "$case" >/dev/null
  memcheck build/quick/lua53 lua5.3 "$case" >/dev/null
done
memcheck build/shipped/lua54 lua5.4 tests/lua/run.lua "${SPECS[@]}"

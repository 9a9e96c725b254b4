#!/usr/bin/env bash
# Three robots play a deal. An argument is its seed.
source "$(dirname "$0")/common.sh"

need_rust
have lua5.4 || need_debian lua5.4
lua=$(command -v lua5.4 || command -v lua) || fail "no Lua found"
feature=$(make -s feature LUA="$lua" SKYNET=)
make -s dist LUA_FEATURE="$feature" >/dev/null
with_module "dist/$feature" "$lua" examples/deal.lua "$@"

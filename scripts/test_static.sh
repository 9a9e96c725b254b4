#!/usr/bin/env bash
# Links the static library into a small C host with Lua 5.3 and with LuaJIT: test_static.sh [--quick]
# A quick run builds only the binding anew, so the library's size is not the one that ships.
source "$(dirname "$0")/common.sh"

MOST_ADDED=2000000
WORK=build/static

need_rust
need_debian pkg-config lua5.4 liblua5.3-dev libluajit-5.1-dev
settings=(DIST="$WORK")
if [[ ${1:-} == --quick ]]; then settings=("${QUICK_BUILD[@]}"); fi
mkdir -p "$WORK"

# link PROGRAM PKG_CONFIG_NAME CC_ARGUMENT...
link() {
  # shellcheck disable=SC2046
  cc -std=gnu11 -Wall -Wextra -Werror -O2 -s -Wl,--gc-sections -o "$WORK/$1" tests/static/host.c "${@:3}" \
    $(pkg-config --cflags "$2") -Wl,-Bstatic $(pkg-config --libs "$2") -Wl,-Bdynamic -lm -ldl -lpthread
}

make_module lua54 "${SHIPPED_BUILD[@]}"
on_server=$(with_module build/shipped/lua54 lua5.4 -e '
  local game = require("qipai.doudizhu").with{ ids = "hex" }.game{ seed = 1, force_landlord = true }
  while game:turn() do game:act(game:turn(), game:robot(game:turn())) end
  print(game:save())')

for lua in lua5.3 luajit; do
  feature=${lua/./}
  in_turn Makefile make -s static LUA_FEATURE="$feature" "${settings[@]}"
  folder=$(make -s --no-print-directory folder LUA_FEATURE="$feature" "${settings[@]}")-static
  link "$feature" "$lua" "$folder/libqipai.a"
  on_client=$(LUA_PATH="$folder/lualib/?.lua" "$WORK/$feature" tests/static/client.lua)
  [[ $on_client == "$on_server" ]] || fail "the host with $lua played $on_client, and the server $on_server"
  if [[ ${1:-} != --quick ]]; then
    link "$feature-bare" "$lua" -DWITHOUT_QIPAI
    added=$(($(stat -c %s "$WORK/$feature") - $(stat -c %s "$WORK/$feature-bare")))
    echo "The library adds $added bytes to the host with $lua"
    ((added < MOST_ADDED)) || fail "that is not under $MOST_ADDED"
  fi
done

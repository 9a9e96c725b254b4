#!/usr/bin/env bash
# Runs the named suites, or all but `engines` and `clients`. SKYNET=<a built skynet> replaces pyskynet, and
# PREBUILT=<an unpacked archive> the module that the skynet, browser and openresty suites would build.
source "$(dirname "$0")/common.sh"

# A whole run takes these lists side by side. The live suites have clocks to keep, so the others
# give way to them.
RUST_SUITES=(rust neon javascript)
LUA_SUITES=(specs valgrind rlcard static install)
LIVE_SUITES=(skynet openresty browser)
SUITES=(release "${RUST_SUITES[@]}" "${LUA_SUITES[@]}" "${LIVE_SUITES[@]}" engines clients)
LOGS=build/logs

pytest() {
  need_python test
  "$CACHE/test/bin/pytest" "$@"
}

suite_rust() {
  cargo test --locked --no-fail-fast
}

suite_neon() {
  bash scripts/neon.sh
}

suite_javascript() {
  bash scripts/js.sh --quick
  if [[ -d build/js ]]; then bash scripts/test_js.sh build/js; fi
}

suite_static() {
  bash scripts/test_static.sh --quick
}

# The last two as they ship, with their sizes and the long runs.
suite_clients() {
  bash scripts/js.sh
  bash scripts/test_js.sh dist/js
  bash scripts/test_static.sh
}

suite_specs() {
  need_debian lua5.1 luajit lua5.3 lua5.4 lua-busted lua-cjson python3
  make_module lua54 "${SHIPPED_BUILD[@]}"
  with_module build/shipped/lua54 busted --lua=lua5.4 tests/lua
  local lua feature
  for lua in lua5.1 luajit lua5.3; do
    feature=${lua/./}
    make_module "$feature" "${QUICK_BUILD[@]}"
    with_module "build/quick/$feature" busted --lua="$lua" tests/lua
  done
  # busted does not run on 5.5, but its assertions do.
  if need_conda lua lua55 lua=5.5; then
    make_module lua55 "${QUICK_BUILD[@]}"
    LUA_PATH=$(lua5.4 -e 'io.write(package.path)') \
      with_module build/quick/lua55 "$CACHE/lua55/bin/lua" tests/lua/run.lua tests/lua/*_spec.lua
    # Unguarded, this mistake crashes the process.
    local refusal
    refusal=$(with_module build/shipped/lua54 "$CACHE/lua55/bin/lua" -e 'print(pcall(require, "qipai"))')
    [[ $refusal == *"version mismatch"* ]] || fail "Lua 5.5 did not refuse the 5.4 build: $refusal"
  fi
}

suite_valgrind() {
  bash scripts/valgrind.sh
}

suite_rlcard() {
  need_debian lua5.4
  make_module lua54 "${SHIPPED_BUILD[@]}"
  with_module build/shipped/lua54 pytest tests/rlcard
}

suite_skynet() {
  need_skynet "${SHIPPED_BUILD[@]}"
  need_dkjson
  pytest tests/skynet
}

suite_browser() {
  have chromium || need_debian chromium
  need_skynet "${SHIPPED_BUILD[@]}"
  need_dkjson
  if [[ -z ${PREBUILT:-} ]]; then
    # The build that the Rust tests use.
    make -s command PROFILE=dev DIST=build
    local -x QIPAI_COMMAND=$PWD/build/command/qipai
  fi
  pytest tests/browser
}

# Firefox and WebKit.
suite_engines() {
  need_debian firefox-esr webkit2gtk-driver xvfb xauth
  need_conda geckodriver geckodriver geckodriver || return 0
  need_python engines
  need_skynet "${SHIPPED_BUILD[@]}"
  need_dkjson
  QIPAI_GECKODRIVER=$CACHE/geckodriver/bin/geckodriver LANGUAGE=en \
    xvfb-run --auto-servernum "$CACHE/engines/bin/pytest" tests/engines
}

suite_openresty() {
  need_nginx
  need_module luajit "${QUICK_BUILD[@]}"
  QIPAI_NGINX=$CACHE/nginx pytest tests/openresty
}

suite_install() {
  need_debian git binutils zip unzip luarocks lua5.1 lua5.3 lua5.4 liblua5.1-0-dev liblua5.3-dev liblua5.4-dev
  [[ $(uname -m) == aarch64 ]] || need_debian gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  if need_conda make make42 make=4.2.1; then
    local -x QIPAI_OLD_MAKE=$CACHE/make42/bin/make
  fi
  pytest tests/install
}

# One archive. `make release` tests them all.
suite_release() {
  if [[ $(uname -sm) != "Linux x86_64" ]]; then
    skip "the release archives: they are built on x86-64 Linux"
  elif need_glibc x86_64; then
    bash scripts/release.sh --trial x86_64-gnu lua54
    # Make takes these files for its own, so the later suites test the archive and build no other.
    mkdir -p build/shipped/lua54
    tar --touch -xzf build/trial/archives/qipai-[0-9]*-lua54-x86_64-gnu.tar.gz -C build/shipped/lua54
  fi
}

# run_each NICENESS SUITE...: goes on after a failure. Each suite's output is shown when it ends.
run_each() {
  local suite
  for suite in "${@:2}"; do
    step "Starting: $suite"
    nice -n "$1" bash scripts/test.sh "$suite" &>"$LOGS/$suite.log" </dev/null || echo "$suite" >>"$LOGS/failed"
    in_turn "$LOGS" cat "$LOGS/$suite.log"
  done
}

run_all() {
  need_python test
  rm -rf "$LOGS"
  mkdir -p "$LOGS"
  run_each 10 "${RUST_SUITES[@]}" &
  local rust=$!
  run_each 0 release
  run_each 10 "${LUA_SUITES[@]}" &
  local lua=$!
  run_each 0 "${LIVE_SUITES[@]}"
  wait "$rust"
  wait "$lua"
  [[ ! -e $LOGS/failed ]] || fail "these suites failed, and their output is in $LOGS: $(xargs <"$LOGS/failed")"
  step "No suite failed"
  sed -n 's/^qipai: SKIPPING/Skipped/p' "$LOGS"/*.log
}

[[ -n ${PREBUILT:-} ]] || need_rust
if (($# == 0)); then
  run_all
  exit
fi
for suite; do
  [[ " ${SUITES[*]} " == *" $suite "* ]] || fail "no suite '$suite': there are ${SUITES[*]}"
  step "Testing: $suite"
  "suite_$suite"
done
step "Passed: $*"

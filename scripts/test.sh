#!/usr/bin/env bash
# Runs the named suites, or all of them. SKYNET=<a built skynet> replaces pyskynet, and
# PREBUILT=<an unpacked archive> the module that the skynet, browser and openresty suites would build.
source "$(dirname "$0")/common.sh"

# The two lists share no files, so a whole run takes them side by side.
BACKGROUND_SUITES=(rust neon release)
MODULE_SUITES=(specs valgrind rlcard skynet browser openresty install)
SUITES=("${BACKGROUND_SUITES[@]}" "${MODULE_SUITES[@]}")

pytest() {
  need_python test
  "$CACHE/test/bin/pytest" "$@"
}

suite_rust() {
  cargo test --locked
}

suite_neon() {
  bash scripts/neon.sh
}

# 5.4 gets the build that ships. The others get one that is quicker to make and checks overflow.
suite_specs() {
  need_debian lua5.1 luajit lua5.3 lua5.4 lua-busted lua-cjson
  make -s dist LUA_FEATURE=lua54
  with_module dist/lua54 busted --lua=lua5.4 tests/lua
  local lua feature
  for lua in lua5.1 luajit lua5.3; do
    feature=${lua/./}
    make -s dist LUA_FEATURE="$feature" PROFILE=dev DIST=build
    with_module "build/$feature" busted --lua="$lua" tests/lua
  done
  # busted does not run on 5.5, but its assertions do.
  if need_conda lua lua55 lua=5.5; then
    make -s dist LUA_FEATURE=lua55 PROFILE=dev DIST=build
    LUA_PATH=$(lua5.4 -e 'io.write(package.path)') \
      with_module build/lua55 "$CACHE/lua55/bin/lua" tests/lua/run.lua tests/lua/*_spec.lua
    # Unguarded, this mistake crashes the process.
    local refusal
    refusal=$(with_module dist/lua54 "$CACHE/lua55/bin/lua" -e 'print(pcall(require, "qipai"))')
    [[ $refusal == *"version mismatch"* ]] || fail "Lua 5.5 did not refuse the 5.4 build: $refusal"
  fi
}

suite_valgrind() {
  bash scripts/valgrind.sh
}

suite_rlcard() {
  need_debian lua5.4
  make -s dist LUA_FEATURE=lua54
  with_module dist/lua54 pytest tests/rlcard
}

suite_skynet() {
  need_skynet
  need_dkjson
  pytest tests/skynet
}

suite_browser() {
  have chromium || need_debian chromium
  need_skynet
  need_dkjson
  if [[ -z ${PREBUILT:-} ]]; then
    make -s command PROFILE=dev DIST=build
    local -x QIPAI_COMMAND=$PWD/build/command/qipai
  fi
  pytest tests/browser
}

suite_openresty() {
  need_nginx
  need_module luajit PROFILE=dev DIST=build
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
    echo "qipai: SKIPPING the release archives: they are built on x86-64 Linux" >&2
  elif need_glibc x86_64; then
    bash scripts/release.sh x86_64-gnu lua54
  fi
}

# run_each SUITE...: goes on after a failure, and fails if any suite did.
run_each() {
  local suite failed=()
  for suite; do
    bash scripts/test.sh "$suite" || failed+=("$suite")
  done
  ((${#failed[@]} == 0)) || fail "these suites failed: ${failed[*]}"
}

run_all() {
  local log=build/background.log status=0
  need_python test
  mkdir -p build
  # Cargo writes every build of the library to one path, so each list needs a folder of its own.
  (CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/background run_each "${BACKGROUND_SUITES[@]}") &>"$log" &
  (run_each "${MODULE_SUITES[@]}") || status=1
  step "Waiting for: ${BACKGROUND_SUITES[*]}"
  wait $! || status=1
  cat "$log"
  ((status == 0)) || fail "some suites failed"
  step "Passed: ${SUITES[*]}"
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

#!/usr/bin/env bash
# Builds the release archives into dist/release, and tests them: release.sh [--trial] [TARGET...] [LUA...] [js]
# Naming no target, or no Lua, means all of them. The npm package comes with naming nothing, or `js`.
# A trial is for `make test`: it saves time by not
# optimising the command, so its archives stay in build/trial.
source "$(dirname "$0")/common.sh"

[[ $(uname -sm) == "Linux x86_64" ]] || fail "releases are built on x86-64 Linux"

TARGETS=(x86_64-gnu aarch64-gnu x86_64-musl aarch64-macos)
# As cargo-zigbuild names them: the suffix is the oldest glibc that the result will run on.
declare -A TRIPLE=(
  [x86_64-gnu]=x86_64-unknown-linux-gnu.2.17
  [aarch64-gnu]=aarch64-unknown-linux-gnu.2.17
  [x86_64-musl]=x86_64-unknown-linux-musl
  [aarch64-macos]=aarch64-apple-darwin
)
declare -A ROCK_ARCH=(
  [x86_64-gnu]=linux-x86_64
  [aarch64-gnu]=linux-aarch64
  [x86_64-musl]=linux-x86_64
  [aarch64-macos]=macosx-aarch64
)
LUAS=(lua51 luajit lua53 lua54 lua55)
declare -A LUA_VERSION=([lua51]=5.1 [luajit]=5.1 [lua53]=5.3 [lua54]=5.4 [lua55]=5.5)

ROCKSPEC=$(echo qipai-*.rockspec)
NAME=${ROCKSPEC%-*}
RELEASE=$PWD/dist/release
WORK=$PWD/build/release
COMMAND_SETTINGS=()
if [[ ${1:-} == --trial ]]; then
  shift
  RELEASE=$PWD/build/trial/archives
  WORK=$PWD/build/trial
  COMMAND_SETTINGS=(CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off)
fi
# An earlier version's archives would be listed and published with these.
if [[ -d $RELEASE ]]; then
  find "$RELEASE" -maxdepth 1 -name '*gz' ! -name "qipai*-${NAME#qipai-}-*" ! -name "$NAME.tgz" -delete
fi

# use_one_rust_for TARGET...: every archive of a run comes from the same compiler.
use_one_rust_for() {
  local target triples=()
  for target; do triples+=("${TRIPLE[$target]%%.*}"); done
  rust_has "${triples[@]}" && return
  [[ ${CI:-} != true ]] || fail "CI releases with the Rust that it tests with: rustup target add ${triples[*]}"
  use_rust_for "${triples[@]}" || fail "this needs micromamba, or else: rustup target add ${triples[*]}"
}

# zig is the linker, since it can link against any glibc, musl or macOS without their files.
use_toolchain_for() {
  local triple=${TRIPLE[$1]%%.*}
  if ! rust_has "$triple"; then
    # conda-forge has no compiled standard library for musl.
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  fi
  export PATH=$PATH:$CACHE/release/bin CARGO_ZIGBUILD_PYTHON_PATH=$CACHE/release/bin/python
  # Cargo judges freshness by dates alone, so it could take another checkout's build for this one's.
  cargo clean --quiet --package qipai --release --target "$triple"
}

# libgcc_for TARGET LUA. zig would link in an unwinder of its own, which crashes when LuaJIT raises
# an error through the library with the system's. Alpine has libgcc only if something needs it, so
# there just the builds that LuaJIT can load are linked to it.
libgcc_for() {
  if [[ $1 == *-gnu || ($1 == *-musl && ${LUA_VERSION[$2]} == 5.1) ]]; then
    echo "$CACHE/glibc-${1%-*}/lib/libgcc_s.so.1"
  fi
}

# files_to_link TARGET LUA
files_to_link() {
  libgcc_for "$@"
  if [[ $1 == *-gnu && $2 == lua55 ]]; then
    echo "$PWD/scripts/getrandom.c"
  fi
}

# cross_make TARGET MAKE_ARGUMENT...
cross_make() {
  make -s BUILD="cargo zigbuild" TARGET="${TRIPLE[$1]}" DIST="${WORK#"$PWD"/}" PROFILE=release "${@:2}"
}

# pack FOLDER NAME. Files only: unpacking must not change the owner or mode of a skynet's folders.
pack() {
  (cd "$1" && find . -type f -printf '%P\n' | sort |
    tar --owner=0 --group=0 --mode=go=rX -czf "$RELEASE/$2.tar.gz" --files-from -)
}

# pack_rock FOLDER TARGET LUA. LuaRocks fixes a rock's file name, and it does not tell the Luas or the
# C libraries apart. So each rock gets a folder, and an archive to be downloaded in.
pack_rock() (
  local rocks=$RELEASE/rocks/$3-$2 scratch=$WORK/rock
  rm -rf "$rocks" "$scratch"
  mkdir -p "$rocks" "$scratch"
  cp -R "$1/." docs examples "$scratch"
  cat "$ROCKSPEC" - > "$scratch/$ROCKSPEC" <<LUA

-- This rock is already built, and for one Lua.
dependencies = { "lua ~> ${LUA_VERSION[$3]}" }
build = {
  type = "command",
  install_command = "cp -R lualib/. '\$(LUADIR)' && cp -R luaclib/. '\$(LIBDIR)'",
  copy_directories = build.copy_directories,
}
LUA
  cd "$scratch"
  echo "arch = '${ROCK_ARCH[$2]}'" > config.lua
  export LUAROCKS_CONFIG=config.lua
  luarocks --lua-version 5.4 --tree tree make --deps-mode none &>log || fail "$(<log)"
  luarocks --lua-version 5.4 --tree tree pack qipai >/dev/null
  mv ./*.rock "$rocks"
  pack "$rocks" "qipai-rock-${NAME#qipai-}-$3-$2"
)

build_module() {
  step "Building $2 for $1"
  cross_make "$1" dist LUA_FEATURE="$2" >/dev/null
  local folder=$WORK/$2-${TRIPLE[$1]}
  cp LICENSE CHANGELOG.md "$folder/lualib/qipai"
  pack "$folder" "$NAME-$2-$1"
  pack_rock "$folder" "$1" "$2"
}

build_command() {
  step "Building the command for $1"
  cross_make "$1" command "${COMMAND_SETTINGS[@]}"
  local folder=$WORK/command-${TRIPLE[$1]}
  cp LICENSE CHANGELOG.md "$folder"
  pack "$folder" "$NAME-command-$1"
}

# The interpreter that tests/release runs under this target's loader.
build_interpreter() {
  step "Building a $2 for $1, to test with"
  # The two variables are for LuaJIT's makefile, whose strip reads only this machine's programs.
  TARGET_LIBS=$(libgcc_for "$@") TARGET_STRIP=true cargo zigbuild --quiet --locked --release \
    --manifest-path tests/release/interpreter/Cargo.toml --target "${TRIPLE[$1]}" \
    --target-dir "$BUILDS" --features "$2"
  install -D "$BUILDS/${TRIPLE[$1]%%.*}/release/interpreter" "$WORK/interpreters/$2-$1"
}

need_loader_for() {
  case $1 in
    x86_64-gnu) need_glibc x86_64 ;;
    aarch64-gnu) need_debian qemu-user && need_glibc aarch64 ;;
    *-musl)
      need_debian musl && need_glibc x86_64 && mkdir -p "$WORK/musl" &&
        cc -shared -fPIC -nostdlib -o "$WORK/musl/ld-linux-x86-64.so.2" tests/release/libgcc_on_musl.c
      ;;
  esac
}

targets=() luas=() with_js=$(($# == 0))
for word; do
  if [[ " ${TARGETS[*]} " == *" $word "* ]]; then
    targets+=("$word")
  elif [[ " ${LUAS[*]} " == *" $word "* ]]; then
    luas+=("$word")
  elif [[ $word == js ]]; then
    with_js=1
  else
    fail "no target or Lua '$word': there are ${TARGETS[*]}, ${LUAS[*]} and js"
  fi
done
((${#targets[@]})) || [[ $* == js ]] || targets=("${TARGETS[@]}")
((${#luas[@]})) || luas=("${LUAS[@]}")

need_rust
need_debian binutils zip unzip luarocks lua5.1 luajit lua5.3 lua5.4 liblua5.4-dev
need_python release
need_python test
mkdir -p "$RELEASE"

if ((with_js)); then
  bash scripts/js.sh
  bash scripts/test_js.sh dist/js
  cp "dist/js/$NAME.tgz" "$RELEASE"
fi

use_one_rust_for "${targets[@]}"
for target in "${targets[@]}"; do
  need_loader_for "$target" || fail "$target cannot be tested without its C library"
  (
    use_toolchain_for "$target"
    for lua in "${luas[@]}"; do
      QIPAI_LINK=$(files_to_link "$target" "$lua")
      export QIPAI_LINK
      build_module "$target" "$lua"
      [[ $target == *-macos ]] || build_interpreter "$target" "$lua"
    done
    build_command "$target"
  )
done
(cd "$RELEASE" && sha256sum -- *gz > SHA256SUMS)

step "Testing the archives"
QIPAI_CACHE=$CACHE QIPAI_RELEASE=$RELEASE QIPAI_WORK=$WORK QIPAI_TARGETS=${targets[*]} QIPAI_LUAS=${luas[*]} \
  "$CACHE/test/bin/pytest" tests/release
step "The archives are in ${RELEASE#"$PWD"/}"

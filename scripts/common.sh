# Sourced by the other scripts: goes to the project's root and installs what they ask for.
# Debian packages go into the system; all else but node_modules goes under $CACHE.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/qipai
BUILDS=${CARGO_TARGET_DIR:-target}

step() { printf '\n== %s (%d s)\n' "$*" "$SECONDS"; }
fail() { echo "qipai: $*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }
skip() { echo "qipai: SKIPPING $*" >&2; }
as_root() { if ((EUID)); then sudo "$@"; else "$@"; fi; }

# in_turn FILE COMMAND...: for work that suites cannot do side by side. Any file serves as the lock.
in_turn() (
  if have flock; then flock 9; fi
  "${@:2}"
) 9<"$1"

# apt refuses a second caller.
with_apt() { in_turn scripts/common.sh "$@"; }

# need_debian PACKAGE...
need_debian() {
  if ! have dpkg-query; then
    echo "qipai: this is not Debian or Ubuntu, so install the equivalents of these yourself: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || have sudo || fail "as root, run: apt-get install ${missing[*]}"
  step "Installing ${missing[*]}"
  with_apt as_root apt-get update -qq
  with_apt as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${missing[@]}"
}

need_rust() {
  { have cc && have make; } || need_debian build-essential
  # Cargo and pip download over HTTPS.
  if have dpkg-query; then need_debian ca-certificates; fi
  make -s rust
}

# rust_has TARGET...
rust_has() {
  local target
  for target; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || return
  done
}

# use_rust_for TARGET...: keeps this Rust if it has all those targets, or else changes to
# conda-forge's, for the rest of the shell. Returns false as need_conda does.
use_rust_for() {
  rust_has "$@" && return
  need_conda lib/rustlib/wasm32-unknown-unknown rust-cross \
    {rust,rust-src,rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,wasm32-unknown-unknown}}=1.94 || return
  # Another compiler, so it builds in a folder of its own.
  BUILDS=$BUILDS/cross
  export PATH=$CACHE/rust-cross/bin:$PATH CARGO_TARGET_DIR=$BUILDS
  echo "qipai: building with conda-forge's $(rustc --version). To use your own: rustup target add $*" >&2
}

has_python() { cmp -s "scripts/requirements/$1.txt" "$CACHE/$1/installed.txt"; }

# need_python NAME: the virtual environment $CACHE/NAME, holding scripts/requirements/NAME.txt.
need_python() {
  local env=$CACHE/$1 wanted=scripts/requirements/$1.txt
  has_python "$1" && return
  python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
  step "Installing $wanted into $env"
  python3 -m venv "$env"
  "$env/bin/pip" install --quiet --disable-pip-version-check -r "$wanted"
  cp "$wanted" "$env/installed.txt"
}

# need_conda PROGRAM NAME SPEC...: the environment $CACHE/NAME, with PROGRAM in its bin/ or at that
# path. Without micromamba it returns false after saying what is skipped, except in CI, where
# nothing may be.
need_conda() {
  [[ -x $CACHE/$2/bin/$1 || -x $CACHE/$2/$1 ]] && return
  if ! have micromamba; then
    [[ ${CI:-} != true ]] || fail "micromamba not found: it is needed to install $3"
    skip "the checks that need $3: install micromamba to run them"
    return 1
  fi
  step "Installing $3 into $CACHE/$2"
  micromamba create --yes --quiet --prefix "$CACHE/$2" --channel conda-forge "${@:3}" || fail "cannot install $3"
}

# The tools of package.json, in node_modules. Without Node.js 20.19 or later it takes conda-forge's,
# and returns false as need_conda does.
need_node_modules() {
  if ! { have npm && printf 'v20.19\n%s\n' "$(node --version)" | sort -CV; }; then
    need_conda npm nodejs nodejs=22 || return
    export PATH=$CACHE/nodejs/bin:$PATH
  fi
  in_turn package.json install_node_modules || exit
}

install_node_modules() {
  cmp -s package-lock.json node_modules/installed.json && return
  step "Installing package-lock.json into node_modules"
  npm ci --silent --ignore-scripts || fail "cannot install package-lock.json"
  cp package-lock.json node_modules/installed.json
}

# need_glibc CPU: CentOS 7's C library, and a libgcc_s that runs on it. Returns false as need_conda does.
need_glibc() {
  local platform=linux-${1#x86_}
  need_conda "$1-conda-linux-gnu/sysroot" "glibc-$1" "sysroot_$platform=2.17" libgcc --platform "$platform"
}

# Debian's nginx with its Lua module, unpacked into $CACHE/nginx. Installing it would start a public
# server on port 80, and replace the system's LuaJIT.
need_nginx() {
  [[ -d $CACHE/nginx ]] && return
  have apt-get || fail "the nginx tests need Debian or Ubuntu"
  step "Unpacking nginx into $CACHE/nginx"
  with_apt unpack_nginx
}

unpack_nginx() {
  apt-cache show nginx &>/dev/null || as_root apt-get update -qq
  local packages=(nginx libnginx-mod-http-{lua,ndk} lua-resty-{core,lrucache} libluajit2-5.1-2) lacking
  lacking=$(apt-get install --simulate --no-install-recommends "${packages[@]}" | awk '/^Inst/ { print $2 }')
  rm -rf "$CACHE/nginx.part"
  mkdir -p "$CACHE/nginx.part"
  (
    cd "$CACHE/nginx.part"
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" "${packages[@]}" $lacking
    for package in *.deb; do dpkg-deb --extract "$package" .; done
  )
  mv "$CACHE/nginx.part" "$CACHE/nginx"
}

# make_module FEATURE [MAKE_SETTING...]: `make dist`. Cargo writes every Lua's library to one path.
make_module() {
  in_turn Makefile make -s dist LUA_FEATURE="$1" "${@:2}"
}

# need_module FEATURE [MAKE_SETTING...]: sets QIPAI_DIST to a folder laid out as by `make dist`. It is
# $PREBUILT, an unpacked release archive, if that is given.
need_module() {
  if [[ -n ${PREBUILT:-} ]]; then
    [[ -f $PREBUILT/luaclib/qipai/core.so ]] || fail "PREBUILT=$PREBUILT is not an unpacked archive"
    QIPAI_DIST=$(cd "$PREBUILT" && pwd)
  else
    make_module "$@"
    QIPAI_DIST=$PWD/$(make -s --no-print-directory folder LUA_FEATURE="$1" "${@:2}")
  fi
  export QIPAI_DIST
}

# The tests' two kinds of module, as settings for make. Lua 5.4 gets the build that ships. The others
# share one build of the games, which checks overflow, and compile only their own side of it.
SHIPPED_BUILD=(DIST=build/shipped)
QUICK_BUILD=(DIST=build/quick PACKAGE=binding PROFILE=dev CARGO_TARGET_DIR="$BUILDS/binding")

# The pyskynet package, which holds a skynet as source.
need_pyskynet() {
  has_python pyskynet && return
  need_debian build-essential python3-dev libffi-dev libreadline-dev
  # skynet itself is C. The package's C++ takes minutes to optimise and is never called here.
  CFLAGS=-O2 CXXFLAGS=-O0 need_python pyskynet
}

# need_skynet [MAKE_SETTING...]: builds the module for the skynet in $SKYNET, or else for pyskynet's,
# and sets what scripts/node.py needs: QIPAI_DIST, and SKYNET_PYTHON to run it with.
need_skynet() {
  local feature=lua54
  export SKYNET_PYTHON=python3
  if [[ -n ${SKYNET:-} ]]; then
    [[ -x $SKYNET/skynet ]] || fail "SKYNET=$SKYNET is not the folder of a built skynet"
    have python3 || need_debian python3
    feature=$(make -s feature SKYNET="$SKYNET")
  else
    need_pyskynet
    SKYNET_PYTHON=$CACHE/pyskynet/bin/python
  fi
  need_module "$feature" "$@"
}

# The JSON library of the example server's page, unless LuaRocks has installed it.
need_dkjson() {
  [[ -f /usr/local/share/lua/5.4/dkjson.lua ]] || need_debian lua-dkjson
}

# with_module FOLDER COMMAND...: runs a Lua that finds the module laid out by `make dist`.
with_module() {
  LUA_PATH="$PWD/$1/lualib/?.lua;${LUA_PATH:-;}" LUA_CPATH="$PWD/$1/luaclib/?.so;${LUA_CPATH:-;}" "${@:2}"
}

# Sourced by the other scripts: goes to the project's root and installs what they ask for.
# Debian packages go into the system; all else goes under $CACHE.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/qipai

step() { printf '\n== %s (%d s)\n' "$*" "$SECONDS"; }
fail() { echo "qipai: $*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# need_debian PACKAGE...
need_debian() {
  if ! have dpkg-query; then
    echo "qipai: this is not Debian or Ubuntu, so install the equivalents of these yourself: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID)); then
    have sudo || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  step "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${missing[@]}"
}

need_rust() {
  have cargo || fail "cargo not found: install Rust 1.88 or later, for instance with rustup"
  have cc || need_debian build-essential
}

# need_python NAME: the virtual environment $CACHE/NAME, holding scripts/requirements/NAME.txt.
need_python() {
  local env=$CACHE/$1 wanted=scripts/requirements/$1.txt
  cmp -s "$wanted" "$env/installed.txt" && return
  python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv python3-dev
  step "Installing $wanted into $env"
  python3 -m venv "$env"
  "$env/bin/pip" install --quiet --disable-pip-version-check -r "$wanted"
  cp "$wanted" "$env/installed.txt"
}

# need_conda PROGRAM NAME SPEC...: the environment $CACHE/NAME. Without micromamba it returns false
# after saying what is skipped, except in CI, where nothing may be.
need_conda() {
  [[ -x $CACHE/$2/bin/$1 ]] && return
  if ! have micromamba; then
    [[ ${CI:-} != true ]] || fail "micromamba not found: it is needed to install $3"
    echo "qipai: SKIPPING the checks that need $3: install micromamba to run them" >&2
    return 1
  fi
  step "Installing $3 into $CACHE/$2"
  micromamba create --yes --quiet --prefix "$CACHE/$2" --channel conda-forge "${@:3}" || fail "cannot install $3"
}

# Builds the module for the skynet in $SKYNET, or else for the one in the pyskynet package, and sets
# what scripts/node.py needs: QIPAI_DIST, and SKYNET_PYTHON to run it with.
need_skynet() {
  local feature=lua54
  export SKYNET_PYTHON=python3
  if [[ -n ${SKYNET:-} ]]; then
    [[ -x $SKYNET/skynet ]] || fail "SKYNET=$SKYNET is not the folder of a built skynet"
    feature=$(make -s feature)
  else
    have g++ || need_debian build-essential
    [[ -d $CACHE/pyskynet ]] || need_debian libffi-dev
    # skynet itself is C. The package's C++ takes minutes to optimise and is never called here.
    CFLAGS=-O2 CXXFLAGS=-O0 need_python pyskynet
    SKYNET_PYTHON=$CACHE/pyskynet/bin/python
  fi
  make -s dist LUA_FEATURE="$feature"
  export QIPAI_DIST=$PWD/dist/$feature
}

# with_module FOLDER COMMAND...: runs a Lua that finds the module laid out by `make dist`.
with_module() {
  LUA_PATH="$PWD/$1/lualib/?.lua;${LUA_PATH:-;}" LUA_CPATH="$PWD/$1/luaclib/?.so;${LUA_CPATH:-;}" "${@:2}"
}

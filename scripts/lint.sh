#!/usr/bin/env bash
# The formatters' checks and the linters.
source "$(dirname "$0")/common.sh"

need_rust
have luacheck || need_debian lua-check
need_python test

step "rustfmt and clippy"
cargo fmt --check
cargo fmt --check --manifest-path tests/release/interpreter/Cargo.toml
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo fmt --check --package binding
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --lib --no-default-features --features lua54 -- -D warnings
(
  use_rust_for wasm32-unknown-unknown || exit 0
  # The flag brings in the vector kernel. It changes every dependency, hence a folder of its own.
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128" cargo clippy --locked --lib \
    --target wasm32-unknown-unknown --target-dir "$BUILDS/lint" --no-default-features --features javascript -- -D warnings
)
# The fuzz targets keep no lock file of their own, and start from the project's versions.
cp Cargo.lock fuzz
cargo clippy --manifest-path fuzz/Cargo.toml --target-dir "$BUILDS" -- -D warnings

step "luacheck"
luacheck --quiet .

step "ruff"
"$CACHE/test/bin/ruff" check
"$CACHE/test/bin/ruff" format --check

step "mypy"
"$CACHE/test/bin/mypy" --cache-dir "$CACHE/mypy"

if need_node_modules; then
  step "prettier, eslint and tsc"
  node_modules/.bin/prettier --log-level warn --check '**/*.{js,ts,mts,css}'
  node_modules/.bin/eslint --max-warnings 0
  node_modules/.bin/tsc
  node_modules/.bin/tsc --project benches
fi

if need_conda actionlint actionlint actionlint; then
  step "actionlint"
  "$CACHE/actionlint/bin/actionlint" .github/workflows/*.yml
fi

if need_conda lua-language-server luals lua-language-server; then
  step "lua-language-server"
  "$CACHE/luals/bin/lua-language-server" --check . --configpath "$PWD/.luarc.json" \
    --logpath "$PWD/build/luals" --metapath "$PWD/build/luals/meta"
fi

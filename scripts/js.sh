#!/usr/bin/env bash
# Builds the npm package and the offline page into dist/js: js.sh [--quick]
# A quick build is for `make test`. It is barely optimised and checks overflow, so it goes into build/js.
source "$(dirname "$0")/common.sh"

TARGET=wasm32-unknown-unknown
OUT=dist/js
if [[ ${1:-} == --quick ]]; then OUT=build/js; fi
PACKAGE=$OUT/package

# compile NAME PROFILE FEATURES [RUSTC_OPTION...]
compile() {
  step "Compiling $1.wasm"
  cargo rustc --quiet --locked --lib --crate-type cdylib --target $TARGET --profile "$2" \
    --no-default-features --features "$3" -- "${@:4}"
  install -m 644 "$BUILDS/$TARGET/${2/#dev/debug}/qipai.wasm" "$PACKAGE/$1.wasm"
}

# optimise NAME WASM_OPT_OPTION... It fails on any later instruction that an option does not enable.
optimise() {
  "$CACHE/binaryen/bin/wasm-opt" --mvp-features "${@:2}" "$PACKAGE/$1.wasm" --output "$PACKAGE/$1.wasm"
}

bundle() { node_modules/.bin/esbuild --log-level=warning --bundle "$@"; }

need_rust
rm -rf "$OUT"
if ! { need_node_modules && use_rust_for $TARGET; }; then
  [[ $OUT == build/js ]] && exit
  fail "this needs micromamba, or else Node.js 20.19 and: rustup target add $TARGET"
fi
mkdir -p "$PACKAGE/weights"

if [[ $OUT == build/js ]]; then
  # The tests play most of their games with the last, so only there does optimising pay.
  compile rules dev javascript,no_robots -C strip=symbols -C opt-level=0
  compile robots dev javascript -C strip=symbols -C opt-level=0
  compile robots-simd dev javascript -C strip=symbols -C target-feature=+simd128
else
  need_conda wasm-opt binaryen binaryen=121 || fail "this needs micromamba, for binaryen"
  # Older iPhones, and the mini-games on them, know only the first WebAssembly. Rust's standard library comes
  # compiled for a later one, so it is built anew. binaryen cannot do instead: its casts do not saturate.
  BUILDS=$BUILDS/wasm
  export CARGO_TARGET_DIR=$BUILDS RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-cpu=mvp"
  CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size compile rules wasm-small javascript,no_robots
  optimise rules -Oz --reorder-functions-by-name
  compile robots wasm javascript
  optimise robots -O2
  compile robots-simd wasm javascript -C target-feature=+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext
  optimise robots-simd -O2 --enable-{simd,bulk-memory,nontrapping-float-to-int,sign-ext}
fi

step "Packing"
bundle js/src/index.js --target=es2017 --format=esm --outfile="$PACKAGE/qipai.mjs"
bundle js/src/index.js --target=es2017 --format=cjs --platform=node --outfile="$PACKAGE/qipai.js"
cp -R js/types LICENSE "$PACKAGE"
cp js/manifest.json "$PACKAGE/package.json"
cp docs/clients.md "$PACKAGE/README.md"
cp models/*.weights "$PACKAGE/weights"
mv "$PACKAGE"/weights/{doudizhu,standard}.weights
npm pack --silent --pack-destination "$OUT" "./$PACKAGE"

# A page that is opened as a file may fetch nothing, so its script holds the module and the weights.
bundle examples/offline/{main.js,table.css} --alias:qipai="./$PACKAGE" --loader:.{wasm,weights}=binary \
  --outdir="$OUT/offline"
cp examples/offline/index.html "$OUT/offline"
step "The package and the offline page are in $OUT"

name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The one Rust that lints, tests and builds the releases.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        id: python
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/qipai
            ~/.cargo/registry
          key: rust-${{ env.RUSTUP_TOOLCHAIN }}-python-${{ steps.python.outputs.python-version }}-${{ hashFiles('**/Cargo.lock', 'scripts/requirements/*') }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target aarch64-unknown-linux-gnu,wasm32-unknown-unknown
      - run: .ci/run

  engines:
    runs-on: ubuntu-24.04
    # Ubuntu has Firefox only as a snap.
    container: rust:bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: make test ARGS=engines

  release:
    if: github.ref_type == 'tag'
    needs: [test, engines]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - name: Check that the tag is the version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src
          --target aarch64-unknown-linux-gnu,x86_64-unknown-linux-musl,aarch64-apple-darwin,wasm32-unknown-unknown
      - run: make release
      - name: Attach the archives
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/release/*gz dist/release/SHA256SUMS

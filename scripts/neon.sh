#!/usr/bin/env bash
# Runs the weight tests for 64-bit Arm under qemu: the NEON kernel must give the portable kernel's
# numbers, and the moves that every other processor makes.
source "$(dirname "$0")/common.sh"

TARGET=aarch64-unknown-linux-gnu

need_rust
if [[ $(uname -sm) != "Linux x86_64" ]]; then
  echo "qipai: no emulation here: the Rust tests cover this processor's own kernel" >&2
  exit
fi
use_rust_for $TARGET || exit 0
need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
report=$(cargo test --locked --no-default-features --features train --target $TARGET --test robots -- \
  --show-output every_vector_kernel a_version_1_file) || fail "$report"
echo "$report"
[[ $report == *"kernel: neon"*"2 passed"* ]] || fail "the NEON kernel was not tested"

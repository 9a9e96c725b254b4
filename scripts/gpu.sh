#!/usr/bin/env bash
# Builds dist/gpu/kernels.cubin, for `qipai train --gpu`. The argument is the GPU's architecture.
source "$(dirname "$0")/common.sh"

arch=${1:-sm_90}
work=$PWD/build/gpu
entries=$(echo qipai_{create,step}_{standard,variant} | tr ' ' ,)
# More would leave room for too few threads.
registers=${REGISTERS:-128}

need_rust
llvm=$(rustc -vV | sed -n 's/^LLVM version: \([0-9]*\).*/\1/p')
need_conda llc "llvm-$llvm" "llvm-tools=$llvm" || fail "the kernels need LLVM $llvm, as this Rust has"
need_conda nvcc cuda cuda-nvcc-impl=13.0 || fail "the kernels need nvcc"
PATH=$CACHE/llvm-$llvm/bin:$CACHE/cuda/bin:$PATH
mkdir -p "$work" dist/gpu

step "The game code"
cargo rustc --locked --lib --crate-type cdylib --profile gpu --no-default-features --features train -- \
  --emit "llvm-ir=$work/cpu.ll" -C no-vectorize-loops -C no-vectorize-slp
python3 gpu/retarget.py <"$work/cpu.ll" |
  opt -S -mtriple nvptx64-nvidia-cuda -mcpu "$arch" -mattr +ptx80 -strip-debug \
    -internalize-public-api-list "$entries" -passes 'internalize,globaldce,deadargelim,function(lower-invoke),default<O2>' |
  sed 's/ personality ptr @rust_eh_personality//' |
  llc -mcpu "$arch" -mattr +ptx80 -o "$work/rust.ptx"
ptxas -arch "$arch" --compile-only --maxrregcount "$registers" -o "$work/rust.cubin" "$work/rust.ptx"

step "The kernels"
for name in games network optimiser; do
  nvcc -arch "$arch" -cubin -rdc true -maxrregcount "$registers" -Werror all-warnings \
    -o "$work/$name.cubin" "gpu/$name.cu"
done
nvlink -arch "$arch" --suppress-stack-size-warning -o dist/gpu/kernels.cubin "$work"/{rust,games,network,optimiser}.cubin
echo "The kernels are in dist/gpu/kernels.cubin"

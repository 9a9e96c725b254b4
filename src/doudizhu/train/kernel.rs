//! The vector arithmetic of learning: plain Rust, compiled again for AVX2 and for AVX-512.

#![allow(unsafe_code)]

use crate::doudizhu::net::kernel::{Aligned, FLOATS};

/// First-layer units in one [`Strip`]: as many as stay in registers.
pub const STRIP: usize = 64;
/// A strip of the first layer, unrounded.
pub type Strip = Aligned<[f32; STRIP]>;
pub const NO_STRIP: Strip = Aligned([0.0; STRIP]);

/// Runs `work`, and all that is inlined into it, with the widest vectors that the processor has.
#[inline(always)]
pub fn with_simd<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(avx512_kernel)]
    if is_x86_feature_detected!("avx512bw") {
        #[target_feature(enable = "avx512bw")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: AVX-512 was detected just above.
        return unsafe { with_avx512(work) };
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: AVX2 was detected just above.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// `sum += factor * terms`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], terms: &[f32; N], factor: f32) {
    // Working on a copy tells the compiler that the two do not overlap.
    let (mut total, terms) = (*sum, *terms);
    for at in 0..N {
        total[at] += factor * terms[at];
    }
    *sum = total;
}

/// The lanes of a dot product, before they are added up.
pub type Lanes = [f32; FLOATS / 2];

/// Adds the products of `left` and `right` to `lanes`.
#[inline(always)]
pub fn add_products(lanes: &mut Lanes, left: &[f32; FLOATS], right: &[f32; FLOATS]) {
    const HALF: usize = FLOATS / 2;
    let mut total = *lanes;
    for at in 0..HALF {
        total[at] += left[at] * right[at] + left[at + HALF] * right[at + HALF];
    }
    *lanes = total;
}

/// The sum of the lanes, halving their number each time so that it vectorises.
#[inline(always)]
pub fn total(lanes: &Lanes) -> f32 {
    let lanes: [f32; 8] = std::array::from_fn(|at| lanes[at] + lanes[at + 8]);
    let lanes: [f32; 4] = std::array::from_fn(|at| lanes[at] + lanes[at + 4]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

//! The vector arithmetic of learning: plain Rust, compiled a second time for AVX2.

#![allow(unsafe_code)]

use crate::doudizhu::neural::kernel::{Aligned, FLOATS, Floats};

/// First-layer units in one [`Strip`]: as many as stay in registers.
pub const STRIP: usize = 64;
/// A strip of the first layer, unrounded.
pub type Strip = Aligned<[f32; STRIP]>;

/// Runs `work`, and all that is inlined into it, with the widest vectors that the processor has.
#[inline(always)]
pub fn widely<T>(work: impl FnOnce() -> T) -> T {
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
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// The dot product, summed in lanes so that it vectorises.
#[inline(always)]
pub fn dot(left: &Floats, right: &Floats) -> f32 {
    let mut lanes = [0.0; FLOATS];
    for lane in 0..FLOATS {
        lanes[lane] = left[lane] * right[lane];
    }
    let lanes: [f32; 8] =
        std::array::from_fn(|at| (lanes[at] + lanes[at + 8]) + (lanes[at + 16] + lanes[at + 24]));
    let lanes: [f32; 4] = std::array::from_fn(|at| lanes[at] + lanes[at + 4]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

//! The vector arithmetic of a forward pass. Every kernel does the same operations in the same
//! order, with no fused multiply-add, so all give the same bits.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(avx512_kernel)]
#[clippy::msrv = "1.89"]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;
mod strips;

pub use strips::{Aligned, FLOATS, Floats, INTS, Ints, MAX_WIDTH, PositiveUnits};

/// A way of doing the arithmetic that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

/// Private, so that a vector kernel exists only where it was detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(avx512_kernel)]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

macro_rules! dispatch {
    ($kernel:expr, $function:ident($($argument:expr),*)) => {
        match $kernel.0 {
            Instructions::Portable => portable::$function($($argument),*),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `Kernel::available` makes this variant only after detecting AVX2.
            Instructions::Avx2 => unsafe { avx2::$function($($argument),*) },
            #[cfg(avx512_kernel)]
            // SAFETY: `Kernel::available` makes this variant only after detecting all that it enables.
            Instructions::Avx512 => unsafe { avx512::$function($($argument),*) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: `Kernel::available` makes this variant only after detecting NEON.
            Instructions::Neon => unsafe { neon::$function($($argument),*) },
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => simd128::$function($($argument),*),
        }
    };
}

impl Kernel {
    /// Plain Rust, for any processor.
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// The fastest that this processor has.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    /// All that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let detected = [
            #[cfg(avx512_kernel)]
            (is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vbmi2")
                && is_x86_feature_detected!("popcnt"))
            .then_some(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Instructions::Avx2),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon").then_some(Instructions::Neon),
            // A runtime that lacks them refuses the whole module.
            #[cfg(target_feature = "simd128")]
            Some(Instructions::Simd128),
            Some(Instructions::Portable),
        ];
        detected.into_iter().flatten().map(Self)
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(avx512_kernel)]
            Instructions::Avx512 => "avx512",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "neon",
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => "simd128",
        }
    }

    /// Sets `sums` to `base` plus the rows `on`, less the rows `off`, saturating. Each row of
    /// `table` has as many strips as `sums`.
    #[inline]
    pub(crate) fn sum_rows(
        self,
        table: &[Ints],
        on: &[u16],
        off: &[u16],
        base: &[Ints],
        sums: &mut [Ints],
    ) {
        dispatch!(self, sum_rows(table, on, off, base, sums))
    }

    #[inline]
    pub(crate) fn find_positive(self, sums: &[Ints], positive: &mut PositiveUnits) {
        dispatch!(self, find_positive(sums, positive))
    }

    /// Adds to `sums` each of the `chosen` rows times its factor. Each strip's rows begin `stride` after the last one's.
    #[inline]
    pub(crate) fn add_scaled_rows(
        self,
        rows: &[Floats],
        stride: usize,
        chosen: &[u16],
        factors: &[f32],
        sums: &mut [Floats],
    ) {
        #[cfg(avx512_kernel)]
        if let (Instructions::Avx512, Ok(both)) = (self.0, (&mut *sums).try_into()) {
            // SAFETY: `Kernel::available` makes this variant only after detecting all that it enables.
            return unsafe { avx512::add_to_strips::<2>(rows, stride, chosen, factors, both) };
        }
        for (strip, sum) in sums.iter_mut().enumerate() {
            dispatch!(self, add_scaled_rows(&rows[strip * stride..], chosen, factors, sum))
        }
    }
}

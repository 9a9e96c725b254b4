//! The vector arithmetic of a forward pass. Every kernel does the same operations in the same
//! order, with no fused multiply-add, so all give the same bits.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use std::ops::{Deref, DerefMut};

/// First-layer units in one [`Ints`].
pub const INTS: usize = 128;
/// Later-layer units in one [`Floats`].
pub const FLOATS: usize = 32;

/// Numbers that start on a cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Aligned<T>(pub T);

impl<T> Deref for Aligned<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// A strip of the first layer.
pub type Ints = Aligned<[i16; INTS]>;
/// A strip of a later layer.
pub type Floats = Aligned<[f32; FLOATS]>;

/// A way of doing the arithmetic that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

/// Private, so that a vector kernel exists only where it was detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

macro_rules! dispatch {
    ($kernel:expr, $function:ident($($argument:expr),*)) => {
        match $kernel.0 {
            Instructions::Portable => portable::$function($($argument),*),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `Kernel::best` makes this variant only after detecting AVX2.
            Instructions::Avx2 => unsafe { avx2::$function($($argument),*) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: `Kernel::best` makes this variant only after detecting NEON.
            Instructions::Neon => unsafe { neon::$function($($argument),*) },
        }
    };
}

impl Kernel {
    /// Plain Rust, for any processor.
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// The fastest that this processor has.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(Instructions::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Instructions::Neon);
        }
        Self::PORTABLE
    }

    /// `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "neon",
        }
    }

    /// Sets `sum` to `base` plus the rows `on`, less the rows `off`, saturating. Returns a bit for
    /// each unit that is positive.
    #[inline]
    pub(crate) fn sum_rows(
        self,
        base: &Ints,
        rows: &[Ints],
        on: &[u16],
        off: &[u16],
        sum: &mut Ints,
    ) -> u128 {
        dispatch!(self, sum_rows(base, rows, on, off, sum))
    }

    /// Adds to `sum` each of the `chosen` rows times its factor.
    #[inline]
    pub(crate) fn add_scaled_rows(
        self,
        rows: &[Floats],
        chosen: &[u16],
        factors: &[f32],
        sum: &mut Floats,
    ) {
        dispatch!(self, add_scaled_rows(rows, chosen, factors, sum))
    }
}

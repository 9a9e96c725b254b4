//! The numbers that kernels work on.

use std::ops::{Deref, DerefMut};

/// First-layer units in one [`Ints`].
pub const INTS: usize = 128;
/// Later-layer units in one [`Floats`].
pub const FLOATS: usize = 32;
/// The most units in the first layer.
pub const MAX_WIDTH: usize = 768;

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

/// The first-layer units whose sums are above zero, in order.
#[derive(Clone)]
pub struct PositiveUnits {
    pub(super) count: usize,
    pub(super) units: [u16; MAX_WIDTH],
    pub(super) sums: [i16; MAX_WIDTH],
}

impl Default for PositiveUnits {
    fn default() -> Self {
        Self { count: 0, units: [0; MAX_WIDTH], sums: [0; MAX_WIDTH] }
    }
}

impl PositiveUnits {
    #[inline]
    pub fn units(&self) -> &[u16] {
        &self.units[..self.count]
    }

    #[inline]
    pub fn sums(&self) -> &[i16] {
        &self.sums[..self.count]
    }

    /// Keeps the units of each strip for which `positive_bits` sets a bit.
    #[inline(always)]
    pub(super) fn collect(&mut self, sums: &[Ints], positive_bits: impl Fn(&Ints) -> u128) {
        let mut count = 0;
        for (strip, sum) in sums.iter().enumerate() {
            let positive = positive_bits(sum);
            for (half, mut bits) in [(0, positive as u64), (64, (positive >> 64) as u64)] {
                while bits != 0 {
                    let unit = half + bits.trailing_zeros() as usize;
                    self.units[count] = (strip * INTS + unit) as u16;
                    self.sums[count] = sum[unit];
                    count += 1;
                    bits &= bits - 1;
                }
            }
        }
        self.count = count;
    }
}

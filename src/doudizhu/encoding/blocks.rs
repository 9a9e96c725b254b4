//! Numbering the inputs.

use crate::doudizhu::rules::{Group, Kind};

/// One direction of a [`Block`].
#[derive(Clone, Copy)]
pub struct Axis {
    size: usize,
    is_capped: bool,
}

impl Axis {
    /// Every coordinate is below `size`.
    pub const fn exact(size: usize) -> Self {
        Self { size, is_capped: false }
    }

    /// The last coordinate means "that many or more".
    pub const fn capped(size: usize) -> Self {
        Self { size, is_capped: true }
    }
}

/// A table of inputs, of which a position switches on a few.
#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    pub start: usize,
    pub axes: [Axis; N],
}

impl<const N: usize> Block<N> {
    /// The input at `place`.
    #[inline(always)]
    pub fn at(self, place: [usize; N]) -> u16 {
        let mut offset = 0;
        for (Axis { size, is_capped }, coordinate) in self.axes.into_iter().zip(place) {
            debug_assert!(is_capped || coordinate < size, "{place:?} in block {}", self.start);
            offset = offset * size + if is_capped { coordinate.min(size - 1) } else { coordinate };
        }
        (self.start + offset) as u16
    }
}

/// Lays blocks end to end from `$start`, and names the number after the last. In tests, a type of
/// the same name lists the blocks.
macro_rules! blocks {
    ($start:expr => $vis:vis $end:ident;
     $($(#[$doc:meta])* $name:ident: [$($axis:ident: $kind:ident $size:expr),+ $(,)?],)+) => {
        blocks!(@from $start => $vis $end; $($(#[$doc])* $name: [$($kind $size),+],)+);

        #[cfg(test)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        pub struct $end {}

        #[cfg(test)]
        impl $end {
            pub const BLOCKS: &[(&str, usize, &[usize])] =
                &[$((stringify!($name), $name.start, &[$($size),+])),+];
        }
    };
    (@from $start:expr => $vis:vis $end:ident;) => {
        $vis const $end: usize = $start;
    };
    (@from $start:expr => $vis:vis $end:ident;
     $(#[$doc:meta])* $name:ident: [$($kind:ident $size:expr),+], $($rest:tt)*) => {
        $(#[$doc])*
        const $name: Block<{ [$($size),+].len() }> =
            Block { start: $start, axes: [$(Axis::$kind($size)),+] };
        blocks!(@from $name.start + 1 $(* $size)+ => $vis $end; $($rest)*);
    };
}
pub(crate) use blocks;

/// How many values [`family`] has.
pub const FAMILIES: usize = 8;

/// Kinds that behave alike, kickers aside.
#[inline]
pub fn family(group: Group) -> usize {
    match group.kind {
        Kind::Single => 0,
        Kind::Pair => 1,
        Kind::Trio | Kind::TrioSingle | Kind::TrioPair => 2,
        Kind::Straight => 3,
        Kind::PairChain => 4,
        Kind::Plane | Kind::PlaneSingles | Kind::PlanePairs => 5,
        Kind::FourSingles | Kind::FourPairs => 6,
        Kind::Bomb | Kind::Rocket | Kind::ChainBomb => 7,
    }
}

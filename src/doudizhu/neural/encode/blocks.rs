//! Numbering the inputs.

use arrayvec::ArrayVec;

use crate::doudizhu::rules::{Group, Kind};

/// Changes to a set of active inputs.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The inputs switched on.
    pub on: ArrayVec<u16, 160>,
    /// The inputs switched off again.
    pub off: ArrayVec<u16, 96>,
}

impl Inputs {
    pub fn clear(&mut self) {
        self.on.clear();
        self.off.clear();
    }
}

/// A table of inputs, of which a position switches on a few.
#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    pub start: usize,
    pub sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    /// The input at `place`. A coordinate past its size means "that many or more".
    #[inline(always)]
    pub fn at(self, place: [usize; N]) -> u16 {
        let offset = (0..N).fold(0, |offset, axis| {
            offset * self.sizes[axis] + place[axis].min(self.sizes[axis] - 1)
        });
        (self.start + offset) as u16
    }
}

/// Lays blocks end to end from `$start`, and names the total.
macro_rules! blocks {
    ($start:expr => $vis:vis $total:ident;) => {
        $vis const $total: usize = $start;
    };
    ($start:expr => $vis:vis $total:ident; $name:ident: [$($size:expr),+], $($rest:tt)*) => {
        const $name: Block<{ [$($size),+].len() }> = Block { start: $start, sizes: [$($size),+] };
        blocks!($name.start + 1 $(* $size)+ => $vis $total; $($rest)*);
    };
}
pub(super) use blocks;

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
        Kind::Bomb | Kind::Rocket => 7,
    }
}

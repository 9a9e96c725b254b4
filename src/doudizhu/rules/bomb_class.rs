//! What sets the variants' bombs apart: their size and grade, and the rocket's place among them.

use strum::{IntoStaticStr, VariantArray};

/// What a bomb is made of, where there are wild cards. Of two bombs of one size, the later grade wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Grade {
    /// 软炸: natural cards of one rank, and wild cards.
    Soft = 1,
    /// 硬炸: natural cards alone.
    Hard,
    /// Wild cards of both ranks.
    Mixed,
    /// 纯癞子炸: wild cards of one rank.
    Pure,
}

/// How a bomb or a rocket differs from the standard game's, in one byte. The high half is the
/// cards that it has more of each rank. The low half is a bomb's grade, or how far the longest
/// bomb that a rocket beats is below [`BombClass::LONGEST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BombClass(u8);

impl BombClass {
    /// That of every play of the standard game.
    pub const PLAIN: Self = Self(0);
    /// The fewest cards in a bomb.
    pub const SHORTEST: u8 = 4;
    /// The most: four natural cards and eight wild ones.
    pub const LONGEST: u8 = 12;

    #[inline]
    pub(super) fn of_bomb(size: u8, grade: Option<Grade>) -> Self {
        Self((size - Self::SHORTEST) << 4 | grade.map_or(0, |grade| grade as u8))
    }

    /// A rocket with so many `copies` of each joker, which beats bombs of up to `limit` cards.
    #[inline]
    pub(super) fn of_rocket(copies: u8, limit: u8) -> Self {
        Self((copies - 1) << 4 | (Self::LONGEST - limit))
    }

    #[inline]
    pub(super) const fn extra_width(self) -> u8 {
        self.0 >> 4
    }

    #[inline]
    pub(super) fn grade(self) -> Option<Grade> {
        Grade::VARIANTS.get(usize::from(self.0 & 15).checked_sub(1)?).copied()
    }

    /// Orders bombs by size and then grade.
    #[inline]
    pub(super) const fn bomb_power(self) -> u8 {
        self.0
    }

    /// Places a rocket above every grade of the longest bomb that it beats.
    #[inline]
    pub(super) const fn rocket_power(self) -> u8 {
        (Self::LONGEST - (self.0 & 15) - Self::SHORTEST) << 4 | 15
    }
}

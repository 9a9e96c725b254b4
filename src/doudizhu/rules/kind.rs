//! The kinds of play.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

/// The shape of a play. Cards with several readings are taken as a chain bomb if they are one, and
/// otherwise as the earliest kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// One card.
    Single,
    /// Two of a rank.
    Pair,
    /// Three of a rank.
    Trio,
    /// A trio and a card.
    TrioSingle,
    /// A trio and a pair.
    TrioPair,
    /// Five or more consecutive cards.
    Straight,
    /// Three or more consecutive pairs.
    PairChain,
    /// Two or more consecutive trios.
    Plane,
    /// A plane and a card for each trio.
    PlaneSingles,
    /// A plane and a pair for each trio.
    PlanePairs,
    /// Four of a rank and two cards.
    FourSingles,
    /// Four of a rank and two pairs.
    FourPairs,
    /// Four of a rank, or more in some variants.
    Bomb,
    /// All the jokers.
    Rocket,
    /// Two or more consecutive fours (连炸), under the switch `chain_bombs`.
    ChainBomb,
}

impl Kind {
    /// Cards in each rank of the body.
    #[inline]
    pub const fn width(self) -> u8 {
        match self {
            Self::Single | Self::Straight | Self::Rocket => 1,
            Self::Pair | Self::PairChain => 2,
            Self::FourSingles | Self::FourPairs | Self::Bomb | Self::ChainBomb => 4,
            _ => 3,
        }
    }

    /// Cards in each kicker: 0 when there are none, 1 or 2.
    #[inline]
    pub const fn kicker_width(self) -> u8 {
        match self {
            Self::TrioSingle | Self::PlaneSingles | Self::FourSingles => 1,
            Self::TrioPair | Self::PlanePairs | Self::FourPairs => 2,
            _ => 0,
        }
    }

    /// How many ranks the body may have, within twenty cards.
    #[inline]
    pub const fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Straight => 5..=12,
            Self::PairChain => 3..=10,
            Self::Plane => 2..=6,
            Self::PlaneSingles | Self::ChainBomb => 2..=5,
            Self::PlanePairs => 2..=4,
            Self::Rocket => 2..=2,
            _ => 1..=1,
        }
    }

    /// As [`Kind::lengths`], within the 33 cards of a landlord with two decks.
    #[inline]
    pub(super) const fn lengths_with_two_decks(self) -> RangeInclusive<u8> {
        match self {
            Self::PairChain => 3..=12,
            Self::Plane => 2..=11,
            Self::PlanePairs => 2..=6,
            _ => self.lengths(),
        }
    }

    /// Whether this is a bomb, the rocket or a chain bomb, which beat other kinds and raise the stake.
    #[inline]
    pub const fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket | Self::ChainBomb)
    }
}

//! A tile, and what shows of it.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;

/// A suit, in sorting order. Its name is its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Suit {
    /// 万.
    #[strum(serialize = "W")]
    Wan,
    /// 条.
    #[strum(serialize = "T")]
    Tiao,
    /// 饼.
    #[strum(serialize = "B")]
    Bing,
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One of the 27 tiles, ordered by rank and then by suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub(super) u8);

impl Tile {
    /// How many tiles there are.
    pub const COUNT: usize = 27;

    /// `rank` is 1 to 9.
    pub(super) const fn new(rank: u8, suit: Suit) -> Self {
        Self(3 * (rank - 1) + suit as u8)
    }

    /// 0 for 1W, up to 26 for 9B.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 to 9.
    pub const fn rank(self) -> u8 {
        self.0 / 3 + 1
    }

    /// The tile's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 3]
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What the other player sees of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Its suit alone.
    Hidden(Suit),
    /// All of it.
    Open(Tile),
}

impl Face {
    /// The suit, which is never hidden.
    pub const fn suit(self) -> Suit {
        match self {
            Self::Hidden(suit) => suit,
            Self::Open(tile) => tile.suit(),
        }
    }
}

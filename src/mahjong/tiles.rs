//! Sets of tiles.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::tile::{Suit, Tile};

/// A set of tiles, which iterates in ascending order.
///
/// ```
/// use qipai::mahjong::{Suit, Tiles};
///
/// let hand: Tiles = "7B 2w 五条".parse()?;
/// assert_eq!(hand.to_string(), "2W5T7B");
/// assert_eq!((hand & Suit::Tiao.tiles()).to_string(), "5T");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiles(u32);

impl Tiles {
    /// No tiles.
    pub const EMPTY: Self = Self(0);
    /// All 27 tiles.
    pub const ALL: Self = Self((1 << Tile::COUNT) - 1);

    /// Just `tile`.
    pub const fn of(tile: Tile) -> Self {
        Self(1 << tile.0)
    }

    /// The tiles that sort before `tile`.
    pub const fn below(tile: Tile) -> Self {
        Self((1 << tile.0) - 1)
    }

    /// The tiles that sort after `tile`.
    pub const fn above(tile: Tile) -> Self {
        Self(Self::ALL.0 & (!1 << tile.0))
    }

    /// How many tiles there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no tiles.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `tile` is here.
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 == 1
    }

    /// The first tile.
    pub fn lowest(self) -> Option<Tile> {
        (self.0 != 0).then(|| Tile(self.0.trailing_zeros() as u8))
    }

    /// The last tile.
    pub fn highest(self) -> Option<Tile> {
        self.0.checked_ilog2().map(|index| Tile(index as u8))
    }

    /// These and `tiles`, or else the first tile that comes twice.
    pub fn with_all(self, tiles: &[Tile]) -> Result<Self, Tile> {
        let add = |all: Self, &tile| {
            if all.contains(tile) { Err(tile) } else { Ok(all | Self::of(tile)) }
        };
        tiles.iter().try_fold(self, add)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.into_iter().try_for_each(|tile| tile.fmt(f))
    }
}

impl Iterator for Tiles {
    type Item = Tile;

    fn next(&mut self) -> Option<Tile> {
        self.lowest().inspect(|&tile| *self = *self - Self::of(tile))
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().map(Self::of).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    fn bitand(self, tiles: Self) -> Self {
        Self(self.0 & tiles.0)
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, tiles: Self) -> Self {
        Self(self.0 | tiles.0)
    }
}

impl Sub for Tiles {
    type Output = Self;

    fn sub(self, tiles: Self) -> Self {
        Self(self.0 & !tiles.0)
    }
}

impl Suit {
    /// The suit's nine tiles.
    pub const fn tiles(self) -> Tiles {
        Tiles(0o111_111_111 << self as u32)
    }
}

//! Tiles, sets of tiles, and how they are written.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// Why some text is not tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    /// A character that is neither a rank nor a suit.
    #[error("{0:?} is not part of a tile: write a rank from 1 to 9, then W, T or B")]
    Unknown(char),
    /// A rank with no suit after it.
    #[error("the rank {0} has no suit after it")]
    NoSuit(u8),
    /// A suit alone where the tile must be known.
    #[error("the suit {0} has no rank before it")]
    NoRank(Suit),
    /// A separator within one of the contest's lines.
    #[error("{0:?} stands between tiles: a deal is written without separators, as in 1W2T")]
    Separator(char),
    /// A tile that stands twice.
    #[error("{0} is repeated: there is one of each tile")]
    Repeated(Tile),
}

/// A suit, in sorting order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    /// 万, written W.
    Wan,
    /// 条, written T.
    Tiao,
    /// 饼, written B.
    Bing,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 3] = [Self::Wan, Self::Tiao, Self::Bing];

    /// The suit's nine tiles.
    pub const fn tiles(self) -> Tiles {
        Tiles(0o111_111_111 << self as u32)
    }

    fn from_mark(mark: char) -> Option<Self> {
        match mark {
            'W' | 'w' | 'Ｗ' | 'ｗ' | '万' | '萬' => Some(Self::Wan),
            'T' | 't' | 'Ｔ' | 'ｔ' | '条' | '條' | '索' => Some(Self::Tiao),
            'B' | 'b' | 'Ｂ' | 'ｂ' | '饼' | '餅' | '筒' => Some(Self::Bing),
            _ => None,
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["W", "T", "B"][*self as usize])
    }
}

/// One of the 27 tiles, ordered by rank and then by suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    /// How many tiles there are.
    pub const COUNT: usize = 27;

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

    /// Reads tiles in their order; a tile may come twice.
    pub fn read_all(text: &str) -> Result<Vec<Self>, TextError> {
        let known = |face| match face {
            Face::Open(tile) => Ok(tile),
            Face::Hidden(suit) => Err(TextError::NoRank(suit)),
        };
        Face::read_all(text)?.into_iter().map(known).collect()
    }

    /// Reads one of the contest's lines, which has no separators.
    pub fn read_run(text: &str) -> Result<Vec<Self>, TextError> {
        match text.trim_matches(is_separator).chars().find(|&mark| is_separator(mark)) {
            Some(mark) => Err(TextError::Separator(mark)),
            None => Self::read_all(text),
        }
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

    /// Reads a row such as `T 3W B 七条`, where a suit without a rank is a hidden tile.
    pub fn read_all(text: &str) -> Result<Vec<Self>, TextError> {
        let mut faces = Vec::new();
        let mut rank = None;
        for mark in text.chars() {
            match (rank.take(), Suit::from_mark(mark)) {
                (Some(rank), Some(suit)) => {
                    faces.push(Self::Open(Tile(3 * (rank - 1) + suit as u8)))
                }
                (None, Some(suit)) => faces.push(Self::Hidden(suit)),
                (pending, None) => {
                    rank = rank_of(mark);
                    if rank.is_none() && !is_separator(mark) {
                        return Err(TextError::Unknown(mark));
                    }
                    pending.map_or(Ok(()), |rank| Err(TextError::NoSuit(rank)))?;
                }
            }
        }
        rank.map_or(Ok(faces), |rank| Err(TextError::NoSuit(rank)))
    }
}

fn rank_of(mark: char) -> Option<u8> {
    let position = |digits: &str| digits.chars().position(|digit| digit == mark);
    let found =
        ["123456789", "１２３４５６７８９", "一二三四五六七八九"].into_iter().find_map(position);
    found.map(|index| index as u8 + 1)
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | '，' | '、' | '-' | '\u{FEFF}')
}

/// A set of tiles, which iterates in ascending order.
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

/// Reads tiles in any order, each at most once.
impl std::str::FromStr for Tiles {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::EMPTY.with_all(&Tile::read_all(text)?).map_err(TextError::Repeated)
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

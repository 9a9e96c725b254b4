//! Reading tiles as people write them.

use std::str::FromStr;

use super::tile::{Face, Suit, Tile};
use super::tiles::Tiles;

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

impl Tile {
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

impl Face {
    /// Reads a row such as `T 3W B 七条`, where a suit without a rank is a hidden tile.
    pub fn read_all(text: &str) -> Result<Vec<Self>, TextError> {
        let mut faces = Vec::new();
        let mut awaiting_suit = None;
        for mark in text.chars() {
            let pending = awaiting_suit.take();
            if let Some(suit) = suit_of(mark) {
                let open = |rank| Self::Open(Tile::new(rank, suit));
                faces.push(pending.map_or(Self::Hidden(suit), open));
                continue;
            }
            awaiting_suit = rank_of(mark);
            if awaiting_suit.is_none() && !is_separator(mark) {
                return Err(TextError::Unknown(mark));
            }
            if let Some(rank) = pending {
                return Err(TextError::NoSuit(rank));
            }
        }
        awaiting_suit.map_or(Ok(faces), |rank| Err(TextError::NoSuit(rank)))
    }
}

/// Reads tiles in any order, each at most once.
impl FromStr for Tiles {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::EMPTY.with_all(&Tile::read_all(text)?).map_err(TextError::Repeated)
    }
}

fn suit_of(mark: char) -> Option<Suit> {
    match mark {
        'W' | 'w' | 'Ｗ' | 'ｗ' | '万' | '萬' => Some(Suit::Wan),
        'T' | 't' | 'Ｔ' | 'ｔ' | '条' | '條' | '索' => Some(Suit::Tiao),
        'B' | 'b' | 'Ｂ' | 'ｂ' | '饼' | '餅' | '筒' => Some(Suit::Bing),
        _ => None,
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

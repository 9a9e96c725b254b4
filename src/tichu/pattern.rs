//! What a player may hope to hold.

use std::str::FromStr;

use super::cards::{Cards, CardsError};

/// Something that a hand holds or lacks. The Phoenix stands for nothing but itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// At least these cards.
    Cards(Cards),
    /// All four cards of some rank.
    FourOfAKind,
    /// Five or more consecutive cards of one suit.
    StraightFlush,
    /// Either of those two.
    Bomb,
}

impl Pattern {
    pub(super) fn takes_four_of_a_kind(&self) -> bool {
        matches!(self, Self::FourOfAKind | Self::Bomb)
    }

    pub(super) fn takes_straight_flush(&self) -> bool {
        matches!(self, Self::StraightFlush | Self::Bomb)
    }

    pub(super) fn needs_suits(&self) -> bool {
        self.takes_straight_flush() || self.cards().is_some_and(Cards::has_any_suit)
    }

    pub(super) fn cards(&self) -> Option<&Cards> {
        if let Self::Cards(cards) = self { Some(cards) } else { None }
    }
}

/// Why some text is no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    /// Every hand would hold it, so it is surely a mistake.
    #[error("a pattern needs at least one card")]
    Empty,
    /// It is no name, and not cards either.
    #[error("not bomb, four_of_a_kind, straight_flush or cards: {0}")]
    Cards(CardsError),
}

/// Reads cards, or `bomb`, `four_of_a_kind` or `straight_flush`.
impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        match text.trim() {
            "bomb" => Ok(Self::Bomb),
            "four_of_a_kind" => Ok(Self::FourOfAKind),
            "straight_flush" => Ok(Self::StraightFlush),
            _ => match text.parse::<Cards>().map_err(PatternError::Cards)? {
                cards if cards.is_empty() => Err(PatternError::Empty),
                cards => Ok(Self::Cards(cards)),
            },
        }
    }
}

//! The games that can be played.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::doudizhu::cards::Deck;

/// A game of the Dou Dizhu family.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Three players and one deck.
    #[default]
    Standard,
    /// 癞子: one rank is wild.
    Wild,
    /// 天地癞子: two ranks are wild, and the first is shown before the bidding.
    DoubleWild,
    /// 二人斗地主: a short deck, and a peasant who need not play every card.
    TwoPlayers,
    /// 四人斗地主: two decks, and one against three.
    FourPlayers,
}

impl Variant {
    /// Its cards.
    #[inline]
    pub const fn deck(self) -> Deck {
        match self {
            Self::Standard | Self::Wild | Self::DoubleWild => Deck::One,
            Self::TwoPlayers => Deck::Short,
            Self::FourPlayers => Deck::Two,
        }
    }

    /// How many ranks are wild in a deal.
    #[inline]
    pub const fn wild_count(self) -> usize {
        match self {
            Self::Wild => 1,
            Self::DoubleWild => 2,
            _ => 0,
        }
    }
}

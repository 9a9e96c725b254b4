//! What a player does in one turn, and the phase that each kind of action belongs to.

use strum::{IntoStaticStr, VariantArray};

use crate::doudizhu::cards::{Cards, Hand};
use crate::doudizhu::rules::{Group, Play};
use crate::doudizhu::trick::Bid;

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    /// A bid.
    Bidding,
    /// A player's choice whether to double.
    Doubling,
    /// A play or a pass.
    Playing,
    /// Nothing: a player has gone out, or all passed.
    Over,
}

/// What a player asks the referee to accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A bid, or a pass in the bidding.
    Bid(Bid),
    /// The factor to double by, or [`NO_DOUBLE`](super::NO_DOUBLE).
    Double(u8),
    /// A player's showing of their hand, which takes no turn.
    Show,
    /// A play or a pass.
    Play {
        /// The cards put down.
        offer: Offer,
        /// The reading that they are meant in, if the player says.
        declared: Option<Group>,
    },
}

impl From<Option<Play>> for Action {
    fn from(play: Option<Play>) -> Self {
        Self::Play { offer: Play::cards_of(play).into(), declared: play.map(|play| play.group) }
    }
}

/// The cards that a player puts down; none is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Any cards of these ranks.
    Ranks(Hand),
    /// Exactly these cards.
    Cards(Cards),
    /// Cards of these ranks and suits, from either of two decks.
    Alike(Cards),
}

impl Offer {
    /// The cards without their suits.
    pub fn ranks(self) -> Hand {
        match self {
            Self::Ranks(ranks) => ranks,
            Self::Cards(cards) | Self::Alike(cards) => cards.ranks(),
        }
    }
}

impl From<Hand> for Offer {
    fn from(ranks: Hand) -> Self {
        Self::Ranks(ranks)
    }
}

impl From<Cards> for Offer {
    fn from(cards: Cards) -> Self {
        Self::Cards(cards)
    }
}

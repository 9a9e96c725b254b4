//! How many cards of each rank some text or ids may name.

use super::{Deck, Hand, Rank, RankSet};

/// The most of one rank in a face: four natural cards and eight wild ones.
const MOST_IN_A_FACE: u8 = 12;

/// What cards are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// The cards of a game.
    Deck(Deck),
    /// A play as it looks once each wild card shows what it stands for.
    Face,
}

impl From<Deck> for Supply {
    fn from(deck: Deck) -> Self {
        Self::Deck(deck)
    }
}

impl Supply {
    /// All that it has.
    #[inline]
    pub fn ranks(self) -> Hand {
        match self {
            Self::Deck(deck) => deck.ranks(),
            Self::Face => {
                Hand::each(RankSet::ALL - RankSet::JOKERS, MOST_IN_A_FACE) + Deck::Two.rocket()
            }
        }
    }

    /// `cards`, which it has, and one more of `rank`.
    pub fn add(self, cards: Hand, rank: Rank) -> Result<Hand, Surplus> {
        if cards.count(rank) < self.ranks().count(rank) {
            Ok(cards + Hand::of(rank, 1))
        } else {
            Err(Surplus { rank, supply: self })
        }
    }

    /// Fails unless it has all of `cards`.
    pub fn check(self, cards: Hand) -> Result<(), Surplus> {
        let lacking = cards.saturating_sub(self.ranks()).ranks().lowest();
        lacking.map_or(Ok(()), |rank| Err(Surplus { rank, supply: self }))
    }
}

/// More cards of a rank than there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too many cards of rank {rank}: {} {}", self.source_has(), self.most())]
pub struct Surplus {
    /// The rank.
    pub rank: Rank,
    /// What lacks them.
    pub supply: Supply,
}

impl Surplus {
    /// How many there are.
    pub fn most(self) -> u8 {
        self.supply.ranks().count(self.rank)
    }

    fn source_has(self) -> &'static str {
        match self.supply {
            Supply::Deck(Deck::One) => "one deck has",
            Supply::Deck(Deck::Short) => "the deck for two players has",
            Supply::Deck(Deck::Two) => "two decks have",
            Supply::Face => "a face shows at most",
        }
    }
}

//! Why dealing fails.

use super::Player;
use crate::doudizhu::cards::{Deck, Hand};

/// Why there is no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The number of hands expected, and found.
    #[error("there must be {0} hands, not {1}")]
    HandCount(usize, usize),
    /// A hand, with its number of cards.
    #[error("{1} must have {dealt} cards, or {most} that include the bottom, not {2}", dealt = .0.hand_size(), most = .0.most_held())]
    HandSize(Deck, Player, usize),
    /// More than one hand has the size of the landlord's.
    #[error("only one hand may have {most} cards", most = .0.most_held())]
    SeveralHolders(Deck),
    /// The number of bottom cards.
    #[error("the bottom must be {size} cards, not {1}", size = .0.bottom_size())]
    BottomSize(Deck, usize),
    /// With dead cards, the hands do not tell the bottom.
    #[error("with two players, the bottom must be given too")]
    NoBottom,
    /// Cards of ranks that the deck lacks.
    #[error("with two players, the deck has no {0}")]
    NotInDeck(Hand),
    /// Cards of these ranks stand in two places.
    #[error("cards are dealt twice: {0}")]
    Repeated(Hand),
    /// More cards are fixed for a player than a hand has.
    #[error("{1} is dealt only {dealt} cards, so {2} cannot be fixed", dealt = .0.hand_size())]
    TooManyFixed(Deck, Player, usize),
    /// The number of bytes in a key, and the fewest that are safe.
    #[error("{0} bytes are too short to be secret: a key has at least {1}")]
    ShortKey(usize, usize),
    /// The operating system has no randomness to give.
    #[error("no randomness from the operating system: {0}")]
    NoRandomness(getrandom::Error),
}

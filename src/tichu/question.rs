//! What a player asks about a deal, and whether it can be answered.

use super::cards::{Cards, CardsError, FULL_HAND};
use super::pattern::Pattern;

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// The size asked for.
    #[error("size: a complete hand has at most {FULL_HAND} cards, not {0}")]
    Size(usize),
    /// The cards held, and the size of the complete hand.
    #[error("hand: has {0} cards, but the complete hand has {1}")]
    Overfull(usize, usize),
    /// One deck does not have both the hand and the cards gone.
    #[error("gone: with the hand, this makes {0}")]
    Gone(CardsError),
    /// The cards left, and the cards to come.
    #[error("gone: leaves {0} cards, but {1} are still to come")]
    Exhausted(usize, usize),
    /// The number of patterns.
    #[error("patterns: there must be 1 to {max}, not {0}", max = Question::MAX_PATTERNS)]
    PatternCount(usize),
    /// The field whose cards lack suits.
    #[error(
        "{0}: these patterns need the suit of every card, as in \"Ag 8k\" (four_of_a_kind does not)"
    )]
    NeedsSuits(&'static str),
    /// The count would take more than the fixed bound on work.
    #[error("the patterns overlap in too many ways to count: ask about fewer")]
    Budget,
}

/// What a player has seen, before the exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The cards dealt to the player so far.
    pub hand: Cards,
    /// Cards known to be elsewhere.
    pub gone: Cards,
    /// The size of the complete hand.
    pub size: usize,
}

impl Question {
    /// The most patterns in one question.
    pub const MAX_PATTERNS: usize = 128;

    /// About `hand` in an ordinary deal.
    pub fn new(hand: Cards) -> Self {
        Self { hand, gone: Cards::default(), size: FULL_HAND }
    }

    /// The hand and the cards gone together, if the question can be asked about `patterns`.
    pub(super) fn checked_seen(&self, patterns: &[Pattern]) -> Result<Cards, OddsError> {
        let Self { hand, gone, size } = *self;
        if size > FULL_HAND {
            return Err(OddsError::Size(size));
        }
        if !(1..=Self::MAX_PATTERNS).contains(&patterns.len()) {
            return Err(OddsError::PatternCount(patterns.len()));
        }
        let to_come = size.checked_sub(hand.len()).ok_or(OddsError::Overfull(hand.len(), size))?;
        let seen = hand.joined(&gone).map_err(OddsError::Gone)?;
        if seen.len() + to_come > Cards::DECK {
            return Err(OddsError::Exhausted(Cards::DECK - seen.len(), to_come));
        }
        let needs_suits = patterns.iter().any(Pattern::needs_suits);
        for (field, cards) in [("hand", hand), ("gone", gone)] {
            if needs_suits && !cards.has_every_suit() {
                return Err(OddsError::NeedsSuits(field));
            }
        }
        Ok(seen)
    }
}

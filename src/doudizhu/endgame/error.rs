//! Why a puzzle has no answer.

use super::limits::MAX_BUDGET;
use crate::doudizhu::cards::Hand;

/// A faulty puzzle or a spent budget. Except for `Budget`, each message starts with the field at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The budget ran out. It is the only one of these that is not the caller's mistake.
    #[error("not solved within the budget of {0} positions")]
    Budget(u64),
    /// The budget is 0 or above [`MAX_BUDGET`].
    #[error("budget: must be 1 to {MAX_BUDGET}, not {0}")]
    BadBudget(u64),
    /// There are not two or three hands.
    #[error("hands: must be 2 or 3, not {0}")]
    Players(usize),
    /// The hand with this number, counted from 1, is empty or too big.
    #[error("hands[{0}]: must hold 1 to {most} cards, not {1}", most = Hand::MAX_HELD)]
    HandSize(usize, usize),
    /// The hands hold these cards more than a deck does.
    #[error("hands: one deck has no more {0}")]
    Surplus(Hand),
    /// The play to beat has these cards, which the hands leave no room for.
    #[error("last: with the hands, one deck has no more {0}")]
    LastHeld(Hand),
    /// The field names a player who has no hand.
    #[error("{0}: there are only {1} players")]
    NoSuchPlayer(&'static str, usize),
}

//! The exact best way to split a hand into plays.
//!
//! Choosing kickers is what makes this slow, so it is put off. A [`plan`] takes cards from the
//! lowest up and only counts the kickers set aside or owed, which gives a cheap upper bound. The
//! search follows that bound, and asks the rules for real kickers once no card is left.

mod bounds;
mod loose;
mod objective;
mod plan;
mod search;

pub(crate) use loose::{links, loose_ranks};
pub use objective::{By, PLAY_COST};
pub use search::{Split, Splitter};

use super::cards::Hand;
use super::rules::Rules;

/// The best split of `hand` into plays that `rules` allow.
///
/// ```
/// use qipai::doudizhu::rules::Rules;
/// use qipai::doudizhu::split::{By, split};
///
/// let best = split(&Rules::TOURNAMENT, "345679KKK".parse()?, By::Plays);
/// assert_eq!(best.plays.iter().map(ToString::to_string).collect::<Vec<_>>(), ["34567", "9KKK"]);
/// assert_eq!((best.value, best.score), (1, 1 - 2 * 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If `hand` has more than [`Hand::MAX_HELD`] cards.
pub fn split(rules: &Rules, hand: Hand, by: By) -> Split {
    Splitter::new(*rules, by).split(hand)
}

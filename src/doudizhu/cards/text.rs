//! Reading cards from text.

use super::{Hand, Rank};

impl std::str::FromStr for Hand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.chars().try_fold(Hand::EMPTY, |hand, letter| {
            Rank::from_letter(letter)
                .and_then(|rank| hand.checked_add(Hand::of(rank, 1)))
                .ok_or_else(|| format!("bad card {letter:?}"))
        })
    }
}

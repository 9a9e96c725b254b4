//! Cards as they are played.

use std::fmt;

use super::Group;
use crate::doudizhu::cards::Hand;

/// Cards together with the reading in which they are played. A pass is `None::<Play>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    /// The body and the kickers.
    pub cards: Hand,
    /// The reading.
    pub group: Group,
}

impl Play {
    /// A play whose kickers are not known.
    pub fn body_of(group: Group) -> Self {
        Self { cards: group.body(), group }
    }

    /// The cards of a play, or none for a pass.
    #[inline]
    pub fn cards_of(action: Option<Self>) -> Hand {
        action.map_or(Hand::EMPTY, |play| play.cards)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.fmt(f)
    }
}

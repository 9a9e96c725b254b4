//! The plays of a game, kept without the heap.

use arrayvec::ArrayVec;

use crate::doudizhu::cards::Cards;
use crate::doudizhu::rules::{Group, Play};

/// Every card but the last of each loser, one at a time.
const MOST_PLAYS: usize = 52;

/// A play with its suits. A pass is `None::<Played>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The very cards that left the hand.
    pub cards: Cards,
    /// The reading in which they were played.
    pub group: Group,
}

impl From<Played> for Play {
    fn from(played: Played) -> Self {
        Self { cards: played.cards.ranks(), group: played.group }
    }
}

/// The turns from the first lead. Passes are the gaps between the plays' turn numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    plays: ArrayVec<(u8, Cards, Group), MOST_PLAYS>,
    turns: u8,
}

impl Record {
    pub fn push(&mut self, action: Option<Played>) {
        self.plays.extend(action.map(|played| (self.turns, played.cards, played.group)));
        self.turns += 1;
    }

    pub fn plays(&self) -> impl DoubleEndedIterator<Item = Played> {
        self.plays.iter().map(|&(_, cards, group)| Played { cards, group })
    }

    pub fn turns(&self) -> impl Iterator<Item = Option<Played>> {
        let mut plays = self.plays.iter().peekable();
        (0..self.turns).map(move |turn| {
            plays.next_if(|play| play.0 == turn).map(|&(_, cards, group)| Played { cards, group })
        })
    }
}

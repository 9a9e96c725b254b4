//! The contest's rule for calling Grand Tichu.

use super::cards::{ACE, DOG, DRAGON, Face, MAH_JONG, PHOENIX};
use super::{Cards, Chance, FULL_HAND, choose};

const SEEN: usize = 8;
const TO_COME: usize = FULL_HAND - SEEN;
const UNSEEN: usize = Cards::DECK - SEEN;

/// The special cards and the number of aces in each of [`Grand::PATTERNS`].
const NEEDS: [(&[Face], usize); 4] = [
    (&[DRAGON, PHOENIX], 1),
    (&[DRAGON], 2),
    (&[PHOENIX], 3),
    (&[DRAGON, PHOENIX, MAH_JONG, DOG], 0),
];

/// A hand has this number of cards, which is not eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Grand Tichu is called on {SEEN} cards, not {0}")]
pub struct HandSizeError(pub usize);

/// What a player's first eight cards promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grand {
    /// The chance of each of [`Grand::PATTERNS`] once six more cards have come.
    pub chances: [Chance; 4],
}

impl Grand {
    /// The patterns that the contest counts.
    pub const PATTERNS: [&str; 4] = ["DPA", "DAA", "PAAA", "DPMd"];

    /// Counts the four patterns for a hand of eight.
    pub fn new(hand: &Cards) -> Result<Self, HandSizeError> {
        if hand.len() != SEEN {
            return Err(HandSizeError(hand.len()));
        }
        let aces_held = usize::from(hand.counts[ACE]);
        let aces_out = 4 - aces_held;
        let chances = NEEDS.map(|(specials, aces)| {
            let missing = specials.iter().filter(|&&face| hand.counts[face] == 0).count();
            let (free, others) = (TO_COME - missing, UNSEEN - missing - aces_out);
            let ways = (aces.saturating_sub(aces_held)..=aces_out.min(free))
                .map(|drawn| choose(aces_out, drawn) * choose(others, free - drawn));
            Chance { count: ways.sum(), total: choose(UNSEEN, TO_COME) }
        });
        Ok(Self { chances })
    }

    /// Whether to call: some one pattern is likelier than one in four.
    pub fn calls(&self) -> bool {
        self.chances.iter().any(|chance| 4 * chance.count > chance.total)
    }
}

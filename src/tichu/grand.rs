//! The contest's rule for calling Grand Tichu.

use super::cards::{ACE, Cards, DOG, DRAGON, FULL_HAND, Face, MAH_JONG, PHOENIX};
use super::chance::{Chance, choose};

const SEEN: usize = 8;
const TO_COME: usize = FULL_HAND - SEEN;
const UNSEEN: usize = Cards::DECK - SEEN;

/// What one of [`Grand::PATTERNS`] takes.
struct Need {
    specials: &'static [Face],
    aces: usize,
}

const NEEDS: [Need; 4] = [
    Need { specials: &[DRAGON, PHOENIX], aces: 1 },
    Need { specials: &[DRAGON], aces: 2 },
    Need { specials: &[PHOENIX], aces: 3 },
    Need { specials: &[DRAGON, PHOENIX, MAH_JONG, DOG], aces: 0 },
];

impl Need {
    /// The chance that six more cards meet it. They must bring each missing special card.
    fn chance(&self, hand: &Cards) -> Chance {
        let aces_held = usize::from(hand.counts[ACE]);
        let aces_unseen = 4 - aces_held;
        let missing = self.specials.iter().filter(|&&face| hand.counts[face] == 0).count();
        let (free_draws, others) = (TO_COME - missing, UNSEEN - missing - aces_unseen);
        let aces_drawn = self.aces.saturating_sub(aces_held)..=aces_unseen.min(free_draws);
        let ways = |aces| choose(aces_unseen, aces) * choose(others, free_draws - aces);
        Chance { count: aces_drawn.map(ways).sum(), total: choose(UNSEEN, TO_COME) }
    }
}

/// A hand has this number of cards, which is not eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Grand Tichu is called on {SEEN} cards, not {0}")]
pub struct HandSizeError(pub usize);

/// The chances that a player's first eight cards give.
///
/// ```
/// use qipai::tichu::Grand;
///
/// let grand = Grand::new(&"D23468AA".parse()?)?;
/// assert!(grand.calls());
/// assert_eq!((Grand::PATTERNS[0], grand.chances[0].probability()), ("DPA", 0.125));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        Ok(Self { chances: NEEDS.map(|need| need.chance(hand)) })
    }

    /// Whether to call: some one pattern is likelier than one in four.
    pub fn calls(&self) -> bool {
        self.chances.iter().any(|chance| 4 * chance.count > chance.total)
    }
}

//! What the actor is told of the judge's opinion.

use crate::doudizhu::cards::{Deck, Rank};

/// The most seats beside one's own. A `place` counts them from the next.
pub const PLACES: usize = Deck::MOST_PLAYERS - 1;

/// The chance of winning, and those of the hidden hands' highest singles, pairs, trios and fours.
pub struct Beliefs {
    pub win: f32,
    /// By rank, place and width, the chance of no such group at that rank or above.
    pub none_from: [[[f32; 4]; PLACES]; Rank::COUNT + 1],
    /// By place, the chance of a wild card.
    pub wild: [f32; PLACES],
}

impl Beliefs {
    /// The chance that the seat in `place` holds `width` cards of a rank whose index is `from` or more.
    #[inline]
    pub fn of_holding(&self, place: usize, width: u8, from: usize) -> f32 {
        1.0 - self.none_from[from][place][usize::from(width) - 1]
    }
}

/// How many values [`fine`] has.
pub const FINE: usize = 9;
/// How many values [`coarse`] has.
pub const COARSE: usize = 5;

/// A chance as one of a few steps.
#[inline]
pub fn fine(chance: f32) -> usize {
    const STEPS: [f32; FINE - 1] = [0.001, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.96];
    STEPS.iter().map(|&step| usize::from(chance > step)).sum()
}

/// A chance as one of fewer steps.
#[inline]
pub fn coarse(chance: f32) -> usize {
    const STEPS: [f32; COARSE - 1] = [0.1, 0.35, 0.65, 0.9];
    STEPS.iter().map(|&step| usize::from(chance > step)).sum()
}

/// Totals over the groups of a hand. A group stands when no enemy can beat it in its own shape.
pub struct GroupTotals {
    groups: f32,
    standing: f32,
    /// The least chance of standing.
    weakest: f32,
    /// The product of all the other chances.
    pub all_but_weakest: f32,
}

impl GroupTotals {
    pub const EMPTY: Self = Self { groups: 0.0, standing: 0.0, weakest: 1.0, all_but_weakest: 1.0 };

    /// Adds a group with that chance of standing.
    #[inline]
    pub fn add(&mut self, stands: f32) {
        self.groups += 1.0;
        self.standing += stands;
        self.all_but_weakest *= stands.max(self.weakest);
        self.weakest = stands.min(self.weakest);
    }

    /// How many groups are expected to be beaten, and to stand beside so many `bombs`, in halves.
    #[inline]
    pub fn halves(&self, bombs: u8) -> [usize; 2] {
        [self.groups - self.standing, self.standing + f32::from(bombs)]
            .map(|count| (2.0 * count + 0.5) as usize)
    }
}

/// What `left` cards come to after an answer of `size` cards, as one of 5 steps.
#[inline]
pub fn cards_after_answer(left: usize, size: usize) -> usize {
    const BY_CARDS: [usize; 6] = [0, 1, 2, 3, 3, 4];
    BY_CARDS[left.saturating_sub(size).min(5)]
}

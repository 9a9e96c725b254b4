//! What each grade asks of a puzzle.

use std::ops::RangeInclusive;

pub(super) struct GradeLimits {
    pub fewest_traps: u32,
    pub points: RangeInclusive<u32>,
    /// In one side's hands.
    pub most_cards: usize,
}

pub(super) const GRADES: [GradeLimits; 5] = [
    GradeLimits { fewest_traps: 1, points: 3..=7, most_cards: 7 },
    GradeLimits { fewest_traps: 2, points: 10..=15, most_cards: 9 },
    GradeLimits { fewest_traps: 2, points: 18..=22, most_cards: 10 },
    GradeLimits { fewest_traps: 3, points: 24..=29, most_cards: 12 },
    GradeLimits { fewest_traps: 4, points: 30..=u32::MAX, most_cards: 13 },
];

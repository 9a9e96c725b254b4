//! What each grade asks of a puzzle.

use std::ops::RangeInclusive;

use super::hardness::Hardness;

pub(super) struct GradeLimits {
    /// How many hands are grown together. In a hard puzzle that takes too long for three, and the
    /// third is added at the end.
    pub grown_hands: usize,
    pub fewest_traps: usize,
    pub points: RangeInclusive<usize>,
    /// In one hand. It bounds the work of solving a draft.
    pub most_cards: usize,
}

const TWO_HANDS: [GradeLimits; 5] = [
    GradeLimits { grown_hands: 2, fewest_traps: 1, points: 3..=6, most_cards: 7 },
    GradeLimits { grown_hands: 2, fewest_traps: 2, points: 7..=10, most_cards: 8 },
    GradeLimits { grown_hands: 2, fewest_traps: 2, points: 12..=14, most_cards: 9 },
    GradeLimits { grown_hands: 2, fewest_traps: 2, points: 16..=19, most_cards: 10 },
    GradeLimits { grown_hands: 2, fewest_traps: 2, points: 22..=usize::MAX, most_cards: 10 },
];

const THREE_HANDS: [GradeLimits; 5] = [
    GradeLimits { grown_hands: 3, fewest_traps: 1, points: 3..=5, most_cards: 6 },
    GradeLimits { grown_hands: 3, fewest_traps: 2, points: 6..=8, most_cards: 7 },
    GradeLimits { grown_hands: 3, fewest_traps: 2, points: 9..=12, most_cards: 7 },
    GradeLimits { grown_hands: 2, fewest_traps: 2, points: 13..=16, most_cards: 9 },
    GradeLimits { grown_hands: 2, fewest_traps: 2, points: 18..=usize::MAX, most_cards: 9 },
];

impl GradeLimits {
    pub fn of(players: usize, difficulty: usize) -> &'static Self {
        let grades = if players == 2 { &TWO_HANDS } else { &THREE_HANDS };
        &grades[difficulty - 1]
    }

    pub fn admit(&self, Hardness { traps, points }: Hardness) -> bool {
        traps >= self.fewest_traps && self.points.contains(&points)
    }
}

//! One name for all the positions that differ only in the ranks that nobody holds.

use super::state::{State, higher_bodies, links};
use crate::doudizhu::cards::{Hand, RankSet};

/// Positions with equal keys have the same winner: this is an encoding, not a hash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    /// For each rank held, four bits for the landlord's count and the link to the rank below, and
    /// four for the peasants' counts.
    pub cards: [u64; 2],
    /// Whose turn it is and what can be played: [`Key::TRICK_BITS`] bits.
    pub trick: u32,
}

impl Key {
    pub const TRICK_BITS: u32 = 16;

    #[inline]
    pub fn of(state: &State) -> Self {
        let [landlord, down, up] = state.hands;
        let held = (landlord + down + up).ranks();
        let mut linked = links(landlord) | links(down);
        let mut peasants = down.bits();
        if !up.is_empty() {
            linked = linked | links(up);
            // Two counts that sum to four at most have 15 combinations, so they share four bits.
            let skipped =
                bits(up.at_least(2)) + 2 * bits(up.at_least(3)) + 3 * bits(up.at_least(4));
            peasants += 5 * up.bits() - skipped;
        }
        let cards = close_gaps([landlord.bits() | bits(linked) << 3, peasants], held);
        Self { cards, trick: u32::from(state.turn) | answers(state, held) << 2 }
    }
}

/// Names the play to beat by who made it and the lowest body that can follow it; 0 is a lead.
#[inline]
fn answers(state: &State, held: RankSet) -> u32 {
    let Some(last) = state.last else { return 0 };
    let next = state.next_turn();
    let mut bodies = higher_bodies(state.hand(), last);
    if next != state.by {
        bodies = bodies | higher_bodies(state.hands[usize::from(next)], last);
    }
    let lowest = bodies.lowest().map_or(15, |rank| (held - RankSet::above(rank)).size() - 1);
    let shape = (last.kind as u32) << 4 | u32::from(last.length);
    (shape << 4 | lowest as u32) << 2 | u32::from(state.by)
}

#[inline]
fn bits(ranks: RankSet) -> u64 {
    Hand::each(ranks, 1).bits()
}

/// Moves the four bits of each `held` rank down over the ranks that are not held.
#[inline]
fn close_gaps(mut words: [u64; 2], held: RankSet) -> [u64; 2] {
    let ones = bits(RankSet::ALL);
    // How far each rank has to go. It travels with the rank, one binary digit at a time.
    let mut distances = bits(RankSet::ALL - held).wrapping_mul(ones) & (bits(held) * 15);
    for digit in 0..4 {
        let moving = (distances >> digit & ones) * 15;
        let step = |word: u64| word & !moving | (word & moving) >> (4 << digit);
        (words, distances) = (words.map(step), step(distances));
    }
    words
}

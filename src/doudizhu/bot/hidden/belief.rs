//! The chances of every hand that a hidden seat could hold.

use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::neural::Judge;
use crate::rng::Rng;

/// `CHOOSE[copies][held]`: the ways to hold so many of a rank's copies.
const CHOOSE: [[f64; 5]; 5] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, 1.0, 0.0, 0.0, 0.0],
    [1.0, 2.0, 1.0, 0.0, 0.0],
    [1.0, 3.0, 3.0, 1.0, 0.0],
    [1.0, 4.0, 6.0, 4.0, 1.0],
];

/// By number of cards, the total weight of the ways to hold them.
type Ways = [f64; Hand::MAX_HELD + 1];

/// So many cards drawn from a pool, each set in proportion to the product of its ranks' weights.
pub struct Belief {
    weights: [[f64; 5]; Rank::COUNT],
    size: usize,
    /// The ways among the ranks below each index.
    below: [Ways; Rank::COUNT + 1],
}

impl Belief {
    /// An even deal of `size` cards from `pool`.
    pub fn even(pool: Hand, size: usize) -> Self {
        Self::tilted(pool, size, |_| [1.0; 5])
    }

    /// The judge's opinion of what its subject holds of its pool.
    pub fn of(judge: &Judge) -> Self {
        Self::tilted(judge.pool(), judge.drawn(), |rank| judge.tilts(rank))
    }

    /// That opinion, counted only in part: a `trust` of 0 gives an even deal.
    pub fn softened(judge: &Judge, trust: f32) -> Self {
        let tilts = |rank| judge.tilts(rank).map(|tilt| tilt.powf(trust));
        Self::tilted(judge.pool(), judge.drawn(), tilts)
    }

    fn tilted(pool: Hand, size: usize, tilts: impl Fn(Rank) -> [f32; 5]) -> Self {
        let mut weights = [CHOOSE[0]; Rank::COUNT];
        for rank in pool.ranks() {
            let (even, tilts) = (CHOOSE[usize::from(pool.count(rank))], tilts(rank));
            weights[rank.index()] = std::array::from_fn(|held| even[held] * f64::from(tilts[held]));
        }
        let mut below = [no_cards(); Rank::COUNT + 1];
        for (at, weights) in weights.iter().enumerate() {
            below[at + 1] = with_rank(&below[at], weights);
        }
        Self { weights, size, below }
    }

    /// One set of cards.
    pub fn draw(&self, rng: &mut Rng) -> Hand {
        let mut cards = Hand::EMPTY;
        for rank in (0..Rank::COUNT).rev().filter_map(Rank::from_index) {
            let (at, wanted) = (rank.index(), self.size - cards.len());
            let chances: [f32; 5] = std::array::from_fn(|held| {
                let rest = wanted.checked_sub(held).map_or(0.0, |rest| self.below[at][rest]);
                (self.weights[at][held] * rest / self.below[at + 1][wanted]) as f32
            });
            cards += Hand::of(rank, rng.weighted(&chances) as u8);
        }
        cards
    }

    /// For each rank, the chances of drawing exactly 0 to 4 cards of it.
    pub fn by_rank(&self) -> [[f32; 5]; Rank::COUNT] {
        let (mut chances, mut above) = ([[0.0; 5]; Rank::COUNT], no_cards());
        for (at, weights) in self.weights.iter().enumerate().rev() {
            for (held, weight) in weights.iter().enumerate().take(self.size + 1) {
                let rest = self.size - held;
                let ways: f64 =
                    (0..=rest).map(|lower| self.below[at][lower] * above[rest - lower]).sum();
                chances[at][held] = (weight * ways / self.total()) as f32;
            }
            above = with_rank(&above, weights);
        }
        chances
    }

    /// The chance that the jokers drawn are exactly those of `cards`.
    pub fn of_jokers(&self, cards: Hand) -> f32 {
        let jokers = [Rank::BLACK_JOKER, Rank::RED_JOKER]
            .map(|joker| (joker.index(), usize::from(cards.count(joker))));
        let Some(rest) = self.size.checked_sub(jokers[0].1 + jokers[1].1) else { return 0.0 };
        let weight: f64 = jokers.iter().map(|&(at, held)| self.weights[at][held]).product();
        (weight * self.below[jokers[0].0][rest] / self.total()) as f32
    }

    fn total(&self) -> f64 {
        self.below[Rank::COUNT][self.size]
    }
}

fn no_cards() -> Ways {
    std::array::from_fn(|size| f64::from(size == 0))
}

fn with_rank(ways: &Ways, weights: &[f64; 5]) -> Ways {
    std::array::from_fn(|size| {
        (0..=size.min(4)).map(|held| weights[held] * ways[size - held]).sum()
    })
}

//! The chances of every hand that one hidden seat could hold.

use crate::doudizhu::cards::{Deck, Hand, Rank, RankSet};
use crate::doudizhu::encoding::ByCount;
use crate::rng::Rng;

/// Two decks have 0 to 8 cards of a rank.
const COUNTS: usize = 9;
/// `CHOOSE[copies][held]`: the ways to hold so many of a rank's copies.
pub const CHOOSE: [[f64; COUNTS]; COUNTS] = {
    let (mut ways, mut at) = ([[0.0; COUNTS]; COUNTS], 0);
    while at < COUNTS * COUNTS {
        let (copies, held) = (at / COUNTS, at % COUNTS);
        ways[copies][held] = match (copies, held) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => ways[copies - 1][held - 1] + ways[copies - 1][held],
        };
        at += 1;
    }
    ways
};

/// By number of cards, the total weight of the ways to hold them.
type Ways = [f64; Deck::Two.most_held() + 1];

/// So many cards drawn from a pool, each set in proportion to the product of its ranks' weights.
pub struct HandOdds {
    pool: Hand,
    size: usize,
    weights: [[f64; COUNTS]; Rank::COUNT],
    /// The ways among the ranks below each index.
    below: [Ways; Rank::COUNT + 1],
}

impl HandOdds {
    /// `tilt` multiplies an even deal's chance of holding so many cards of a rank.
    pub fn new(pool: Hand, size: usize, tilt: impl Fn(Rank, usize) -> f64) -> Self {
        let (weights, below) = ([CHOOSE[0]; Rank::COUNT], [no_cards(); Rank::COUNT + 1]);
        let mut odds = Self { pool, size, weights, below };
        for rank in Rank::all() {
            let (at, copies) = (rank.index(), usize::from(pool.count(rank)));
            if copies > 0 {
                for (held, even) in CHOOSE[copies][..=copies].iter().enumerate() {
                    odds.weights[at][held] = even * tilt(rank, held);
                }
            }
            odds.below[at + 1] = odds.with_rank(&odds.below[at], rank);
        }
        odds
    }

    /// One set of cards.
    pub fn draw(&self, rng: &mut Rng) -> Hand {
        let (mut cards, mut wanted, mut chances) = (Hand::EMPTY, self.size, [0.0; COUNTS]);
        for rank in Rank::all().rev() {
            let (at, most) = (rank.index(), wanted.min(self.pool.count(rank).into()));
            for (held, chance) in chances[..=most].iter_mut().enumerate() {
                let ways = self.weights[at][held] * self.below[at][wanted - held];
                *chance = (ways / self.below[at + 1][wanted]) as f32;
            }
            let held = rng.weighted(&chances[..=most]);
            cards += Hand::of(rank, held as u8);
            wanted -= held;
        }
        cards
    }

    /// For each rank, the chances of drawing exactly so many cards of it.
    pub fn by_rank(&self) -> [ByCount; Rank::COUNT] {
        let (mut chances, mut above) = ([[0.0; COUNTS]; Rank::COUNT], no_cards());
        for rank in Rank::all().rev() {
            let at = rank.index();
            for (held, weight) in self.weights_of(rank).iter().enumerate() {
                let rest = self.size - held;
                let ways: f64 =
                    (0..=rest).map(|lower| self.below[at][lower] * above[rest - lower]).sum();
                chances[at][held] = (weight * ways / self.total()) as f32;
            }
            above = self.with_rank(&above, rank);
        }
        chances
    }

    /// The chance that the jokers drawn are exactly those of `cards`.
    pub fn of_jokers(&self, cards: Hand) -> f32 {
        let Some(rest) = self.size.checked_sub(cards.len()) else { return 0.0 };
        let weight = |joker: Rank| self.weights[joker.index()][usize::from(cards.count(joker))];
        let weight: f64 = RankSet::JOKERS.map(weight).product();
        (weight * self.below[Rank::BLACK_JOKER.index()][rest] / self.total()) as f32
    }

    fn total(&self) -> f64 {
        self.below[Rank::COUNT][self.size]
    }

    /// The weights of the counts of `rank` that can be drawn.
    fn weights_of(&self, rank: Rank) -> &[f64] {
        &self.weights[rank.index()][..=self.size.min(self.pool.count(rank).into())]
    }

    fn with_rank(&self, ways: &Ways, rank: Rank) -> Ways {
        let mut more = ways.map(|_| 0.0);
        for (held, weight) in self.weights_of(rank).iter().enumerate() {
            for (more, ways) in more[held..=self.size].iter_mut().zip(ways) {
                *more += weight * ways;
            }
        }
        more
    }
}

fn no_cards() -> Ways {
    std::array::from_fn(|size| f64::from(size == 0))
}

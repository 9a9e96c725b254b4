//! Duplicate matches: each deal is played from both sides, so that its luck cancels.

mod auction;
mod play;
mod tally;

use std::sync::atomic::{AtomicU64, Ordering};

pub use tally::{Estimate, Tally};

use super::bot::{Options, Robot};
use super::referee::{Bidding, Deal, Player, Shuffle};
use super::rules::Rules;
use crate::rng::Rng;

/// One side of a match.
#[derive(Clone, Copy, Debug)]
pub struct Entrant<'w> {
    /// Its weights.
    pub robot: Robot<'w>,
    /// Its level, goal and budget. The seed is the match's to give.
    pub options: Options,
    /// Whether it is shown the cards played, but no history.
    pub snapshot: bool,
}

/// What is played.
#[derive(Clone, Copy, Debug)]
pub struct Match<'w> {
    /// The results are the first one's.
    pub entrants: [Entrant<'w>; 2],
    /// What may be played.
    pub rules: Rules,
    /// How many deals.
    pub deals: u64,
    /// Decides the deals. No seed gives those of training.
    pub seed: u64,
    /// How the cards are mixed.
    pub shuffle: Shuffle,
    /// With bidding, the entrants only bid, and the first plays the cards for everybody.
    pub bidding: Bidding,
}

impl Match<'_> {
    /// Plays every deal, calling `progress` after each. The threads do not change the result.
    pub fn run(&self, threads: usize, progress: impl Fn() + Sync) -> Tally {
        const NOT_TRAINING: u64 = u64::from_le_bytes(*b"an arena");
        let next = AtomicU64::new(0);
        let work = || {
            let mut tally = Tally::default();
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for number in numbers.take_while(|&number| number < self.deals) {
                let mut rng = Rng::stream(self.seed ^ NOT_TRAINING, number);
                let (deal, seed) = (Deal::random(&mut rng, self.shuffle), rng.next_u64());
                let entrants = self.entrants.map(|entrant| Entrant {
                    options: Options { seed, ..entrant.options },
                    ..entrant
                });
                match self.bidding {
                    Bidding::None => tally.add(&play::both_sides(
                        &self.rules,
                        &entrants,
                        deal.seated(Player::default()),
                    )),
                    style => tally.add(&auction::every_seat(&self.rules, &entrants, deal, style)),
                }
                progress();
            }
            tally
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
            let tallies = workers.into_iter().map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            tallies.fold(Tally::default(), Tally::merged)
        })
    }
}

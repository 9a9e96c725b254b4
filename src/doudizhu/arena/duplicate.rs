//! Dealing a match and sharing it among threads.

use super::tally::GameResult;
use super::{Entrant, Faults, Tally, auction, play, whole_games};
use crate::doudizhu::referee::{Bidding, Deal, Doubling, Player, Setup, Shuffle};
use crate::doudizhu::robot::Options;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Bid, Handicap, Scoring, Seat};
use crate::rng::Rng;
use rayon::prelude::*;

/// Keeps the deals of every seed apart from those of training.
const NOT_TRAINING: u64 = u64::from_le_bytes(*b"an arena");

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
    /// With bidding, the entrants only bid, and the first plays the cards for everybody. Only
    /// the standard game can be matched so.
    pub bidding: Bidding,
    /// Whether the players may double, and each entrant instead plays its own cards, seeing the
    /// whole history.
    pub whole_games: bool,
    /// The greatest multiplier of those whole games.
    pub cap: Option<u64>,
}

impl Match<'_> {
    /// Plays every deal, calling `progress` after each. The threads do not change the result.
    ///
    /// # Panics
    /// If the operating system cannot start the threads.
    pub fn run(&self, threads: usize, progress: impl Fn() + Sync) -> Tally {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.max(1)).build();
        pool.expect("the threads start").install(|| {
            let tallies = (0..self.deals).into_par_iter().map(|number| self.play_deal(number));
            tallies.inspect(|_| progress()).reduce(Tally::default, Tally::merged)
        })
    }

    fn play_deal(&self, number: u64) -> Tally {
        let mut rng = Rng::stream(self.seed ^ NOT_TRAINING, number);
        let deal = Deal::random_in(self.rules.variant(), &mut rng, self.shuffle);
        let seed = rng.next_u64();
        let entrants = self
            .entrants
            .map(|entrant| Entrant { options: Options { seed, ..entrant.options }, ..entrant });
        let mut faults = Faults::default();
        let setup = Setup { bidding: self.bidding, ..Setup::usual(self.rules) };
        let results = if self.whole_games {
            let setup = Setup {
                doubling: Some(Doubling::default()),
                scoring: Scoring { cap: self.cap, ..setup.scoring },
                ..setup
            };
            whole_games::every_place(setup, &entrants, deal, &mut faults)
        } else if self.bidding == Bidding::None {
            self.both_sides(&entrants, deal, &mut faults)
        } else {
            auction::every_place(setup, &entrants, deal)
        };
        Tally::of_deal(&results, faults)
    }

    /// Without bidding. Two players play as after a call that nobody robbed.
    fn both_sides(
        &self,
        entrants: &[Entrant; 2],
        deal: Deal,
        faults: &mut Faults,
    ) -> Vec<GameResult> {
        let rules = self
            .rules
            .with_wild(deal.wild().iter().copied().collect())
            .expect("the deal is of this variant");
        let handicap = Handicap::of_bids(&rules, [(Seat::Landlord, Bid::Call(true))].into_iter());
        play::both_sides(&rules, entrants, deal.position(Player::default(), handicap), faults)
            .into()
    }
}

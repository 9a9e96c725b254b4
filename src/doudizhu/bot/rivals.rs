//! The moves that a second look sets against the actor's first, and what each has gained on it.

use arrayvec::ArrayVec;

use super::ranking::Ranked;

/// The chances of winning at which a move can still change the result.
pub const OPEN_GAME: std::ops::Range<f32> = 0.03..0.95;
/// Deals are drawn in rounds, and after each the rivals that cannot catch up are dropped.
pub const ROUNDS: usize = 6;
pub const DEALS_A_ROUND: usize = 4;
/// The rivals that are then played on, in how many deals, and for how many choices of the actor.
const FINALISTS: usize = 2;
pub const DEALS_PLAYED_ON: usize = 12;
pub const DEPTH: usize = 2;
/// How many of the critic's deals one that is played on counts as.
pub const PLAYED_ON_WEIGHT: f32 = 4.0;

const MOST_RIVALS: usize = 5;
/// Moves whose score is further below the best are not looked at.
const MOST_BEHIND: f32 = 10.0;
/// What a rival must gain, against a result of ±1, and more for each unit of score that it trails by.
const HANDICAP: f32 = 0.03;
const SCORE_HANDICAP: f32 = 0.004;
/// How far short of that a rival may be after one deal, and still be looked at further.
const SLACK: f32 = 0.1;

struct Rival {
    /// Its place in the ranking.
    index: usize,
    handicap: f32,
    /// What it has gained over the first move, in all the deals so far.
    gain: f32,
}

/// The rivals still in the running.
pub struct Rivals {
    running: ArrayVec<Rival, MOST_RIVALS>,
    /// The weight of the deals that they have been tried in.
    deals: f32,
}

impl Rivals {
    pub fn of(ranked: &[Ranked]) -> Self {
        let behind = ranked.iter().map(|each| ranked[0].score - each.score).enumerate().skip(1);
        let near = behind.take(MOST_RIVALS).take_while(|&(_, behind)| behind < MOST_BEHIND);
        let rival = |(index, behind): (usize, f32)| Rival {
            index,
            handicap: HANDICAP + SCORE_HANDICAP * behind,
            gain: 0.0,
        };
        Self { running: near.map(rival).collect(), deals: 0.0 }
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// Adds a deal, in which `value` gives the seat's result, at about ±1, after the move at an index.
    pub fn try_in_deal(&mut self, weight: f32, mut value: impl FnMut(usize) -> f32) {
        let first = value(0);
        for rival in &mut self.running {
            rival.gain += weight * (value(rival.index) - first);
        }
        self.deals += weight;
    }

    /// Drops those that are unlikely to catch up, and puts the best first.
    pub fn drop_trailing(&mut self) {
        self.keep_within(SLACK / self.deals.sqrt());
    }

    pub fn keep_finalists(&mut self) {
        self.running.truncate(FINALISTS);
    }

    /// The place in the ranking of the best rival, if it has gained more than its handicap.
    pub fn winner(mut self) -> Option<usize> {
        self.keep_within(0.0);
        self.running.first().map(|best| best.index)
    }

    fn keep_within(&mut self, slack: f32) {
        let deals = self.deals;
        let lead = |rival: &Rival| rival.gain / deals - rival.handicap;
        self.running.retain(|rival| lead(rival) + slack > 0.0);
        self.running.sort_by(|a, b| lead(b).total_cmp(&lead(a)));
    }
}

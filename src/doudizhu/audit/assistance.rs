//! Play that is too good and too steady to be a person's.
//!
//! A slip is a move that a program like the robot does not make: any other than its own in the opening,
//! where search changes little, or later a blunder. Even the best of the simulated people slip steadily,
//! by taste or by oversight.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use super::citation::{Citation, Citations, TellingMove};
use super::suspicion::Grounds;
use super::tails::binomial_at_most;

/// In the opening a search may choose a move that trails by less, so that is only half a slip.
const CLOSE: f32 = 1.5;
/// A blunder trails by this much, and gives away this much chance of winning.
const FAR_BEHIND: f32 = 15.0;
const COSTLY: f32 = 0.1;
/// The least share of slips that a person is taken to make.
const HONEST_SLIPS: f64 = 0.028;
/// The shares that are looked for in the latest games: a plain copy's, and a search's.
const ASSISTED_SLIPS: [f64; 2] = [0.0005, 0.006];
/// However many games show it, a share above this is no finding.
const MOST_ASSISTED_SLIPS: f64 = 0.016;
const LATEST_GAMES: usize = 128;
const NAMED_BELOW: f64 = 1e-3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slips {
    halves: u32,
    choices: u32,
}

impl Slips {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let halves_in = |each: &JudgedMove| {
            let is_costly = each.surprise.is_none_or(|surprise| surprise.usual_loss >= COSTLY);
            match each.stage {
                _ if each.is_robots => 0,
                None if each.behind < CLOSE => 1,
                None => 2,
                Some(_) if each.behind >= FAR_BEHIND && is_costly => 2,
                Some(_) => 0,
            }
        };
        Self { halves: moves.iter().map(halves_in).sum(), choices: moves.len() as u32 }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            halves: self.halves.saturating_add(other.halves),
            choices: self.choices.saturating_add(other.choices),
        }
    }

    fn count(self) -> u32 {
        self.halves.div_ceil(2)
    }

    fn are_few(self) -> bool {
        f64::from(self.count()) < MOST_ASSISTED_SLIPS * f64::from(self.choices)
    }

    /// How much likelier they are from a person than from a program. By Ville's inequality, that also
    /// bounds the chance of a person's having any so clean a run of latest games.
    fn odds_of_person(self) -> f64 {
        let slips = f64::from(self.halves) / 2.0;
        let others = f64::from(self.choices) - slips;
        let log_chance = |share: f64| slips * share.ln() + others * (1.0 - share).ln();
        let odds = ASSISTED_SLIPS.map(|share| (log_chance(share) - log_chance(HONEST_SLIPS)).exp());
        odds.len() as f64 / odds.iter().sum::<f64>()
    }
}

/// The closest call of a game without a slip. It weighs by how many such calls went the robot's way.
pub fn closest_call(moves: &[JudgedMove]) -> Option<TellingMove> {
    let alike = || moves.iter().filter(|each| each.is_robots);
    let closest = alike().min_by(|a, b| a.all_behind[1].total_cmp(&b.all_behind[1]))?;
    let weight = alike().map(|each| 1.0 / (1.0 + each.all_behind[1])).sum();
    (Slips::of_game(moves).halves == 0).then_some(TellingMove { index: closest.index, weight })
}

/// One account's slips.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SlipRecord {
    all: Slips,
    /// The latest first, each with its moment.
    latest: Vec<(i64, Slips)>,
    citations: Citations,
}

impl SlipRecord {
    pub fn add_game(&mut self, moment: i64, slips: Slips, citation: Option<Citation>) {
        if slips.choices > 0 {
            self.add(slips, &[(moment, slips)], citation);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.add(other.all, &other.latest, other.citations.to_vec());
    }

    fn add(
        &mut self,
        slips: Slips,
        latest: &[(i64, Slips)],
        citations: impl IntoIterator<Item = Citation>,
    ) {
        self.all = self.all.plus(slips);
        self.latest.extend(latest);
        self.latest.sort_by_key(|&(moment, slips)| (Reverse(moment), slips));
        self.latest.truncate(LATEST_GAMES);
        self.latest.shrink_to(LATEST_GAMES + 1);
        self.citations.add(citations);
    }

    /// All games are tried first, and then every run of the latest.
    pub fn grounds(&self) -> Option<Grounds> {
        let runs = self.latest.iter().scan(Slips::default(), |run, &(_, game)| {
            *run = run.plus(game);
            Some(*run)
        });
        let cleanest_run = || {
            let odds = runs.filter(|run| run.are_few()).map(|run| (run.odds_of_person(), run));
            odds.min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let is_unlikely = |&(chance, _): &(f64, Slips)| chance < NAMED_BELOW;
        let chance_of_all = || binomial_at_most(self.all.count(), self.all.choices, HONEST_SLIPS);
        let of_all = self.all.are_few().then(|| (chance_of_all(), self.all));
        let (chance, slips) =
            of_all.filter(is_unlikely).or_else(cleanest_run).filter(is_unlikely)?;
        let (expected, moves) = (HONEST_SLIPS * f64::from(slips.choices), self.citations.to_vec());
        Some(Grounds { chance, count: slips.count(), expected, out_of: slips.choices, moves })
    }
}

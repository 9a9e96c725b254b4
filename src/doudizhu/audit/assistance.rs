//! Play that is too good and too steady to be a person's.
//!
//! A slip is a move that a program like the robot does not make: any other than its own in the opening,
//! where search changes little, or later a blunder. Even the best of the simulated people slip steadily,
//! by taste or by oversight, and none of them changes much within a hundred games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use super::citation::{Citation, Citations, TellingMove};
use super::suspicion::Grounds;
use super::tails::binomial_at_most;
use crate::doudizhu::robot::inspection::Appraisal;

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
/// The least share of moves at which a person is taken to leave the robot's, and the most that is a finding.
const HONEST_DEPARTURES: f64 = 0.05;
const MOST_ASSISTED_DEPARTURES: f64 = 0.034;
/// A game counts one departure, and one more for so many choices, so that a few bad games do not hide the rest.
const CHOICES_A_DEPARTURE: usize = 8;
/// A sudden rise in skill needs so many choices since, and so many times their share of slips before.
const LEAST_CHOICES_SINCE: u32 = 150;
const LEAST_RISE: f64 = 3.0;
/// Runs of about the same length mostly agree, so all count as so many tries.
const TRIES_OF_RISE: f64 = 6.0;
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
            let Appraisal { is_robots, behind, .. } = each.appraisal;
            match each.stage {
                _ if is_robots => 0,
                None if behind < CLOSE => 1,
                None => 2,
                Some(_) if behind >= FAR_BEHIND && is_costly => 2,
                Some(_) => 0,
            }
        };
        Self { halves: moves.iter().map(halves_in).sum(), choices: moves.len() as u32 }
    }

    /// A search makes many departures, but a player who copies `strong` does not.
    pub fn departures_in(moves: &[JudgedMove]) -> Self {
        let departures = moves.iter().filter(|each| each.is_departure).count();
        let counted = departures.min(1 + moves.len() / CHOICES_A_DEPARTURE);
        Self { halves: 2 * counted as u32, choices: moves.len() as u32 }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            halves: self.halves.saturating_add(other.halves),
            choices: self.choices.saturating_add(other.choices),
        }
    }

    fn count(self) -> u32 {
        self.halves.div_ceil(2)
    }

    fn share(self) -> f64 {
        f64::from(self.count()) / f64::from(self.choices)
    }

    /// How a person with the `honest` share would come to so few, if they are below the `most` of a finding.
    fn against(self, honest: f64, most: f64) -> Option<Shortfall> {
        (self.share() < most).then(|| {
            let chance = binomial_at_most(self.count(), self.choices, honest);
            Shortfall { chance, slips: self, honest }
        })
    }

    /// How these, the latest of `all`, would come to be so few if the player had not changed. They must
    /// be fewer than the best person's.
    fn against_earlier(self, all: Self) -> Option<Shortfall> {
        let halves = all.halves.checked_sub(self.halves)?;
        let choices = all.choices.checked_sub(self.choices).filter(|&earlier| earlier > 0)?;
        let honest = Self { halves, choices }.share();
        let has_risen = honest > LEAST_RISE * self.share().max(ASSISTED_SLIPS[1]);
        (self.choices >= LEAST_CHOICES_SINCE && self.share() < HONEST_SLIPS && has_risen).then(
            || {
                let part = f64::from(self.choices) / f64::from(all.choices);
                let chance = TRIES_OF_RISE * binomial_at_most(self.count(), all.count(), part);
                Shortfall { chance, slips: self, honest }
            },
        )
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

/// Fewer slips than the `honest` share would give.
struct Shortfall {
    chance: f64,
    slips: Slips,
    honest: f64,
}

/// The closest call of a game without a slip. It weighs by how many such calls went the robot's way.
pub fn closest_call(moves: &[JudgedMove]) -> Option<TellingMove> {
    let alike = || moves.iter().filter(|each| each.appraisal.is_robots);
    let lead = |each: &JudgedMove| each.appraisal.all_behind[1];
    let closest = alike().min_by(|a, b| lead(a).total_cmp(&lead(b)))?;
    let weight = alike().map(|each| 1.0 / (1.0 + lead(each))).sum();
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

    /// The slips of all games are tried first, then their `departures`, and then every run of the latest:
    /// against the best person, and against the account's own earlier games.
    pub fn grounds(&self, departures: Slips) -> Option<Grounds> {
        let runs = self.latest.iter().scan(Slips::default(), |run, &(_, game)| {
            *run = run.plus(game);
            Some(*run)
        });
        let few = runs.clone().filter(|run| run.share() < MOST_ASSISTED_SLIPS);
        let clean = |slips: Slips| Shortfall {
            chance: slips.odds_of_person(),
            slips,
            honest: HONEST_SLIPS,
        };
        let by_chance = |a: &Shortfall, b: &Shortfall| a.chance.total_cmp(&b.chance);
        let tries = [
            self.all.against(HONEST_SLIPS, MOST_ASSISTED_SLIPS),
            departures.against(HONEST_DEPARTURES, MOST_ASSISTED_DEPARTURES),
            few.map(clean).min_by(by_chance),
            runs.filter_map(|run| run.against_earlier(self.all)).min_by(by_chance),
        ];
        let Shortfall { chance, slips, honest } =
            tries.into_iter().flatten().find(|each| each.chance < NAMED_BELOW)?;
        let (expected, moves) = (honest * f64::from(slips.choices), self.citations.to_vec());
        Some(Grounds { chance, count: slips.count(), expected, out_of: slips.choices, moves })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games of ten choices. Each pair is a number of games, and one in how many of them has a slip.
    fn record(parts: &[(i64, i64)]) -> SlipRecord {
        let (mut record, mut moment) = (SlipRecord::default(), 0);
        for &(games, period) in parts {
            for game in 1..=games {
                moment += 1;
                let slips = Slips { halves: 2 * u32::from(game % period == 0), choices: 10 };
                record.add_game(moment, slips, None);
            }
        }
        record
    }

    #[test]
    fn a_sudden_rise_to_better_than_any_person_is_found_but_not_steady_or_lesser_play() {
        let grounds = |parts: &[(i64, i64)]| record(parts).grounds(Slips::default());
        let risen = grounds(&[(75, 1), (75, 5)]).unwrap();
        assert!(risen.out_of >= 700 && f64::from(risen.count) < risen.expected / 4.0, "{risen:?}");
        assert_eq!(grounds(&[(150, 5)]), None);
        assert_eq!(grounds(&[(75, 5), (75, 1)]), None);
        assert_eq!(grounds(&[(300, 1), (128, 3)]), None);
    }

    #[test]
    fn few_departures_are_found_where_the_slips_alone_are_not() {
        let grounds =
            |count: u32| record(&[(150, 5)]).grounds(Slips { halves: 2 * count, choices: 1500 });
        assert_eq!(grounds(40).map(|grounds| grounds.count), Some(40));
        assert_eq!(grounds(65), None);
    }
}

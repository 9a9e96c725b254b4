//! Play that is too good and too steady to be a person's.
//!
//! Even the best of the simulated people have lapses steadily, by taste or by oversight, and none of them
//! changes much within a hundred games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use super::citation::{Citation, Citations, TellingMove};
use super::lapses::{LapseCount, Lapses};
use super::suspicion::Grounds;
use super::tails::binomial_at_most;

/// The least share of slips that a person is taken to make.
const HONEST_SLIPS: f64 = 0.025;
/// The shares that are looked for in the latest games: a plain copy's, and a search's.
const ASSISTED_SLIPS: [f64; 2] = [0.0005, 0.006];
/// However many games show it, a share above this is no finding.
const MOST_ASSISTED_SLIPS: f64 = 0.015;
/// The least share of moves at which a person is taken to leave the robot's, and the most that is a finding.
const HONEST_DEPARTURES: f64 = 0.048;
const MOST_ASSISTED_DEPARTURES: f64 = 0.032;
/// A sudden rise in skill needs so many choices since, and so many times their share of lapses before.
const LEAST_CHOICES_SINCE: u32 = 150;
const LEAST_RISE: f64 = 3.0;
/// A smaller share since then counts as this one.
const LEAST_SHARE_SINCE: f64 = 0.006;
/// Runs of about the same length mostly agree, so all count as so many tries.
const TRIES_OF_RISE: f64 = 6.0;
const LATEST_GAMES: usize = 128;
const NAMED_BELOW: f64 = 1e-3;

/// Fewer lapses than the `honest` share would give.
struct Shortfall {
    chance: f64,
    lapses: LapseCount,
    honest: f64,
}

impl Shortfall {
    /// How a person with the `honest` share would come to so few, if they are below the `most` of a finding.
    fn in_all(lapses: LapseCount, honest: f64, most: f64) -> Option<Self> {
        (lapses.share() < most).then(|| Self {
            chance: binomial_at_most(lapses.count(), lapses.choices, honest),
            lapses,
            honest,
        })
    }

    /// How much likelier the `slips` are from a person than from a program. By Ville's inequality, that also
    /// bounds the chance of a person's having any so clean a run of latest games.
    fn in_clean_run(slips: LapseCount) -> Option<Self> {
        let count = f64::from(slips.halves) / 2.0;
        let others = f64::from(slips.choices) - count;
        let log_chance = |share: f64| count * share.ln() + others * (1.0 - share).ln();
        let odds = ASSISTED_SLIPS.map(|share| (log_chance(share) - log_chance(HONEST_SLIPS)).exp());
        let chance = odds.len() as f64 / odds.iter().sum::<f64>();
        (slips.share() < MOST_ASSISTED_SLIPS).then_some(Self {
            chance,
            lapses: slips,
            honest: HONEST_SLIPS,
        })
    }

    /// How the `latest` of `all` would come to be so few if the player had not changed. They must be
    /// fewer than the `best` person's share.
    fn since_a_rise(latest: LapseCount, all: LapseCount, best: f64) -> Option<Self> {
        let honest = all.without(latest)?.share();
        let has_risen = honest > LEAST_RISE * latest.share().max(LEAST_SHARE_SINCE);
        (latest.choices >= LEAST_CHOICES_SINCE && latest.share() < best && has_risen).then(|| {
            let part = f64::from(latest.choices) / f64::from(all.choices);
            let chance = TRIES_OF_RISE * binomial_at_most(latest.count(), all.count(), part);
            Self { chance, lapses: latest, honest }
        })
    }
}

/// The closest call of a game without a slip. It weighs by how many such calls went the robot's way.
pub fn closest_call(moves: &[JudgedMove], lapses: Lapses) -> Option<TellingMove> {
    let alike = || moves.iter().filter(|each| each.appraisal.is_robots);
    let lead = |each: &JudgedMove| each.appraisal.all_behind[1];
    let closest = alike().min_by(|a, b| lead(a).total_cmp(&lead(b)))?;
    let weight = alike().map(|each| 1.0 / (1.0 + lead(each))).sum();
    (lapses.slips.halves == 0).then_some(TellingMove { index: closest.index, weight })
}

/// One account's lapses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LapseRecord {
    all: Lapses,
    /// Those of each moment at which games ended, the latest first.
    latest: Vec<(i64, Lapses)>,
    citations: Citations,
}

impl LapseRecord {
    pub fn add_game(&mut self, moment: i64, lapses: Lapses, citation: Option<Citation>) {
        if lapses.slips.choices > 0 {
            self.add(lapses, &[(moment, lapses)], citation);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.add(other.all, &other.latest, other.citations.to_vec());
    }

    pub fn add(
        &mut self,
        lapses: Lapses,
        latest: &[(i64, Lapses)],
        citations: impl IntoIterator<Item = Citation>,
    ) {
        self.all = self.all.plus(lapses);
        self.latest.extend(latest);
        self.latest.sort_by_key(|&(moment, _)| Reverse(moment));
        // Games of one moment have no order, and any that their lapses gave them would look like a rise.
        self.latest.dedup_by(|(moment, lapses), (kept_moment, kept)| {
            if moment == kept_moment {
                *kept = kept.plus(*lapses);
            }
            moment == kept_moment
        });
        self.latest.truncate(LATEST_GAMES);
        self.latest.shrink_to(LATEST_GAMES + 1);
        self.citations.add(citations);
    }

    /// All games are tried first, and then every run of the latest: against the best person, and against
    /// the account's own earlier games.
    pub fn grounds(&self) -> Option<Grounds> {
        let Lapses { slips, departures } = self.all;
        let tries = [
            Shortfall::in_all(slips, HONEST_SLIPS, MOST_ASSISTED_SLIPS),
            Shortfall::in_all(departures, HONEST_DEPARTURES, MOST_ASSISTED_DEPARTURES),
            self.clearest_run(|run| Shortfall::in_clean_run(run.slips)),
            self.clearest_run(|run| Shortfall::since_a_rise(run.slips, slips, HONEST_SLIPS)),
            self.clearest_run(|run| {
                Shortfall::since_a_rise(run.departures, departures, HONEST_DEPARTURES)
            }),
        ];
        let Shortfall { chance, lapses, honest } =
            tries.into_iter().flatten().find(|each| each.chance < NAMED_BELOW)?;
        let (expected, moves) = (honest * f64::from(lapses.choices), self.citations.to_vec());
        Some(Grounds { chance, count: lapses.count(), expected, out_of: lapses.choices, moves })
    }

    fn clearest_run(&self, test: impl Fn(Lapses) -> Option<Shortfall>) -> Option<Shortfall> {
        let runs = self.latest.iter().scan(Lapses::default(), |run, &(_, game)| {
            *run = run.plus(game);
            Some(*run)
        });
        runs.filter_map(test).min_by(|a, b| a.chance.total_cmp(&b.chance))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games of ten choices. Each part is a number of games, and one in how many of them has a slip, and a departure.
    fn grounds(parts: &[[i64; 3]]) -> Option<Grounds> {
        let (mut record, mut moment) = (LapseRecord::default(), 0);
        for &[games, slip_period, departure_period] in parts {
            for game in 1..=games {
                moment += 1;
                let count =
                    |period| LapseCount { halves: 2 * u32::from(game % period == 0), choices: 10 };
                let lapses =
                    Lapses { slips: count(slip_period), departures: count(departure_period) };
                record.add_game(moment, lapses, None);
            }
        }
        record.grounds()
    }

    #[test]
    fn a_sudden_rise_to_better_than_any_person_is_found_but_not_steady_or_lesser_play() {
        let risen = grounds(&[[75, 1, 1], [75, 5, 1]]).unwrap();
        assert!(risen.out_of >= 700 && f64::from(risen.count) < risen.expected / 4.0, "{risen:?}");
        assert_eq!(grounds(&[[150, 5, 1]]), None);
        assert_eq!(grounds(&[[75, 5, 1], [75, 1, 1]]), None);
        assert_eq!(grounds(&[[300, 1, 1], [128, 3, 1]]), None);
    }

    #[test]
    fn games_of_one_moment_make_no_run() {
        let mut record = LapseRecord::default();
        for game in 0..150 {
            let count = LapseCount { halves: 4 * (game % 2), choices: 10 };
            record.add_game(0, Lapses { slips: count, departures: count }, None);
        }
        assert_eq!(record.grounds(), None);
    }

    #[test]
    fn few_departures_are_found_where_the_slips_alone_are_not() {
        // These have 40 departures, and 65.
        assert_eq!(grounds(&[[30, 5, 3], [120, 5, 4]]).map(|grounds| grounds.count), Some(40));
        assert_eq!(grounds(&[[60, 5, 3], [90, 5, 2]]), None);
        assert!(grounds(&[[75, 5, 1], [75, 5, 4]]).is_some_and(|grounds| grounds.out_of < 900));
    }
}

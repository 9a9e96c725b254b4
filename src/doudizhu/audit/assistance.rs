//! Play that is too good and too steady to be a person's.
//!
//! Even the best of the simulated people have lapses steadily, by taste or by oversight, and none of them
//! changes much within a hundred games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::best_players::Departures;
use super::choices::JudgedMove;
use super::citation::{Citation, Citations, TellingMove};
use super::lapses::Lapses;
use super::oversights::Oversights;
use super::parts::CountsByPart;
use super::shortfall::{LAPSE_SORTS, shortfall_in_clean_run};
use super::sign::PartOfPlay;
use super::suspicion::{Grounds, SignTally};

const LATEST_GAMES: usize = 128;
const NAMED_BELOW: f64 = 1e-3;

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

    /// All games are tried first, and every run of the latest, against the best person. Then the latest games and
    /// the `parts` are tried against the account's other play.
    pub fn grounds(&self, oversights: Oversights, parts: &CountsByPart) -> Option<Grounds> {
        let departures = Departures::new(self.all.outliers, oversights);
        let in_all = LAPSE_SORTS.iter().map(|sort| sort.in_all(self.all));
        let against_the_best = in_all.chain([
            self.clearest_run(shortfall_in_clean_run),
            oversights.shortfall().filter(|_| !self.all.is_casual_play()),
            departures.shortfall(),
        ]);
        let since_a_rise = LAPSE_SORTS
            .iter()
            .map(|sort| self.clearest_run(|run| sort.since_a_rise(run, self.all)));
        // The games of an old saved audit have no oversights, and their departures would pass for a taste.
        let has_a_taste = oversights.choices == self.all.slips.choices && departures.show_a_taste();
        let tries = (against_the_best.filter(|_| !has_a_taste))
            .chain(since_a_rise)
            .chain([parts.few_departures()]);
        let found = tries.flatten().find(|each| each.chance < NAMED_BELOW)?;
        Some(found.citing(self.citations.to_vec()))
    }

    fn clearest_run(&self, test: impl Fn(Lapses) -> Option<SignTally>) -> Option<SignTally> {
        let runs = self.latest.iter().scan(Lapses::default(), |run, &(_, game)| {
            *run = run.plus(game);
            Some(*run)
        });
        runs.filter_map(test)
            .min_by(SignTally::by_chance)
            .map(|tally| tally.within(PartOfPlay::LatestGames))
    }
}

#[cfg(test)]
mod tests {
    use super::super::lapses::LapseCount;
    use super::*;

    /// Games of ten choices. Each part is a number of games, and one in how many of them has a slip, and a departure.
    fn grounds(parts: &[[i64; 3]]) -> Option<Grounds> {
        let (mut record, mut moment) = (LapseRecord::default(), 0);
        for &[games, slip_period, departure_period] in parts {
            for game in 1..=games {
                moment += 1;
                let count =
                    |period| LapseCount { halves: 2 * u32::from(game % period == 0), choices: 10 };
                let lapses = Lapses {
                    slips: count(slip_period),
                    departures: count(departure_period),
                    ..Lapses::default()
                };
                record.add_game(moment, lapses, None);
            }
        }
        record.grounds(Oversights::default(), &CountsByPart::default())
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
            record.add_game(
                0,
                Lapses { slips: count, departures: count, ..Lapses::default() },
                None,
            );
        }
        assert_eq!(record.grounds(Oversights::default(), &CountsByPart::default()), None);
    }

    #[test]
    fn few_departures_are_found_where_the_slips_alone_are_not() {
        // These have 40 departures, and 65.
        assert_eq!(grounds(&[[30, 5, 3], [120, 5, 4]]).map(|grounds| grounds.count), Some(40));
        assert_eq!(grounds(&[[60, 5, 3], [90, 5, 2]]), None);
        assert!(grounds(&[[75, 5, 1], [75, 5, 4]]).is_some_and(|grounds| grounds.out_of < 900));
    }

    #[test]
    fn harmless_oversights_are_no_finding_in_a_player_who_departs_all_the_time() {
        let is_found = |departures: u32| {
            let count = LapseCount { halves: 2 * departures, choices: 400 };
            let lapses = Lapses { slips: count, departures: count, ..Lapses::default() };
            let mut record = LapseRecord::default();
            record.add_game(0, lapses, None);
            record.grounds(Oversights::harmless(30), &CountsByPart::default()).is_some()
        };
        assert_eq!([40, 65].map(is_found), [true, false]);
    }

    /// 150 games of ten choices and a slip. Each has so many departures, and one in so many an oddity, and an outlier.
    fn count_found(
        departures: u32,
        [oddity_period, outlier_period]: [i64; 2],
    ) -> Option<(u32, u32)> {
        let mut record = LapseRecord::default();
        for game in 1..=150 {
            let of = |count: u32, choices| LapseCount { halves: 2 * count, choices };
            let lapses = Lapses {
                slips: of(1, 10),
                departures: of(departures, 10),
                oddities: of((game % oddity_period == 0).into(), 10),
                outliers: of((game % outlier_period == 0).into(), departures),
            };
            record.add_game(game, lapses, None);
        }
        record
            .grounds(Oversights::default(), &CountsByPart::default())
            .map(|grounds| (grounds.count, grounds.out_of))
    }

    #[test]
    fn departures_that_are_nearly_all_obvious_or_shown_by_a_program_are_found() {
        assert_eq!(count_found(1, [4, 8]), None);
        assert_eq!(count_found(1, [30, 8]), Some((5, 1500)));
        assert_eq!(count_found(1, [4, 75]), Some((2, 1500)));
        // A player who often makes the obvious move and not the robot's is merely casual.
        assert_eq!(count_found(2, [30, 4]), None);
    }
}

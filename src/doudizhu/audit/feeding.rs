//! Games thrown to one opponent, beyond those that the account seems to throw to anybody.
//!
//! An account's games against another are compared with its other games of the same sort. So a bad
//! player is no finding, and neither are friends, whatever rooms and roles they like.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::account::AccountIndex;
use super::citation::{Citation, Citations};
use super::suspicion::Grounds;
use super::tails::{Sample, at_least_in_draws};

/// A game's grade is how many of these log-odds of being thrown it reaches. Players differ so much
/// that each is tried as the line.
const LINES: [f32; 6] = [0.0, 1.5, 3.0, 5.0, 7.5, 11.0];
/// Neighbouring lines mostly agree, so together they count as so many tries.
const TRIES: f64 = 3.0;
/// Fewer games that look thrown are no finding.
const LEAST_THROWN: u32 = 4;
/// Nor is less than this many times the share of other games. An opponent's style may explain that much.
const LEAST_EXCESS: f64 = 1.8;
const NAMED_BELOW: f64 = 2e-3;

/// Games that are compared with each other: of one variant, shuffled or not, and in one role.
pub type Sort = u8;
/// From 0, for a game that does not look thrown.
pub type ThrownGrade = u8;

pub fn grade_of(log_odds: f32) -> ThrownGrade {
    LINES.iter().filter(|&&line| log_odds >= line).count() as ThrownGrade
}

/// One account's games, by how thrown they look.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FeedingRecord {
    all: BTreeMap<(Sort, ThrownGrade), u32>,
    against: BTreeMap<(AccountIndex, Sort, ThrownGrade), u32>,
    citations: BTreeMap<AccountIndex, Citations>,
}

impl FeedingRecord {
    pub fn add_game(
        &mut self,
        sort: Sort,
        grade: ThrownGrade,
        enemies: &[AccountIndex],
        citation: Option<Citation>,
    ) {
        add_to(&mut self.all, (sort, grade), 1);
        for &enemy in enemies {
            add_to(&mut self.against, (enemy, sort, grade), 1);
            if citation.is_some() {
                self.citations.entry(enemy).or_default().add(citation.clone());
            }
        }
    }

    /// `indexes` has this audit's index for each of the other's.
    pub fn merge(&mut self, other: &Self, indexes: &[AccountIndex]) {
        for (&key, &games) in &other.all {
            add_to(&mut self.all, key, games);
        }
        for (&(enemy, sort, grade), &games) in &other.against {
            add_to(&mut self.against, (indexes[enemy as usize], sort, grade), games);
        }
        for (&enemy, citations) in &other.citations {
            self.citations.entry(indexes[enemy as usize]).or_default().add(citations.to_vec());
        }
    }

    /// Whether its counts agree, and its opponents are among so many `accounts`.
    pub fn is_sound(&self, accounts: usize) -> bool {
        let is_known = |&enemy: &AccountIndex| (enemy as usize) < accounts;
        let is_part =
            |(&(enemy, sort, grade), games): (&(AccountIndex, Sort, ThrownGrade), &u32)| {
                is_known(&enemy) && self.all.get(&(sort, grade)).is_some_and(|all| games <= all)
            };
        self.against.iter().all(is_part) && self.citations.keys().all(is_known)
    }

    /// Each opponent against whom too many games look thrown.
    pub fn grounds(&self) -> Vec<(AccountIndex, Grounds)> {
        let mut games_against = BTreeMap::new();
        for (&(enemy, ..), &games) in &self.against {
            add_to(&mut games_against, enemy, games);
        }
        games_against.retain(|_, games| *games >= LEAST_THROWN);
        // Every opponent is a try. Frequent ones get most of the benefit, as an accomplice must be one.
        let weight = |games: u32| u128::from(games).pow(2);
        let all_weights: u128 = games_against.values().copied().map(weight).sum();
        let of_enemy = |(&enemy, &games): (&AccountIndex, &u32)| {
            let by_line =
                (1..=LINES.len() as ThrownGrade).filter_map(|least| self.compare(enemy, least));
            let mut grounds = by_line.min_by(|a, b| a.chance.total_cmp(&b.chance))?;
            grounds.chance *= TRIES * all_weights as f64 / weight(games) as f64;
            (grounds.chance < NAMED_BELOW).then_some((enemy, grounds))
        };
        games_against.iter().filter_map(of_enemy).collect()
    }

    /// Fisher's exact test of the games that have the `least` grade, within each sort.
    fn compare(&self, enemy: AccountIndex, least: ThrownGrade) -> Option<Grounds> {
        let mut draws = BTreeMap::<Sort, Sample>::new();
        for (&(_, sort, grade), &games) in
            self.against.range((enemy, 0, 0)..=(enemy, Sort::MAX, ThrownGrade::MAX))
        {
            draws.entry(sort).or_default().drawn.add(games, grade >= least);
        }
        for (&sort, draw) in &mut draws {
            for (&(_, grade), &games) in self.all.range((sort, 0)..=(sort, ThrownGrade::MAX)) {
                draw.all.add(games, grade >= least);
            }
        }
        // A sort that was played against nobody else has nothing to compare with.
        let draws: Vec<Sample> =
            draws.into_values().filter(|draw| draw.all.size > draw.drawn.size).collect();
        let total = |of: fn(&Sample) -> u64| {
            u32::try_from(draws.iter().map(of).sum::<u64>()).unwrap_or(u32::MAX)
        };
        let (count, out_of) = (total(|draw| draw.drawn.marked), total(|draw| draw.drawn.size));
        let expected: f64 = draws.iter().map(Sample::expected_from_the_rest).sum();
        (count >= LEAST_THROWN && f64::from(count) >= LEAST_EXCESS * expected).then(|| {
            let moves = self.citations.get(&enemy).map(Citations::to_vec).unwrap_or_default();
            Grounds { chance: at_least_in_draws(&draws), count, expected, out_of, moves }
        })
    }
}

fn add_to<K: Ord>(counts: &mut BTreeMap<K, u32>, key: K, more: u32) {
    let count = counts.entry(key).or_default();
    *count = count.saturating_add(more);
}

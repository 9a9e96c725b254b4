//! Games thrown to one opponent, beyond those that the account seems to throw to anybody.
//!
//! Each game has marks for how thrown it looks. An account's marks against another are compared with
//! those of as many of its games of the same sort, drawn at random. So a bad player is no finding, and
//! neither are friends, whatever rooms and seats they like.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::account::AccountIndex;
use super::citation::{Citation, Citations};
use super::marks::{GameMarks, MarkedGames, Powers};
use super::sign::Sign;
use super::suspicion::Grounds;
use super::tails::Draws;
use super::thrown::ByTest;

/// The tries that each test counts as. Those of the moves mostly agree, and few games are thrown by calls alone.
const TRIES: ByTest<f64> = [1.2, 1.2, 1.2, 5.0];
/// Fewer games that look thrown are no finding, nor are fewer than this many times those expected.
const LEAST_THROWN: u32 = 4;
const LEAST_THROWN_EXCESS: f64 = 1.3;
/// Nor is less than this many times the marks of other games. An opponent's style may explain that much,
/// and more of the calls, which answer its own.
const LEAST_EXCESS: ByTest<f64> = [1.6, 1.6, 1.6, 3.0];
const NAMED_BELOW: f64 = 1.5e-3;

/// Games that are compared with each other: of one variant, shuffled or not, and in one seat. At a lasting
/// table, each opponent is the landlord when the account has one certain seat.
pub type Sort = u8;

/// One account's games, by how thrown they look.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FeedingRecord {
    all: BTreeMap<Sort, (MarkedGames, ByTest<Powers>)>,
    against: BTreeMap<(AccountIndex, Sort), MarkedGames>,
    pub(super) citations: BTreeMap<AccountIndex, Citations>,
}

impl FeedingRecord {
    pub fn add_game(
        &mut self,
        sort: Sort,
        marks: GameMarks,
        enemies: &[AccountIndex],
        citation: Option<Citation>,
    ) {
        self.add_to_all(sort, &marks.times(1), &marks.powers_times(1));
        for &enemy in enemies {
            self.add_against(enemy, sort, &marks.times(1));
            if citation.is_some() {
                self.citations.entry(enemy).or_default().add(citation.clone());
            }
        }
    }

    pub fn add_to_all(&mut self, sort: Sort, games: &MarkedGames, powers: &ByTest<Powers>) {
        let (own_games, own_powers) = self.all.entry(sort).or_default();
        own_games.add(games);
        own_powers.iter_mut().zip(powers).for_each(|(own, more)| own.add(more));
    }

    pub fn add_against(&mut self, enemy: AccountIndex, sort: Sort, games: &MarkedGames) {
        self.against.entry((enemy, sort)).or_default().add(games);
    }

    /// `indexes` has this audit's index for each of the other's.
    pub fn merge(&mut self, other: &Self, indexes: &[AccountIndex]) {
        for (&sort, (games, powers)) in &other.all {
            self.add_to_all(sort, games, powers);
        }
        for (&(enemy, sort), games) in &other.against {
            self.add_against(indexes[enemy as usize], sort, games);
        }
        for (&enemy, citations) in &other.citations {
            self.citations.entry(indexes[enemy as usize]).or_default().add(citations.to_vec());
        }
    }

    /// Whether its counts agree, and its opponents are among so many `accounts`.
    pub fn is_sound(&self, accounts: usize) -> bool {
        let is_known = |&enemy: &AccountIndex| (enemy as usize) < accounts;
        let is_part = |((enemy, sort), games): (&(AccountIndex, Sort), &MarkedGames)| {
            is_known(enemy) && self.all.get(sort).is_some_and(|(all, _)| games.is_part_of(all))
        };
        self.against.iter().all(is_part) && self.citations.keys().all(is_known)
    }

    /// Each opponent against whom the games look too thrown.
    pub fn grounds(&self) -> Vec<(AccountIndex, Grounds)> {
        let mut totals = BTreeMap::<AccountIndex, MarkedGames>::new();
        for (&(enemy, _), games) in &self.against {
            totals.entry(enemy).or_default().add(games);
        }
        totals.retain(|_, games| games.count >= LEAST_THROWN);
        // Every opponent is a try. Frequent ones get most of the benefit, as an accomplice must be one.
        let weight = |games: &MarkedGames| u128::from(games.count).pow(2);
        let all_weights: u128 = totals.values().map(weight).sum();
        let of_enemy = |(&enemy, games): (&AccountIndex, &MarkedGames)| {
            let mut grounds = self.compare(enemy)?;
            grounds.chance *= all_weights as f64 / weight(games) as f64;
            (grounds.chance < NAMED_BELOW).then_some((enemy, grounds))
        };
        totals.iter().filter_map(of_enemy).collect()
    }

    fn compare(&self, enemy: AccountIndex) -> Option<Grounds> {
        let (mut total, mut expected) = (MarkedGames::default(), 0.0);
        let mut by_test = ByTest::<Draws>::default();
        for ((_, sort), games) in self.against.range((enemy, 0)..=(enemy, Sort::MAX)) {
            let (all, powers) = &self.all[sort];
            // A sort that was played against nobody else has nothing to compare with.
            if all.count > games.count {
                total.add(games);
                expected += f64::from(games.count) * f64::from(all.thrown - games.thrown)
                    / f64::from(all.count - games.count);
                for (test, draws) in by_test.iter_mut().enumerate() {
                    draws.add(all.lot(test, powers), games.count, games.marks[test]);
                }
            }
        }
        let chance_by = |(test, draws): (usize, &Draws)| {
            let chance = draws.chance().filter(|_| draws.excess() >= LEAST_EXCESS[test])?;
            Some(TRIES[test] * chance)
        };
        let chance = by_test.iter().enumerate().filter_map(chance_by).reduce(f64::min)?;
        let is_clear = total.thrown >= LEAST_THROWN
            && f64::from(total.thrown) >= LEAST_THROWN_EXCESS * expected;
        is_clear.then(|| {
            let moves = self.citations.get(&enemy).map(Citations::to_vec).unwrap_or_default();
            let (sign, count, out_of) = (Sign::ThrownGames, total.thrown, total.count);
            Grounds { sign, part: None, chance, count, expected, out_of, moves }
        })
    }
}

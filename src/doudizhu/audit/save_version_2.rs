//! Saved audits of version 2, which have no departures for each of the latest games, and no marks for the calls alone.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::account::{Account, AccountIndex};
use super::assistance::LapseRecord;
use super::citation::Citations;
use super::feeding::{FeedingRecord, Sort};
use super::lapses::{LapseCount, Lapses};
use super::marks::{MarkedGames, Powers};
use super::rating::CostSums;
use super::record::{AccountRecord, upgraded_records};
use super::seeing::SurpriseRecord;
use super::thrown::ByTest;

/// Earlier versions marked games on another scale. With this in their sorts, those are compared only with each other.
pub const MARKED_EARLIER: Sort = 0x80;

#[derive(Deserialize)]
struct SecondRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    slips: SlipRecord,
    departures: LapseCount,
    surprises: SurpriseRecord,
    all: BTreeMap<Sort, (ThriceMarkedGames, [Powers; 3])>,
    against: BTreeMap<(AccountIndex, Sort), ThriceMarkedGames>,
    citations: BTreeMap<AccountIndex, Citations>,
}

#[derive(Deserialize)]
pub struct SlipRecord {
    all: LapseCount,
    latest: Vec<(i64, LapseCount)>,
    citations: Citations,
}

impl SlipRecord {
    pub fn upgraded(self, departures: LapseCount) -> LapseRecord {
        let game = |(moment, slips)| (moment, Lapses { slips, ..Lapses::default() });
        let (mut record, latest) =
            (LapseRecord::default(), Vec::from_iter(self.latest.into_iter().map(game)));
        record.add(
            Lapses { slips: self.all, departures, ..Lapses::default() },
            &latest,
            self.citations.to_vec(),
        );
        record
    }
}

#[derive(Deserialize)]
struct ThriceMarkedGames {
    count: u32,
    thrown: u32,
    marks: [u32; 3],
}

impl ThriceMarkedGames {
    fn upgraded(self) -> MarkedGames {
        MarkedGames {
            count: self.count,
            thrown: self.thrown,
            marks: with_none_for_calls(self.marks),
        }
    }
}

fn with_none_for_calls<T: Default>([skilled, casual, beginner]: [T; 3]) -> ByTest<T> {
    [skilled, casual, beginner, T::default()]
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    upgraded_records(bytes, upgraded)
}

fn upgraded(old: SecondRecord) -> AccountRecord {
    let SecondRecord {
        account,
        games,
        costs,
        slips,
        departures,
        surprises,
        all,
        against,
        citations,
    } = old;
    let mut feeding = FeedingRecord::default();
    for (sort, (games, powers)) in all {
        feeding.add_to_all(sort | MARKED_EARLIER, &games.upgraded(), &with_none_for_calls(powers));
    }
    for ((enemy, sort), games) in against {
        feeding.add_against(enemy, sort | MARKED_EARLIER, &games.upgraded());
    }
    feeding.citations = citations;
    let lapses = slips.upgraded(departures);
    AccountRecord { games, costs, lapses, surprises, feeding, ..AccountRecord::new(account) }
}

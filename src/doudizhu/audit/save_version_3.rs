//! Saved audits of version 3, which count no oddities and no outliers.

use serde::Deserialize;

use super::account::Account;
use super::assistance::LapseRecord;
use super::citation::Citations;
use super::feeding::FeedingRecord;
use super::lapses::{LapseCount, Lapses};
use super::rating::CostSums;
use super::record::{AccountRecord, upgraded_records};
use super::seeing::SurpriseRecord;

type SlipsAndDepartures = [LapseCount; 2];

#[derive(Deserialize)]
struct ThirdRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    all: SlipsAndDepartures,
    latest: Vec<(i64, SlipsAndDepartures)>,
    citations: Citations,
    surprises: SurpriseRecord,
    feeding: FeedingRecord,
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    upgraded_records(bytes, upgraded)
}

fn upgraded(old: ThirdRecord) -> AccountRecord {
    let ThirdRecord { account, games, costs, all, latest, citations, surprises, feeding } = old;
    let whole =
        |[slips, departures]: SlipsAndDepartures| Lapses { slips, departures, ..Lapses::default() };
    let latest = Vec::from_iter(latest.into_iter().map(|(moment, game)| (moment, whole(game))));
    let mut lapses = LapseRecord::default();
    lapses.add(whole(all), &latest, citations.to_vec());
    AccountRecord { games, costs, lapses, surprises, feeding, ..AccountRecord::new(account) }
}

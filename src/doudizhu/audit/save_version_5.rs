//! Saved audits of version 5, which count neither the parts of an account's play nor who has an answer.

use serde::Deserialize;

use super::account::Account;
use super::assistance::LapseRecord;
use super::contrast::Contrast;
use super::feeding::FeedingRecord;
use super::oversights::Oversights;
use super::rating::CostSums;
use super::record::{AccountRecord, upgraded_records};
use super::runs::OverlookedRuns;
use super::seeing::{CardReading, SurpriseRecord};

#[derive(Deserialize)]
struct FifthRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    lapses: LapseRecord,
    oversights: Oversights,
    surprises: SurpriseRecord,
    runs: OverlookedRuns,
    standing: Contrast,
    feeding: FeedingRecord,
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    upgraded_records(bytes, upgraded)
}

fn upgraded(old: FifthRecord) -> AccountRecord {
    let FifthRecord {
        account,
        games,
        costs,
        lapses,
        oversights,
        surprises,
        runs,
        standing,
        feeding,
    } = old;
    let reading = CardReading { runs, standing, ..CardReading::default() };
    let new = AccountRecord::new(account);
    AccountRecord { games, costs, lapses, oversights, surprises, reading, feeding, ..new }
}

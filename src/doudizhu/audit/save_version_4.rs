//! Saved audits of version 4, which count no oversights, overlooked runs or plays that stand.

use serde::Deserialize;

use super::account::Account;
use super::assistance::LapseRecord;
use super::feeding::FeedingRecord;
use super::rating::CostSums;
use super::record::{AccountRecord, upgraded_records};
use super::seeing::SurpriseRecord;

#[derive(Deserialize)]
struct FourthRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    lapses: LapseRecord,
    surprises: SurpriseRecord,
    feeding: FeedingRecord,
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    upgraded_records(bytes, upgraded)
}

fn upgraded(old: FourthRecord) -> AccountRecord {
    let FourthRecord { account, games, costs, lapses, surprises, feeding } = old;
    AccountRecord { games, costs, lapses, surprises, feeding, ..AccountRecord::new(account) }
}

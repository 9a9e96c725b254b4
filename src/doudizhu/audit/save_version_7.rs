//! Saved audits of version 7, which have no sums by the network of seers.

use serde::Deserialize;

use super::account::Account;
use super::assistance::LapseRecord;
use super::feeding::FeedingRecord;
use super::oversights::Oversights;
use super::parts::CountsByPart;
use super::rating::CostSums;
use super::record::{AccountRecord, upgraded_records};
use super::seeing::{CardReading, SurpriseRecord};

#[derive(Deserialize)]
struct SeventhRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    lapses: LapseRecord,
    oversights: Oversights,
    parts: CountsByPart,
    surprises: SurpriseRecord,
    reading: CardReading,
    feeding: FeedingRecord,
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    upgraded_records(bytes, upgraded)
}

fn upgraded(old: SeventhRecord) -> AccountRecord {
    let SeventhRecord {
        account,
        games,
        costs,
        lapses,
        oversights,
        parts,
        surprises,
        reading,
        feeding,
    } = old;
    let new = AccountRecord::new(account);
    AccountRecord { games, costs, lapses, oversights, parts, surprises, reading, feeding, ..new }
}

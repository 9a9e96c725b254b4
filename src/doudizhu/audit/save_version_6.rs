//! Saved audits of version 6, which count neither whom a move saves a play nor how the next seat stands.

use serde::Deserialize;

use super::account::Account;
use super::assistance::LapseRecord;
use super::contrast::Contrast;
use super::feeding::FeedingRecord;
use super::oversights::Oversights;
use super::parts::CountsByPart;
use super::rating::CostSums;
use super::record::{AccountRecord, upgraded_records};
use super::runs::OverlookedRuns;
use super::seeing::{CardReading, SurpriseRecord};

#[derive(Deserialize)]
struct SixthRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    lapses: LapseRecord,
    oversights: Oversights,
    parts: CountsByPart,
    surprises: SurpriseRecord,
    reading: (OverlookedRuns, Contrast, Contrast),
    feeding: FeedingRecord,
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    upgraded_records(bytes, upgraded)
}

fn upgraded(old: SixthRecord) -> AccountRecord {
    let SixthRecord {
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
    let (runs, standing, answers) = reading;
    let reading = CardReading { runs, standing, answers, ..CardReading::default() };
    let new = AccountRecord::new(account);
    AccountRecord { games, costs, lapses, oversights, parts, surprises, reading, feeding, ..new }
}

//! All that an audit keeps of one account.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::account::{Account, AccountIndex};
use super::assistance::LapseRecord;
use super::evidence::Conduct;
use super::feeding::FeedingRecord;
use super::likeness::LikenessToSeers;
use super::oversights::Oversights;
use super::parts::CountsByPart;
use super::rating::CostSums;
use super::seeing::{CardReading, SurpriseRecord};

/// It grows with the account's opponents, and not with its games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AccountRecord {
    pub account: Account,
    pub games: u32,
    pub costs: CostSums,
    pub lapses: LapseRecord,
    pub oversights: Oversights,
    pub parts: CountsByPart,
    pub surprises: SurpriseRecord,
    pub reading: CardReading,
    pub feeding: FeedingRecord,
    pub likeness: LikenessToSeers,
}

impl AccountRecord {
    pub fn new(account: Account) -> Self {
        Self {
            account,
            games: 0,
            costs: CostSums::default(),
            lapses: LapseRecord::default(),
            oversights: Oversights::default(),
            parts: CountsByPart::default(),
            surprises: SurpriseRecord::default(),
            reading: CardReading::default(),
            feeding: FeedingRecord::default(),
            likeness: LikenessToSeers::default(),
        }
    }

    pub fn add_game(&mut self, conduct: Conduct, enemies: &[AccountIndex], moment: i64) {
        self.games = self.games.saturating_add(1);
        self.costs.add(&conduct.costs);
        self.lapses.add_game(moment, conduct.lapses, conduct.closest_call);
        self.oversights = self.oversights.plus(conduct.oversights);
        self.parts.add(&conduct.parts);
        self.surprises.add(&conduct.surprises, conduct.luckiest_choice);
        self.reading.add(&conduct.reading);
        self.likeness.add(&conduct.likeness);
        if let Some(sort) = conduct.sort {
            self.feeding.add_game(sort, conduct.marks, enemies, conduct.worst_choice);
        }
    }

    /// `indexes` has this audit's index for each of the other's.
    pub fn merge(&mut self, other: &Self, indexes: &[AccountIndex]) {
        self.games = self.games.saturating_add(other.games);
        self.costs.add(&other.costs);
        self.lapses.merge(&other.lapses);
        self.oversights = self.oversights.plus(other.oversights);
        self.parts.add(&other.parts);
        self.surprises.merge(&other.surprises);
        self.reading.add(&other.reading);
        self.likeness.add(&other.likeness);
        self.feeding.merge(&other.feeding, indexes);
    }
}

/// The records in the `bytes` of an earlier version's saved audit, each brought up to date by `upgrade`.
pub fn upgraded_records<Old: DeserializeOwned>(
    bytes: &[u8],
    upgrade: fn(Old) -> AccountRecord,
) -> Option<Vec<AccountRecord>> {
    let records: Vec<Old> = postcard::from_bytes(bytes).ok()?;
    Some(records.into_iter().map(upgrade).collect())
}

//! Saved audits of version 1, which count no departures and have one grade for how thrown a game looks.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::account::{Account, AccountIndex};
use super::citation::Citations;
use super::feeding::{FeedingRecord, Sort};
use super::lapses::LapseCount;
use super::marks::GameMarks;
use super::rating::CostSums;
use super::record::AccountRecord;
use super::save_version_2::{MARKED_EARLIER, SlipRecord};
use super::seeing::SurpriseRecord;

/// The middle of each grade's log-odds. A game of any grade but 0 looked thrown.
const LOG_ODDS: [f32; 7] = [-2.0, 0.75, 2.25, 4.0, 6.25, 9.25, 11.0];

type ThrownGrade = u8;

#[derive(Deserialize)]
struct GradedRecord {
    account: Account,
    games: u32,
    costs: CostSums,
    slips: SlipRecord,
    surprises: SurpriseRecord,
    all: BTreeMap<(Sort, ThrownGrade), u32>,
    against: BTreeMap<(AccountIndex, Sort, ThrownGrade), u32>,
    citations: BTreeMap<AccountIndex, Citations>,
}

pub fn records_in(bytes: &[u8]) -> Option<Vec<AccountRecord>> {
    let records: Vec<GradedRecord> = postcard::from_bytes(bytes).ok()?;
    records.into_iter().map(upgraded).collect()
}

fn upgraded(old: GradedRecord) -> Option<AccountRecord> {
    let GradedRecord { account, games, costs, slips, surprises, all, against, citations } = old;
    let mut feeding = FeedingRecord::default();
    for ((sort, grade), count) in all {
        let marks = marks_of(grade)?;
        feeding.add_to_all(sort | MARKED_EARLIER, &marks.times(count), &marks.powers_times(count));
    }
    for ((enemy, sort, grade), count) in against {
        feeding.add_against(enemy, sort | MARKED_EARLIER, &marks_of(grade)?.times(count));
    }
    feeding.citations = citations;
    let lapses = slips.upgraded(LapseCount::default());
    Some(AccountRecord { games, costs, lapses, surprises, feeding, ..AccountRecord::new(account) })
}

fn marks_of(grade: ThrownGrade) -> Option<GameMarks> {
    let of_moves = *LOG_ODDS.get(usize::from(grade))?;
    Some(GameMarks::of([of_moves, of_moves, of_moves, f32::NEG_INFINITY], grade > 0))
}

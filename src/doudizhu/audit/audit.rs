//! The sum of many games' evidence, and its report.

use std::collections::HashMap;
use std::time::Duration;

use super::account::{Account, AccountIndex};
use super::evidence::Evidence;
use super::record::AccountRecord;
use super::save::{self, SavedAuditError};
use super::suspicion::{Cheating, Grounds, Suspicion};

/// No chance is given as less, so that none is 0.
const LEAST_CHANCE: f64 = 1e-300;
const MICROSECONDS: i64 = 1_000_000;

/// What many games tell of their accounts.
///
/// ```
/// use qipai::doudizhu::audit::{Account, Audit, Evidence, GameLabel};
/// use qipai::doudizhu::referee::{Deal, Game, Setup, Shuffle};
/// use qipai::doudizhu::robot::{Options, Robot};
///
/// let mut game = Game::new(Setup::default(), Deal::seeded(1, Shuffle::Fair));
/// while let Some(player) = game.turn() {
///     game.act(player, Robot::default().act(&game.question(player)?, &Options::default()))?;
/// }
/// let (mut audit, accounts) = (Audit::default(), vec![Some(Account::named("ann")?), Some(Account::Number(7)), None]);
/// audit.add(Evidence::of(&game, accounts, GameLabel::default())?, std::time::UNIX_EPOCH.elapsed()?);
/// assert_eq!(audit.report().accounts.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Audit {
    records: Vec<AccountRecord>,
    indexes: HashMap<Account, AccountIndex>,
}

/// An account's skill.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedAccount {
    /// Whose.
    pub account: Account,
    /// The games that it had a place in.
    pub games: u32,
    /// About its share of games won, less that of `strong` in its place.
    pub rating: f64,
    /// The standard error of that.
    pub error: f64,
}

/// What an audit has found.
#[derive(Clone, Debug, PartialEq)]
pub struct AuditReport {
    /// The highest rating first.
    pub accounts: Vec<RatedAccount>,
    /// The least likely by chance first.
    pub findings: Vec<Suspicion>,
}

impl Audit {
    /// Adds a game. Unless its label has a time, it is taken to have ended `now`, counted from 1970.
    pub fn add(&mut self, evidence: Evidence, now: Duration) {
        let moment =
            evidence.time.map_or(now.as_micros() as i64, |time| time.saturating_mul(MICROSECONDS));
        for conduct in evidence.conduct {
            let own = self.index_of(&conduct.account);
            let enemies: Vec<_> =
                conduct.enemies.iter().map(|enemy| self.index_of(enemy)).collect();
            self.records[own as usize].add_game(conduct, &enemies, moment);
        }
    }

    /// Adds the games of `other`.
    pub fn merge(&mut self, other: &Self) {
        let indexes: Vec<_> =
            other.records.iter().map(|record| self.index_of(&record.account)).collect();
        for (record, &index) in other.records.iter().zip(&indexes) {
            self.records[index as usize].merge(record, &indexes);
        }
    }

    /// The ratings and the findings.
    pub fn report(&self) -> AuditReport {
        let rated = |record: &AccountRecord| {
            let (rating, error) = record.costs.rating();
            RatedAccount { account: record.account.clone(), games: record.games, rating, error }
        };
        let mut accounts: Vec<_> = self.records.iter().map(rated).collect();
        accounts
            .sort_by(|a, b| b.rating.total_cmp(&a.rating).then_with(|| a.account.cmp(&b.account)));
        let mut findings: Vec<_> =
            self.records.iter().flat_map(|record| self.suspicions(record)).collect();
        findings.sort_by(strongest_first);
        AuditReport { accounts, findings }
    }

    /// The audit as printable ASCII without spaces or quotes. It holds the cited games, with their cards.
    pub fn save(&self) -> String {
        save::write(&self.records)
    }

    /// The audit that [`Audit::save`] wrote, in any release. White space around it is ignored.
    pub fn load(saved: &[u8]) -> Result<Self, SavedAuditError> {
        let records = save::read(saved)?;
        let indexes: HashMap<_, _> =
            records.iter().map(|record| record.account.clone()).zip(0..).collect();
        (indexes.len() == records.len())
            .then_some(Self { records, indexes })
            .ok_or(SavedAuditError::Damaged)
    }

    fn index_of(&mut self, account: &Account) -> AccountIndex {
        *self.indexes.entry(account.clone()).or_insert_with(|| {
            self.records.push(AccountRecord::new(account.clone()));
            (self.records.len() - 1) as AccountIndex
        })
    }

    fn suspicions(&self, record: &AccountRecord) -> impl Iterator<Item = Suspicion> {
        let suspicion = |kind, other, grounds: Grounds| {
            let grounds = Grounds { chance: grounds.chance.max(LEAST_CHANCE), ..grounds };
            Suspicion { kind, account: record.account.clone(), other, grounds }
        };
        let feeds = record.feeding.grounds().into_iter().map(|(other, grounds)| {
            suspicion(Cheating::Feeds, Some(self.records[other as usize].account.clone()), grounds)
        });
        let found = [
            // Whoever often sits with the pair gains too, so only the clearest gainer is named.
            feeds.min_by(strongest_first),
            record
                .surprises
                .grounds(&record.reading, &record.likeness, &record.parts)
                .map(|grounds| suspicion(Cheating::SeesCards, None, grounds)),
            record
                .lapses
                .grounds(record.oversights, &record.parts)
                .map(|grounds| suspicion(Cheating::Assisted, None, grounds)),
        ];
        found.into_iter().flatten()
    }
}

fn strongest_first(a: &Suspicion, b: &Suspicion) -> std::cmp::Ordering {
    let by_names = || (&a.account, a.kind, &a.other).cmp(&(&b.account, b.kind, &b.other));
    a.grounds.chance.total_cmp(&b.grounds.chance).then_with(by_names)
}

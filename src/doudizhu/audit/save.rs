//! Saved audits: the accounts' records as one line of ASCII. `docs/audits.md` describes the format.
//!
//! It follows the fields of [`AccountRecord`] and of all that it holds, in order. Changing any needs a new version.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

use super::record::AccountRecord;
use super::{
    save_version_1, save_version_2, save_version_3, save_version_4, save_version_5, save_version_6,
    save_version_7,
};

const MAGIC: &str = "audit";
const VERSION: u32 = 8;

/// Why a string is no saved audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SavedAuditError {
    /// It does not start as one does.
    #[error("this is not a saved audit")]
    Foreign,
    /// It has this other version.
    #[error("the saved audit has version {0}, but this release reads up to version {VERSION}")]
    Version(u32),
    /// Its checksum or its contents are wrong.
    #[error("the saved audit was cut short or altered")]
    Damaged,
}

pub fn write(records: &[AccountRecord]) -> String {
    let bytes = postcard::to_allocvec(records).expect("every list knows its length");
    format!("{MAGIC}{VERSION}:{}:{}", BASE64.encode(&bytes), checksum(&bytes))
}

pub fn read(saved: &[u8]) -> Result<Vec<AccountRecord>, SavedAuditError> {
    let (version, rest) = version_and_rest(saved).ok_or(SavedAuditError::Foreign)?;
    if !(1..=VERSION).contains(&version) {
        return Err(SavedAuditError::Version(version));
    }
    records_in(version, rest).ok_or(SavedAuditError::Damaged)
}

fn version_and_rest(saved: &[u8]) -> Option<(u32, &str)> {
    let (version, rest) =
        str::from_utf8(saved).ok()?.trim_ascii().strip_prefix(MAGIC)?.split_once(':')?;
    Some((version.parse().ok()?, rest))
}

fn records_in(version: u32, text: &str) -> Option<Vec<AccountRecord>> {
    let (body, stated) = text.rsplit_once(':')?;
    let bytes = BASE64.decode(body).ok().filter(|bytes| checksum(bytes) == stated)?;
    let records: Vec<AccountRecord> = match version {
        1 => save_version_1::records_in(&bytes)?,
        2 => save_version_2::records_in(&bytes)?,
        3 => save_version_3::records_in(&bytes)?,
        4 => save_version_4::records_in(&bytes)?,
        5 => save_version_5::records_in(&bytes)?,
        6 => save_version_6::records_in(&bytes)?,
        7 => save_version_7::records_in(&bytes)?,
        _ => postcard::from_bytes(&bytes).ok()?,
    };
    records.iter().all(|record| record.feeding.is_sound(records.len())).then_some(records)
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

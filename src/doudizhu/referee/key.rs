//! The secret behind a deal that players can check.

use sha2::{Digest, Sha256};

use super::DealError;

/// A server's secret for one deal. It publishes the [commitment](DealKey::commitment) before the players
/// add their salt, and the key once the game is over. No game keeps it, and nothing prints it.
///
/// ```
/// use qipai::doudizhu::referee::DealKey;
///
/// let key = DealKey::new(DealKey::fresh_text()?.as_bytes())?;
/// assert_eq!(key.commitment().len(), 64);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct DealKey(Vec<u8>);

impl DealKey {
    /// The fewest bytes: 128 bits, if they are hex digits.
    pub const SHORTEST: usize = 32;

    /// The key with this `text`, unless it is short enough to be found from its commitment.
    pub fn new(text: &[u8]) -> Result<Self, DealError> {
        match text.len() {
            size @ ..Self::SHORTEST => Err(DealError::ShortKey(size, Self::SHORTEST)),
            _ => Ok(Self(text.into())),
        }
    }

    /// 256 bits from the operating system's cryptographic generator, as hex digits.
    pub fn fresh_text() -> Result<String, DealError> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(DealError::NoRandomness)?;
        Ok(hex(&bytes))
    }

    /// The SHA-256 of its text, in lower-case hex.
    pub fn commitment(&self) -> String {
        hex(&Sha256::digest(&self.0))
    }

    /// The random words of the deal that follows so many void ones. `docs/deals.md` specifies them,
    /// and players' verifiers depend on it, so they must never change.
    pub(super) fn words(&self, salt: &[u8], redeals: u32) -> impl Iterator<Item = u64> {
        let salt = hex(&Sha256::digest(salt));
        (0..).map(move |index: u32| {
            // The key comes last, so that no word is an extension of the published commitment.
            let hash = Sha256::new_with_prefix(format!("{index}:{redeals}:{salt}:"));
            let digest = hash.chain_update(&self.0).finalize();
            u64::from_be_bytes(*digest.first_chunk().expect("a digest has 32 bytes"))
        })
    }
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 0xF]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

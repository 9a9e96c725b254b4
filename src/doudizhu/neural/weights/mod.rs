//! The weight file. docs/training.md gives its format.

mod error;
mod layers;
mod trained;
mod v1;
mod v2;

pub use error::WeightsError;
use layers::Reader;
#[cfg(feature = "train")]
pub use trained::Progress;
pub use trained::Weights;
#[cfg(feature = "train")]
pub use v2::interfaces;

const MAGIC: &[u8; 8] = b"QIPAIWTS";

impl Weights {
    /// No weight file has more bytes.
    pub const MAX_FILE_SIZE: u64 = error::MAX_FILE_SIZE;

    /// Reads a file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        if bytes.len() as u64 > Self::MAX_FILE_SIZE {
            return Err(WeightsError::TooLarge);
        }
        let mut reader =
            Reader { rest: bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)? };
        let read = match u32::from_le_bytes(reader.array()?) {
            1 => v1::read,
            2 => v2::read,
            version => return Err(WeightsError::Version(version)),
        };
        if u32::from_le_bytes(reader.array()?) != crc32fast::hash(reader.rest) {
            return Err(WeightsError::Damaged("its checksum is wrong"));
        }
        let weights = read(&mut reader)?;
        if !reader.rest.is_empty() {
            return Err(WeightsError::Damaged("it goes on past its end"));
        }
        Ok(weights)
    }

    /// The most bytes that a file of networks of these sizes can have.
    #[cfg(feature = "train")]
    pub(crate) fn largest_file(&self) -> u64 {
        const HEADERS: usize = 256;
        (HEADERS + self.networks().map(layers::most_bytes).sum::<usize>()) as u64
    }

    /// The file's contents. Each strip of first-layer weights is rounded to 8 bits.
    pub fn to_bytes(&self) -> Vec<u8> {
        let version = self.version();
        let body = if version == 1 { v1::write(self) } else { v2::write(self) };
        [&MAGIC[..], &version.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }
}

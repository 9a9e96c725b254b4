//! One copy of each set of weights for the whole process.

use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use once_cell::sync::OnceCell;
use strum::VariantArray;

use super::weights::Weights;
use crate::doudizhu::net::WeightsError;
use crate::doudizhu::rules::Variant;

/// Weights that someone may still hold.
struct Opened {
    /// Of the file's contents.
    digest: u64,
    weights: Weak<Weights>,
}

impl Weights {
    /// The standard game's weights inside the library.
    pub fn builtin() -> &'static Self {
        Self::builtin_for(Variant::Standard)
    }

    /// The weights of `variant` inside the library, unpacked on first use and shared by the whole process.
    ///
    /// # Panics
    /// In a build with the feature `no_weights`.
    pub fn builtin_for(variant: Variant) -> &'static Self {
        static UNPACKED: [OnceCell<Weights>; Variant::VARIANTS.len()] =
            [const { OnceCell::new() }; Variant::VARIANTS.len()];
        UNPACKED[variant as usize].get_or_init(|| {
            Self::from_bytes(builtin_file(variant)).expect("the tests load the shipped weights")
        })
    }

    /// Reads a file. Those who open the same contents share one copy, which lives while any holds it.
    pub fn open(path: &Path) -> Result<Arc<Self>, WeightsError> {
        Self::share(&read(path)?)
    }

    /// As [`Weights::open`], for a file's contents.
    pub fn share(bytes: &[u8]) -> Result<Arc<Self>, WeightsError> {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let digest = hasher.finish();
        if let Some(shared) = find(&opened(), digest) {
            return Ok(shared);
        }
        // Unpacking takes milliseconds, so it is done without the lock; another thread may finish first.
        let weights = Arc::new(Self::from_bytes(bytes)?);
        let mut opened = opened();
        if let Some(shared) = find(&opened, digest) {
            return Ok(shared);
        }
        opened.retain(|each| each.weights.strong_count() > 0);
        opened.push(Opened { digest, weights: Arc::downgrade(&weights) });
        Ok(weights)
    }
}

#[cfg(feature = "no_weights")]
fn builtin_file(variant: Variant) -> &'static [u8] {
    panic!("this build has no weights for the variant {variant}")
}

#[cfg(not(feature = "no_weights"))]
fn builtin_file(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::Standard => include_bytes!("../../../models/doudizhu.weights"),
        Variant::Wild => include_bytes!("../../../models/wild.weights"),
        Variant::DoubleWild => include_bytes!("../../../models/double_wild.weights"),
        Variant::TwoPlayers => include_bytes!("../../../models/two_players.weights"),
        Variant::FourPlayers => include_bytes!("../../../models/four_players.weights"),
    }
}

/// A file's contents, or enough of them to tell that it is too large.
fn read(path: &Path) -> Result<Vec<u8>, WeightsError> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(WeightsError::NotAFile);
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(Weights::MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn opened() -> MutexGuard<'static, Vec<Opened>> {
    static OPENED: Mutex<Vec<Opened>> = Mutex::new(Vec::new());
    OPENED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn find(opened: &[Opened], digest: u64) -> Option<Arc<Weights>> {
    opened.iter().filter(|each| each.digest == digest).find_map(|each| each.weights.upgrade())
}

//! The weight file. docs/training.md gives its format.

use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use once_cell::sync::Lazy;

use super::encode::{ACTOR_INPUTS, CRITIC_INPUTS, JUDGE_INPUTS};
use super::kernel::{FLOATS, INTS, Kernel};
use super::network::{Layout, Network};
use super::{Actor, Critic, Judge};

const MAGIC: &[u8; 8] = b"QIPAIWTS";
const VERSION: u32 = 1;
/// A later layer's integer for 1.0, at a step of 1.
const DENSE_UNIT: f32 = 65536.0;

/// The inputs and outputs of the actor, the critic and the judge.
pub(crate) const INTERFACES: [(usize, usize); 3] = [
    (ACTOR_INPUTS, Actor::OUTPUTS),
    (CRITIC_INPUTS, Critic::OUTPUTS),
    (JUDGE_INPUTS, Judge::OUTPUTS),
];

/// Why a weight file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    /// The operating system's reason.
    #[error("cannot read the file: {0}")]
    Unreadable(#[from] std::io::Error),
    /// A folder, a device or a pipe.
    #[error("not a regular file")]
    NotAFile,
    /// Over [`Weights::MAX_FILE_SIZE`].
    #[error("the file is larger than any weight file ({} bytes at most)", Weights::MAX_FILE_SIZE)]
    TooLarge,
    /// Some other kind of file.
    #[error("not a qipai weight file")]
    NotWeights,
    /// A version that this release does not know.
    #[error("the weight file has version {0}, but this release reads version {VERSION}")]
    Version(u32),
    /// Cut short or altered.
    #[error("the weight file is damaged: {0}")]
    Damaged(&'static str),
}

/// A trained robot.
#[derive(Clone, PartialEq)]
pub struct Weights {
    pub(crate) actor: Network,
    pub(crate) critic: Network,
    pub(crate) judge: Network,
    pub(crate) games: u64,
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights").field("games", &self.games).finish_non_exhaustive()
    }
}

impl Weights {
    /// No weight file has more bytes.
    pub const MAX_FILE_SIZE: u64 = 8 << 20;

    /// The weights inside the library, unpacked on first use and shared by the whole process.
    pub fn builtin() -> &'static Self {
        static BUILTIN: Lazy<Weights> = Lazy::new(|| {
            Weights::from_bytes(include_bytes!("../../../models/doudizhu.weights"))
                .expect("the tests load the shipped weights")
        });
        &BUILTIN
    }

    /// Reads a file. Those who open the same contents share one copy, which lives while any holds it.
    pub fn open(path: &Path) -> Result<Arc<Self>, WeightsError> {
        static OPEN: Mutex<Vec<(Vec<u8>, Weak<Weights>)>> = Mutex::new(Vec::new());
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(WeightsError::NotAFile);
        }
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(Self::MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
        let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|(_, weights)| weights.strong_count() > 0);
        if let Some(shared) = open
            .iter()
            .find(|(known, _)| *known == bytes)
            .and_then(|(_, weights)| weights.upgrade())
        {
            return Ok(shared);
        }
        let weights = Arc::new(Self::from_bytes(&bytes)?);
        open.push((bytes, Arc::downgrade(&weights)));
        Ok(weights)
    }

    /// Reads a file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        if bytes.len() as u64 > Self::MAX_FILE_SIZE {
            return Err(WeightsError::TooLarge);
        }
        let mut reader = Reader(bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?);
        let version = u32::from_le_bytes(reader.take()?);
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        if u32::from_le_bytes(reader.take()?) != crc32fast::hash(reader.0) {
            return Err(WeightsError::Damaged("its checksum is wrong"));
        }
        let games = u64::from_le_bytes(reader.take()?);
        let [actor, critic, judge] =
            INTERFACES.map(|(inputs, outputs)| reader.network(inputs, outputs));
        let weights = Self { actor: actor?, critic: critic?, judge: judge?, games };
        reader
            .0
            .is_empty()
            .then_some(weights)
            .ok_or(WeightsError::Damaged("it goes on past its end"))
    }

    /// The file's contents. Each strip of first-layer weights is rounded to 8 bits.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = self.games.to_le_bytes().to_vec();
        for network in [&self.actor, &self.critic, &self.judge] {
            write_network(network, &mut body);
        }
        [&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    /// The number of self-play games that went into these weights.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The same weights, computed by another kernel.
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        (self.actor.kernel, self.critic.kernel, self.judge.kernel) = (kernel, kernel, kernel);
        self
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        let (taken, rest) =
            self.0.split_first_chunk().ok_or(WeightsError::Damaged("it is cut short"))?;
        self.0 = rest;
        Ok(*taken)
    }

    fn network(&mut self, inputs: usize, outputs: usize) -> Result<Network, WeightsError> {
        let mut size = || self.take().map(|bytes| usize::from(u16::from_le_bytes(bytes)));
        let layout = Layout { inputs: size()?, width: size()?, head: size()?, outputs: size()? };
        if (layout.inputs, layout.outputs) != (inputs, outputs) || !layout.is_supported() {
            return Err(WeightsError::Damaged("a network has impossible sizes"));
        }
        let mut network = Network::zeroed(layout);
        for strip in &mut network.first {
            let [step] = self.take()?;
            if step > 0 {
                strip.0 =
                    self.take::<INTS>()?.map(|weight| i16::from(weight as i8) * i16::from(step));
            }
        }
        for strip in &mut network.dense {
            let [step] = self.take()?;
            if step > 0 {
                let weights: [[u8; 2]; FLOATS] =
                    bytemuck::must_cast(self.take::<{ 2 * FLOATS }>()?);
                strip.0 = weights.map(|weight| {
                    f32::from(i16::from_le_bytes(weight)) * f32::from(step) / DENSE_UNIT
                });
            }
        }
        Ok(network)
    }
}

fn write_network(network: &Network, bytes: &mut Vec<u8>) {
    let Layout { inputs, width, head, outputs } = network.layout;
    bytes.extend(
        [inputs, width, head, outputs].iter().flat_map(|&size| (size as u16).to_le_bytes()),
    );
    for strip in &network.first {
        let (step, weights) = in_steps(strip.map(f32::from), i8::MAX.into());
        bytes.push(step);
        bytes.extend(weights.map(|weight| weight as i8 as u8));
    }
    for strip in &network.dense {
        let (step, weights) = in_steps(strip.map(|weight| weight * DENSE_UNIT), i16::MAX.into());
        bytes.push(step);
        bytes.extend(weights.flat_map(|weight| (weight as i16).to_le_bytes()));
    }
}

/// The finest step that keeps `weights` within `most` steps of zero, and the weights in such
/// steps: none when all are zero.
fn in_steps<const N: usize>(weights: [f32; N], most: f32) -> (u8, impl Iterator<Item = f32>) {
    let largest = weights.iter().fold(0.0, |largest: f32, weight| largest.max(weight.abs()));
    let step = (largest / most).ceil() as u8;
    let kept = weights.into_iter().filter(move |_| step > 0);
    (step, kept.map(move |weight| (weight / f32::from(step)).round()))
}

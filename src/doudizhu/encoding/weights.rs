//! A trained robot's networks.

use super::registry::{known_interfaces, latest_interfaces};
use crate::doudizhu::net::file::{self, WeightsHeader};
use crate::doudizhu::net::{ByNetwork, Kernel, Network, WeightsError};
use crate::doudizhu::rules::Variant;
use crate::named::Named;

/// The games that a bidder needs before it is asked. Until then, the judge values the hands.
const BIDDER_GAMES: u64 = 200_000;

/// A trained robot.
#[derive(Clone, PartialEq)]
pub struct Weights {
    pub(crate) variant: Variant,
    pub(crate) networks: ByNetwork<Network>,
    pub(crate) progress: Progress,
}

/// How far training has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Games of self-play.
    pub games: u64,
    /// Games that only the judge and the bidder have learned from, since the last of those.
    pub judged: u64,
    /// Games of either kind that the bidder has learned from.
    pub bidder_games: u64,
    /// Games of either kind that the stakes network has learned from.
    pub stakes_games: u64,
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights").field("games", &self.games()).finish_non_exhaustive()
    }
}

impl Weights {
    /// No weight file has more bytes.
    pub const MAX_FILE_SIZE: u64 = file::MAX_FILE_SIZE;

    /// How every weight file starts.
    pub const MAGIC: &[u8] = file::MAGIC;

    /// Reads a file's contents. The inputs that its encoding lacks have no effect, and such outputs are 0.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let variant_of = |header: &WeightsHeader| {
            let unknown = |_| WeightsError::Variant(header.variant.clone());
            Variant::from_name(&header.variant).map_err(unknown)
        };
        let (header, mut networks) = file::read(bytes, |header| {
            let mut known = known_interfaces(variant_of(header)?).iter();
            let found = known.find(|&&(encoding, _)| encoding == header.encoding);
            found.map(|&(_, interfaces)| interfaces).ok_or(WeightsError::Encoding(header.encoding))
        })?;
        let variant = variant_of(&header)?;
        let (_, latest) = latest_interfaces(variant);
        for (network, interface) in networks.as_mut().zip(latest).into_array() {
            network.append_inputs(interface.inputs);
            network.append_outputs(interface.outputs);
        }
        let WeightsHeader { games, judged, bidder_games, stakes_games, .. } = header;
        Ok(Self {
            variant,
            networks,
            progress: Progress { games, judged, bidder_games, stakes_games },
        })
    }

    /// The file's contents. Each strip of first-layer weights is rounded to 8 bits.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Progress { games, judged, bidder_games, stakes_games } = self.progress;
        let (encoding, interfaces) = latest_interfaces(self.variant);
        let variant = self.variant.name().into();
        let header = WeightsHeader { variant, encoding, games, judged, bidder_games, stakes_games };
        file::write(&header, self.networks.as_ref().zip(interfaces))
    }

    /// The number of self-play games that went into these weights.
    pub fn games(&self) -> u64 {
        self.progress.games
    }

    /// The game that they play.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The same weights, computed by another kernel.
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        self.networks.as_mut().map(|network| network.kernel = kernel);
        self
    }

    /// Whether the bidder has learned enough to be asked.
    pub fn has_trained_bidder(&self) -> bool {
        self.progress.bidder_games >= BIDDER_GAMES
    }
}

//! A trained robot's networks.

use crate::doudizhu::neural::kernel::Kernel;
use crate::doudizhu::neural::network::Network;
use crate::doudizhu::rules::Variant;

/// The games that a bidder needs before it is asked. Until then, the judge values the hands.
const BIDDER_GAMES: u64 = 200_000;

/// A trained robot.
#[derive(Clone, PartialEq)]
pub struct Weights {
    pub(crate) variant: Variant,
    pub(crate) actor: Network,
    pub(crate) critic: Network,
    pub(crate) judge: Network,
    /// From version 2 of the file.
    pub(crate) bidder: Option<Network>,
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
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights").field("games", &self.games()).finish_non_exhaustive()
    }
}

impl Weights {
    /// The number of self-play games that went into these weights.
    pub fn games(&self) -> u64 {
        self.progress.games
    }

    /// The game that they play.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The version of their file. Version 1 knows nothing of bids, doubles, shown hands or stakes.
    pub fn version(&self) -> u32 {
        if self.bidder.is_some() { 2 } else { 1 }
    }

    /// The same weights, computed by another kernel.
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        let networks = [&mut self.actor, &mut self.critic, &mut self.judge];
        networks.into_iter().chain(&mut self.bidder).for_each(|network| network.kernel = kernel);
        self
    }

    /// The bidder, if it has learned enough to be asked.
    pub(crate) fn trained_bidder(&self) -> Option<&Network> {
        self.bidder.as_ref().filter(|_| self.progress.bidder_games >= BIDDER_GAMES)
    }

    /// In the order of the file.
    pub(super) fn networks(&self) -> impl Iterator<Item = &Network> {
        [&self.actor, &self.critic, &self.judge].into_iter().chain(&self.bidder)
    }
}

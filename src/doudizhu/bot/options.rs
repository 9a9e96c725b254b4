//! How a robot is asked to play.

use strum::{IntoStaticStr, VariantArray};

use crate::doudizhu::game::Goal;

/// How a robot plays: the strengths from the weakest up, then the stand-in for an absent player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    /// The classic bot, which has no network.
    Classic,
    /// The network, with many small mistakes.
    Easy,
    /// The network, with a few.
    Normal,
    /// The network's best move.
    #[default]
    Strong,
    /// The network's best moves, played out in imagined deals.
    Master,
    /// For an absent player (托管): it does the least that the rules allow.
    Idle,
}

/// The same view and options always give the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How well to play.
    pub level: Level,
    /// What to play for.
    pub goal: Goal,
    /// Decides the mistakes of the weaker levels, and every imagined deal.
    pub seed: u64,
    /// The most deals that [`Level::Master`] imagines for one move. Its work is bounded in step.
    pub budget: u32,
}

impl Options {
    /// The largest budget. The robot holds to it; the Lua module and the command refuse more.
    pub const MAX_BUDGET: u32 = 4096;
}

impl Default for Options {
    fn default() -> Self {
        Self { level: Level::default(), goal: Goal::default(), seed: 0, budget: 400 }
    }
}

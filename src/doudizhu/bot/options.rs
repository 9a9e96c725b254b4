//! How a robot is asked to play.

use std::str::FromStr;

/// A robot's strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

/// What a robot plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The chance of winning.
    #[default]
    Win,
    /// The points, which bombs and springs double.
    Score,
}

/// A name that is no level, or no goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be one of {0}")]
pub struct UnknownName(String);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Easy, Self::Normal, Self::Strong, Self::Master];

    /// The public name.
    pub const fn name(self) -> &'static str {
        ["classic", "easy", "normal", "strong", "master"][self as usize]
    }
}

impl Goal {
    /// Both goals.
    pub const ALL: [Self; 2] = [Self::Win, Self::Score];

    /// The public name.
    pub const fn name(self) -> &'static str {
        ["win", "score"][self as usize]
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        named(name, Self::ALL, Self::name)
    }
}

impl FromStr for Goal {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        named(name, Self::ALL, Self::name)
    }
}

fn named<T: Copy, const N: usize>(
    name: &str,
    all: [T; N],
    name_of: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let found = all.into_iter().find(|&each| name_of(each) == name);
    found.ok_or_else(|| UnknownName(all.map(name_of).join(", ")))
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

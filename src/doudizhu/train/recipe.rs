//! The settings of a training run.

use crate::doudizhu::game::SeatedDeal;
use crate::doudizhu::neural::network::{Layout, MAX_WIDTH};
use crate::doudizhu::neural::weights::INTERFACES;
use crate::doudizhu::referee::{self, Player, Shuffle};
use crate::rng::Rng;

/// The fewest and the most games between two steps of the optimiser.
const BATCH: (u64, u64) = (32, 512);
/// The steps that a short run needs.
const LEAST_STEPS: u64 = 600;
/// More would stand idle.
const MAX_THREADS: usize = BATCH.1 as usize;
/// The price of a unit of entropy, at the start of a run and at its end.
pub const TEMPERATURE: (f32, f32) = (0.03, 0.008);
/// The share of each step's size that the weights shrink by.
pub const WEIGHT_DECAY: f32 = 0.02;
/// How much of a later error reaches an earlier move.
pub const TRACE: f32 = 0.5;
/// The share of moves made at random.
pub const EXPLORATION: f32 = 0.02;
/// Moves less likely than this are valued only now and then.
pub const PLAUSIBLE: f32 = 0.02;
/// The share of seats that see no history.
pub const SNAPSHOT_SHARE: f32 = 0.1;
/// The share of games played for points. Both goals learn from every game.
pub const POINTS_SHARE: f32 = 0.3;
/// The weight of the points in a gradient, the win's being 1.
pub const POINTS_WEIGHT: f32 = 0.5;
/// Smaller gradients of the actor, and of the critic, are sampled.
pub const GRADIENT_FLOORS: (f32, f32) = (0.05, 0.25);
/// First-layer units that should be active in a pass of the actor or the critic, and of the judge.
pub const ACTIVE_UNITS: (f32, f32) = (45.0, 110.0);
/// The share of deals that are bomb-heavy.
const NO_SHUFFLE_SHARE: f32 = 0.02;

/// The games between two steps of the optimiser, in a stage of so many `games`.
pub fn batch(games: u64) -> u64 {
    (games / LEAST_STEPS).clamp(BATCH.0, BATCH.1)
}

/// A deal to learn from.
pub fn deal(rng: &mut Rng) -> SeatedDeal {
    if rng.chance(NO_SHUFFLE_SHARE) {
        referee::Deal::random(rng, Shuffle::Clumped).seated(Player::default())
    } else {
        SeatedDeal::random(rng)
    }
}

/// What may differ from run to run. The default is the first part of `make weights`.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Games of self-play in all, counting those of the weights started from.
    pub games: u64,
    /// Games that the judge learns from afterwards.
    pub judge_games: u64,
    /// The size of the first steps; it falls in a line to nothing.
    pub rate: f32,
    /// First-layer units of a new actor, critic and judge.
    pub widths: [usize; 3],
    /// Decides the first weights and every deal.
    pub seed: u64,
    /// Threads to play on.
    pub threads: usize,
}

/// Why a recipe cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    /// See [`Recipe::widths`].
    #[error("a width must be a multiple of 128, up to {MAX_WIDTH}")]
    Width,
    /// See [`Recipe::rate`].
    #[error("the rate must be above 0 and at most 0.1")]
    Rate,
    /// See [`Recipe::threads`].
    #[error("threads must be 1 to {MAX_THREADS}")]
    Threads,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            games: 12_000_000,
            judge_games: 1_000_000,
            rate: 0.002,
            widths: [384; 3],
            seed: 1,
            threads: 1,
        }
    }
}

impl Recipe {
    /// The sizes of a new actor, critic and judge.
    pub(super) fn layouts(&self) -> [Layout; 3] {
        let sizes = [(self.widths[0], 32), (self.widths[1], 32), (self.widths[2], 64)];
        std::array::from_fn(|at| {
            let ((inputs, outputs), (width, head)) = (INTERFACES[at], sizes[at]);
            Layout { inputs, width, head, outputs }
        })
    }

    pub(super) fn check(&self) -> Result<(), RecipeError> {
        if !self.layouts().iter().all(Layout::is_supported) {
            return Err(RecipeError::Width);
        }
        if !(self.rate > 0.0 && self.rate <= 0.1) {
            return Err(RecipeError::Rate);
        }
        (1..=MAX_THREADS).contains(&self.threads).then_some(()).ok_or(RecipeError::Threads)
    }
}

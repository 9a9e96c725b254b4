//! The settings of a training run.

use super::variant_recipe::VariantRecipe;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::encoding::latest_interfaces;
use crate::doudizhu::net::kernel::MAX_WIDTH;
use crate::doudizhu::net::network::Layout;
use crate::doudizhu::net::{ByNetwork, Interface};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::Goal;
use crate::rng::Rng;

/// The fewest games between two steps of the optimiser, and the most.
const LEAST_BATCH: u64 = 32;
const MOST_BATCH: u64 = 512;
/// The steps that a short run needs.
const LEAST_STEPS: u64 = 600;
/// More would stand idle.
const MAX_THREADS: usize = MOST_BATCH as usize;
/// The worth of a unit of entropy, at the start of a run and at its end.
const FIRST_TEMPERATURE: f32 = 0.03;
const LAST_TEMPERATURE: f32 = 0.008;
/// The share of each step's size that the weights shrink by.
pub const WEIGHT_DECAY: f32 = 0.02;
/// The share of games played for points. Both goals learn from every game.
const POINTS_SHARE: f32 = 0.3;
/// The share of seats that see no history.
pub const SNAPSHOT_SHARE: f32 = 0.1;
/// The share of self-play that only the judge and the bidder learn from.
pub const JUDGE_SHARE: f32 = 0.06;
/// The first step size of the judge's own stage.
pub const JUDGE_RATE: f32 = 0.0005;
/// The least first step size of a new bidder, which may join a run that is nearly over.
pub const BIDDER_RATE: f32 = 0.001;
/// The same for a new stakes network.
pub const STAKES_RATE: f32 = 0.003;
/// An input that no lesson had in so many games is taken never to occur.
const GAMES_TO_MEET_EVERY_INPUT: u64 = 1_000_000;
/// The least units in each small layer.
const HEAD_WIDTHS: ByNetwork<usize> =
    ByNetwork { actor: 64, critic: 64, judge: 64, bidder: 32, stakes: 32 };

/// The games between two steps of the optimiser, in a stage of so many `games`.
pub fn batch(games: u64) -> u64 {
    (games / LEAST_STEPS).clamp(LEAST_BATCH, MOST_BATCH)
}

/// What a game of self-play is played for.
pub fn random_goal(rng: &mut Rng) -> Goal {
    if rng.chance(POINTS_SHARE) { Goal::Score } else { Goal::Win }
}

/// The worth of a unit of entropy once the share `elapsed` of a run is over.
pub fn temperature(elapsed: f32) -> f32 {
    FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * elapsed
}

/// First-layer units. `None` keeps those of the weights started from, or gives a new network the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Widths {
    /// The actor's.
    pub actor: Option<usize>,
    /// The critic's.
    pub critic: Option<usize>,
    /// The judge's.
    pub judge: Option<usize>,
}

/// What may differ from run to run.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// The game to learn. Weights of another variant may be started from, if the two have
    /// the same encoding; their games are then not counted.
    pub variant: Variant,
    /// Games of self-play in all, counting those of the weights started from.
    pub games: u64,
    /// Games that only the judge and the bidder learn from afterwards.
    pub judge_games: u64,
    /// The size of the first steps; it falls in a line to nothing.
    pub rate: f32,
    /// A narrower network of the weights started from is widened, without changing its outputs.
    pub widths: Widths,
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
    /// See [`Recipe::variant`].
    #[error("weights of the variant {0} cannot be trained for {1}")]
    Variant(Variant, Variant),
    /// A network can grow, but not shrink.
    #[error("a network of the weights has {found} units, and cannot be narrowed to {wanted}")]
    Narrower {
        /// The width in the weights started from.
        found: usize,
        /// The width in the recipe.
        wanted: usize,
    },
    /// The weights could not be read again.
    #[error("with these widths, the weights would not fit in a weight file")]
    TooLarge,
    /// See [`Recipe::rate`].
    #[error("the rate must be above 0 and at most 0.1")]
    Rate,
    /// See [`Recipe::threads`].
    #[error("threads must be 1 to {MAX_THREADS}, and no more than the system will start")]
    Threads,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            games: 12_000_000,
            judge_games: 1_000_000,
            rate: 0.002,
            widths: Widths::default(),
            seed: 1,
            threads: 1,
        }
    }
}

impl Recipe {
    /// The sizes to train, given those of the weights started from.
    pub(super) fn layouts(
        &self,
        found: ByNetwork<Option<Layout>>,
    ) -> Result<ByNetwork<Layout>, RecipeError> {
        let Widths { actor, critic, judge } = self.widths;
        let wanted = ByNetwork { actor, critic, judge, bidder: None, stakes: None };
        let (own, (_, mut interfaces)) =
            (VariantRecipe::of(self.variant), latest_interfaces(self.variant));
        if own.casual_share > 0.0 {
            // The critic is told which seats are casual, by inputs that weight files leave out.
            interfaces.critic.inputs += Deck::MOST_PLAYERS;
        }
        let usual =
            interfaces.zip(own.widths).zip(HEAD_WIDTHS).map(|((interface, width), head_width)| {
                let Interface { inputs, outputs, situations } = interface;
                Layout { inputs, width, heads: situations, head_width, outputs }
            });
        let ByNetwork { actor, critic, judge, bidder, stakes } =
            usual.zip(found).zip(wanted).map(|((usual, found), width)| layout(usual, found, width));
        Ok(ByNetwork {
            actor: actor?,
            critic: critic?,
            judge: judge?,
            bidder: bidder?,
            stakes: stakes?,
        })
    }

    /// Whether self-play is over, after enough games since it last started to tell which inputs occur.
    pub(super) fn has_met_every_input(&self, games_at_start: u64, games: u64) -> bool {
        games == self.games && games - games_at_start >= GAMES_TO_MEET_EVERY_INPUT
    }

    pub(super) fn check(&self) -> Result<(), RecipeError> {
        if !(self.rate > 0.0 && self.rate <= 0.1) {
            return Err(RecipeError::Rate);
        }
        (1..=MAX_THREADS).contains(&self.threads).then_some(()).ok_or(RecipeError::Threads)
    }
}

/// The `usual` sizes with the `width` asked for, and nowhere smaller than those `found`.
fn layout(
    usual: Layout,
    found: Option<Layout>,
    width: Option<usize>,
) -> Result<Layout, RecipeError> {
    let layout = Layout {
        width: width.unwrap_or(found.unwrap_or(usual).width),
        head_width: usual.head_width.max(found.unwrap_or(usual).head_width),
        ..usual
    };
    match found {
        _ if !layout.is_computable() => Err(RecipeError::Width),
        Some(found) if layout.width < found.width => {
            Err(RecipeError::Narrower { found: found.width, wanted: layout.width })
        }
        _ => Ok(layout),
    }
}

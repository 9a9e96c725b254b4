//! The settings in which the variants' training differs.

use crate::doudizhu::net::ByNetwork;
use crate::doudizhu::rules::Variant;

/// How one variant is trained.
pub struct VariantRecipe {
    /// The first-layer units of a new network, unless the run gives them.
    pub widths: ByNetwork<usize>,
    /// The units that should be active in a pass.
    pub active_units: ByNetwork<f32>,
    /// So many games go through one network before the next has the processor's cache. With many,
    /// the plans of their hands would crowd each other out of the encoding's cache.
    pub games_at_once: usize,
    /// The share of decisions from which the judge learns where the cards lie.
    pub belief_share: f32,
    /// The share of games with [casual seats](super::casual).
    pub casual_share: f32,
    /// The share of rooms with each of the variant's own switches.
    pub switch_share: f32,
    /// The share of deals that are bomb-heavy.
    pub no_shuffle_share: f32,
}

const STANDARD: VariantRecipe = VariantRecipe {
    widths: ByNetwork { actor: 384, critic: 384, judge: 384, bidder: 256, stakes: 128 },
    active_units: ByNetwork { actor: 65.0, critic: 65.0, judge: 110.0, bidder: 60.0, stakes: 35.0 },
    games_at_once: usize::MAX,
    belief_share: 0.3,
    casual_share: 0.0,
    switch_share: 0.0,
    no_shuffle_share: 0.1,
};

const ONE_DECK: VariantRecipe = VariantRecipe {
    widths: ByNetwork { actor: 256, critic: 256, judge: 256, bidder: 128, stakes: 128 },
    active_units: ByNetwork { actor: 40.0, critic: 45.0, judge: 75.0, bidder: 45.0, stakes: 35.0 },
    games_at_once: 8,
    belief_share: 0.1,
    casual_share: 0.5,
    switch_share: 0.12,
    no_shuffle_share: 0.16,
};

/// Casual seats in half of the games would make this robot weaker against skilled players.
const TWO_DECKS: VariantRecipe = VariantRecipe { casual_share: 0.15, ..ONE_DECK };

impl VariantRecipe {
    pub fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Standard => &STANDARD,
            Variant::Wild | Variant::DoubleWild | Variant::TwoPlayers => &ONE_DECK,
            Variant::FourPlayers => &TWO_DECKS,
        }
    }
}

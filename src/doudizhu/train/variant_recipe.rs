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
    /// Whether rooms have doubles, shown hands and factors of their own, which the encoding must read.
    pub varies_stakes: bool,
}

const STANDARD: VariantRecipe = VariantRecipe {
    widths: ByNetwork { actor: 384, critic: 384, judge: 384, bidder: 256 },
    active_units: ByNetwork { actor: 65.0, critic: 65.0, judge: 110.0, bidder: 60.0 },
    games_at_once: usize::MAX,
    belief_share: 0.3,
    casual_share: 0.0,
    switch_share: 0.0,
    varies_stakes: true,
};

const ONE_DECK: VariantRecipe = VariantRecipe {
    widths: ByNetwork { actor: 256, critic: 256, judge: 128, bidder: 128 },
    active_units: ByNetwork { actor: 40.0, critic: 45.0, judge: 55.0, bidder: 45.0 },
    games_at_once: 8,
    belief_share: 0.1,
    casual_share: 0.5,
    switch_share: 0.12,
    varies_stakes: false,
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

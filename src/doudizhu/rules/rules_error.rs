//! Why some options make no rules.

use super::{BombClass, Switch, Variant};

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A name that is no switch, nor a preset in the first place.
    #[error(
        "unknown rule {0:?}: start with tournament or douzero, or list any of {known}, rocket_limit=N",
        known = Switch::by_name().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    )]
    Unknown(String),
    /// A switch of other variants.
    #[error("{0} is not a rule of the variant {1}")]
    Foreign(&'static str, Variant),
    /// A `rocket_limit` that is no size of bomb.
    #[error("rocket_limit must be {} to {}", BombClass::SHORTEST, BombClass::LONGEST)]
    RocketLimit,
    /// A `rocket_limit` where every bomb has four cards.
    #[error("rocket_limit has no effect without long_bombs")]
    NoLongBombs,
    /// A second `rocket_limit`.
    #[error("rocket_limit is given twice")]
    RepeatedLimit,
    /// Jokers, a rank twice, or the wrong number of ranks.
    #[error("the variant {variant} has {}", match .variant.wild_count() {
        0 => "no wild rank",
        1 => "one wild rank, from 3 to 2",
        _ => "two different wild ranks, from 3 to 2",
    })]
    Wild {
        /// The variant asked for.
        variant: Variant,
    },
}

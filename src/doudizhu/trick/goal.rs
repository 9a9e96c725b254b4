//! What a side plays for.

use strum::{IntoStaticStr, VariantArray};

/// What a robot plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    /// The chance of winning.
    #[default]
    Win,
    /// The points, which bombs and springs double.
    Score,
}

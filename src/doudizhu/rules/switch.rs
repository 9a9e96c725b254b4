//! The rules on which servers differ.

use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

use super::Variant;
use crate::named::Named;

/// One way in which a server's rules may differ from the tournament's.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    /// No two kickers share a rank.
    DistinctKickers,
    /// Both jokers may be kickers of one play.
    RocketKickers,
    /// The fourth card of a plane's rank may be its kicker; with two decks, a further pair.
    BodyKickers,
    /// Four of a rank may be four single kickers.
    BombSingleKickers,
    /// Four of a rank may be two pair kickers.
    BombPairKickers,
    /// A trio next to a plane may be three of its kickers.
    AdjacentTrioKickers,
    /// A trio with no kicker must be the player's last cards.
    BareTrioLastOnly,
    /// No trio with a single.
    NoTrioSingle,
    /// No trio with a pair.
    NoTrioPair,
    /// No four with two singles or two pairs.
    NoFourTwo,
    /// Consecutive fours are a chain bomb (连炸), which beats every bomb and the rocket.
    ChainBombs,
    /// With one wild rank, a bomb may have five to eight cards (长炸).
    LongBombs,
    /// With four players, a peasant's bid limits the bombs that they may play.
    BombLimit,
}

impl Switch {
    /// Whether `variant` can be played with this switch on.
    pub fn fits(self, variant: Variant) -> bool {
        match self {
            Self::ChainBombs => matches!(variant, Variant::Standard | Variant::TwoPlayers),
            Self::LongBombs => variant == Variant::Wild,
            Self::BombLimit => variant == Variant::FourPlayers,
            _ => true,
        }
    }

    /// Each public name with the switches that it sets. `bomb_kickers` sets two, and comes before
    /// them so that either can override it.
    pub fn by_name() -> impl Iterator<Item = (&'static str, EnumSet<Self>)> {
        let both = ("bomb_kickers", Self::BombSingleKickers | Self::BombPairKickers);
        let single = Self::ALL.iter().map(|&switch| (switch.name(), switch.into()));
        std::iter::once(both).chain(single)
    }
}

//! The rules on which servers differ.

use enumset::{EnumSet, EnumSetType, enum_set};
use strum::{IntoStaticStr, VariantArray};

use super::{BombClass, Variant};
use crate::doudizhu::cards::{Deck, Hand, Rank, RankSet};
use crate::named::Named;

/// One way in which a server's rules may differ from the tournament's.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    /// No two kickers share a rank.
    DistinctKickers,
    /// Both jokers may be kickers of one play.
    RocketKickers,
    /// The fourth card of a plane's rank may be its kicker.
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

/// What may be played: a variant, its switches, and the wild ranks of one deal. The default is the
/// tournament table of 27,471 plays.
///
/// ```
/// use qipai::doudizhu::rules::{Rules, Switch};
///
/// let rules: Rules = "no_four_two".parse()?;
/// assert_eq!(rules, Rules::TOURNAMENT.with(Switch::NoFourTwo));
/// assert_eq!(rules.classify("333345".parse()?), None);
/// assert_eq!(rules.to_string(), "no_four_two");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    switches: EnumSet<Switch>,
    rocket_limit: Option<u8>,
    /// Ascending, as far as they are known.
    wild: [Option<Rank>; 2],
}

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

impl Rules {
    /// The default: RLCard's table.
    pub const TOURNAMENT: Self = Self::of(Variant::Standard);

    /// What the `douzero` package's generator offers.
    pub const DOUZERO: Self = Self {
        switches: enum_set!(
            Switch::RocketKickers | Switch::BombSingleKickers | Switch::AdjacentTrioKickers
        ),
        ..Self::TOURNAMENT
    };

    /// `variant` with no switch on, before any wild rank is drawn.
    pub const fn of(variant: Variant) -> Self {
        Self { variant, switches: EnumSet::empty(), rocket_limit: None, wild: [None; 2] }
    }

    /// The same switches in `variant`, before any wild rank is drawn, unless it lacks one of them.
    pub fn in_variant(self, variant: Variant) -> Result<Self, RulesError> {
        Self { variant, wild: [None; 2], ..self }.checked()
    }

    /// These rules, unless a switch does not belong to their variant.
    pub fn checked(self) -> Result<Self, RulesError> {
        if let Some(switch) = self.switches.iter().find(|switch| !switch.fits(self.variant)) {
            return Err(RulesError::Foreign(switch.name(), self.variant));
        }
        match self.rocket_limit {
            Some(_) if Switch::ChainBombs.fits(self.variant) => {
                Err(RulesError::Foreign("rocket_limit", self.variant))
            }
            _ => Ok(self),
        }
    }

    /// These rules with a rocket that bombs of more than `limit` cards beat.
    pub fn with_rocket_limit(self, limit: Option<u8>) -> Result<Self, RulesError> {
        if limit.is_some_and(|limit| !(BombClass::SHORTEST..=BombClass::LONGEST).contains(&limit)) {
            return Err(RulesError::RocketLimit);
        }
        Ok(Self { rocket_limit: limit, ..self })
    }

    /// These rules in a deal whose wild ranks are those of `cards`: all of them, or those known yet.
    pub fn with_wild(self, cards: Hand) -> Result<Self, RulesError> {
        let mut ranks = cards.ranks() - RankSet::JOKERS;
        if ranks.size() != cards.len() || cards.len() > self.variant.wild_count() {
            return Err(RulesError::Wild { variant: self.variant });
        }
        Ok(Self { wild: [ranks.next(), ranks.next()], ..self })
    }

    /// These rules before any wild rank is drawn.
    pub fn without_wild(self) -> Self {
        Self { wild: [None; 2], ..self }
    }

    /// The game that is played.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether that is the standard game, whatever its switches.
    #[inline]
    pub fn is_standard(&self) -> bool {
        self.variant == Variant::Standard
    }

    /// Its cards.
    #[inline]
    pub fn deck(&self) -> Deck {
        self.variant.deck()
    }

    /// Whether it has wild cards.
    #[inline]
    pub fn has_wild_cards(&self) -> bool {
        self.variant.wild_count() > 0
    }

    /// Whether no card is wild, and none comes twice.
    #[inline]
    pub fn has_plain_cards(&self) -> bool {
        matches!(self.variant, Variant::Standard | Variant::TwoPlayers)
    }

    /// The wild ranks that are known.
    #[inline]
    pub fn wild(&self) -> RankSet {
        let [first, second] = self.wild.map(|rank| rank.map_or(RankSet::EMPTY, RankSet::of));
        first | second
    }

    /// Whether every wild rank is known, as it must be for cards to be read.
    pub fn knows_wild(&self) -> bool {
        self.wild().size() == self.variant.wild_count()
    }

    /// The most cards in a bomb that the rocket beats, if it does not beat all.
    #[inline]
    pub fn rocket_limit(&self) -> Option<u8> {
        self.rocket_limit
    }

    /// The switches that are on.
    pub fn switches(&self) -> EnumSet<Switch> {
        self.switches
    }

    /// Whether `switch` is on.
    #[inline]
    pub fn has(&self, switch: Switch) -> bool {
        self.switches.contains(switch)
    }

    /// Whether any of `switches` is on.
    #[inline]
    pub fn has_any(&self, switches: EnumSet<Switch>) -> bool {
        !self.switches.is_disjoint(switches)
    }

    /// These rules with `switches` on.
    pub fn with(self, switches: impl Into<EnumSet<Switch>>) -> Self {
        Self { switches: self.switches | switches.into(), ..self }
    }

    /// These rules with `switches` off.
    pub fn without(self, switches: impl Into<EnumSet<Switch>>) -> Self {
        Self { switches: self.switches - switches.into(), ..self }
    }

    /// The same game with any trios and kickers allowed, for plays that another referee accepted.
    pub fn loosened(self) -> Self {
        use Switch::*;
        self.with(Self::DOUZERO.switches | BodyKickers | BombPairKickers)
            .without(DistinctKickers | BareTrioLastOnly | NoTrioSingle | NoTrioPair | NoFourTwo)
    }
}

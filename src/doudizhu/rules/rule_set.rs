//! The rules in force: a variant, its switches and a deal's wild ranks.

use enumset::{EnumSet, enum_set};

use super::{BombClass, RulesError, Switch, Variant};
use crate::doudizhu::cards::{Deck, Hand, Rank, RankSet};
use crate::named::Named;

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
            Some(_) if self.has_plain_cards() => {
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

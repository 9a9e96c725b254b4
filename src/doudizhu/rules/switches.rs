//! The rules on which servers differ, and their names.

use std::fmt;
use std::str::FromStr;

use enumset::{EnumSet, EnumSetType, enum_set};
use strum::{IntoStaticStr, VariantArray};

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
}

impl Switch {
    /// Each public name with the switches that it sets. `bomb_kickers` sets two, and comes before
    /// them so that either can override it.
    pub fn by_name() -> impl Iterator<Item = (&'static str, EnumSet<Self>)> {
        let both = ("bomb_kickers", Self::BombSingleKickers | Self::BombPairKickers);
        let single = Self::ALL.iter().map(|&switch| (switch.name(), switch.into()));
        std::iter::once(both).chain(single)
    }
}

/// What may be played. With no switch on, that is the tournament table of 27,471 plays.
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
    switches: EnumSet<Switch>,
}

/// A name that is no switch, nor a preset in the first place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown rule {0:?}: start with tournament or douzero, or list any of {known}",
    known = Switch::by_name().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
)]
pub struct UnknownRule(String);

impl Rules {
    /// The default: RLCard's table.
    pub const TOURNAMENT: Self = Self { switches: EnumSet::empty() };

    /// What the `douzero` package's generator offers.
    pub const DOUZERO: Self = Self {
        switches: enum_set!(
            Switch::RocketKickers | Switch::BombSingleKickers | Switch::AdjacentTrioKickers
        ),
    };

    const PRESETS: [(&str, Self); 2] =
        [("tournament", Self::TOURNAMENT), ("douzero", Self::DOUZERO)];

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
        Self { switches: self.switches | switches.into() }
    }

    /// These rules with `switches` off.
    pub fn without(self, switches: impl Into<EnumSet<Switch>>) -> Self {
        Self { switches: self.switches - switches.into() }
    }

    /// The same game with any trios and kickers allowed, for plays that another referee accepted.
    pub fn loosened(self) -> Self {
        use Switch::*;
        self.with(Self::DOUZERO.switches | BodyKickers | BombPairKickers)
            .without(DistinctKickers | BareTrioLastOnly | NoTrioSingle | NoTrioPair | NoFourTwo)
    }
}

/// Reads a preset, switches or both, separated by commas: `douzero,no_four_two`.
impl FromStr for Rules {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Self, UnknownRule> {
        let mut names = text.split(',').map(str::trim).peekable();
        let preset = Self::PRESETS.iter().find(|(preset, _)| names.next_if_eq(preset).is_some());
        let mut rules = preset.map_or(Self::TOURNAMENT, |&(_, rules)| rules);
        for name in names {
            let found = Switch::by_name().find(|&(known, _)| known == name);
            let (_, switches) = found.ok_or_else(|| UnknownRule(name.into()))?;
            rules = rules.with(switches);
        }
        Ok(rules)
    }
}

/// Writes the preset's name, or else the switches that are on. It reads back the same.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::PRESETS.iter().find(|(_, preset)| preset == self) {
            Some((name, _)) => f.write_str(name),
            None => {
                f.write_str(&self.switches.iter().map(Switch::name).collect::<Vec<_>>().join(","))
            }
        }
    }
}

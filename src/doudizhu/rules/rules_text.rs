//! The switches as text, such as `douzero,no_four_two`. The variant is named apart from them.

use std::fmt;
use std::str::FromStr;

use super::{Rules, RulesError, Switch, Variant};
use crate::named::Named;

const PRESETS: [(&str, Rules); 2] =
    [("tournament", Rules::TOURNAMENT), ("douzero", Rules::DOUZERO)];
const ROCKET_LIMIT: &str = "rocket_limit=";

impl Rules {
    /// Reads a preset, switches or both, separated by commas, as rules of `variant`.
    ///
    /// ```
    /// use qipai::doudizhu::rules::{Rules, Variant};
    ///
    /// assert_eq!(Rules::read(Variant::Wild, "long_bombs,rocket_limit=4")?.rocket_limit(), Some(4));
    /// assert!(Rules::read(Variant::Wild, "chain_bombs").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(variant: Variant, text: &str) -> Result<Self, RulesError> {
        let mut names = text.split(',').map(str::trim).peekable();
        let preset = PRESETS.iter().find(|(preset, _)| names.next_if_eq(preset).is_some());
        let mut rules = preset.map_or(Self::TOURNAMENT, |&(_, rules)| rules);
        for name in names {
            if let Some(limit) = name.strip_prefix(ROCKET_LIMIT) {
                if rules.rocket_limit().is_some() {
                    return Err(RulesError::RepeatedLimit);
                }
                let limit = limit.parse().map_err(|_| RulesError::RocketLimit)?;
                rules = rules.with_rocket_limit(Some(limit))?;
                continue;
            }
            let found = Switch::by_name().find(|&(known, _)| known == name);
            let (_, switches) = found.ok_or_else(|| RulesError::Unknown(name.into()))?;
            rules = rules.with(switches);
        }
        rules.in_variant(variant)
    }
}

/// Reads the rules of the standard game.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::read(Variant::Standard, text)
    }
}

/// Writes the preset's name, or else the switches that are on. [`Rules::read`] reads them back.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = PRESETS.iter().find(|(_, preset)| preset.switches() == self.switches());
        match preset {
            Some((name, _)) => f.write_str(name)?,
            None => f.write_str(
                &self.switches().iter().map(Switch::name).collect::<Vec<_>>().join(","),
            )?,
        }
        self.rocket_limit().map_or(Ok(()), |limit| write!(f, ",{ROCKET_LIMIT}{limit}"))
    }
}

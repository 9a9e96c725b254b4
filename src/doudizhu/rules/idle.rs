//! Switches that a variant can hold, but that change none of its plays.
//!
//! Asking for one is an error. [`Rules::read`] still takes them, since stored games have them.

use enumset::EnumSet;

use super::{BombClass, Rules, RulesError, Switch, Variant};

impl Switch {
    /// Four players have no single kickers and no four with two, and their pair kickers differ
    /// and may be jokers.
    fn is_idle_in(self, variant: Variant) -> bool {
        use Switch::*;
        let about_other_plays = DistinctKickers
            | RocketKickers
            | BombSingleKickers
            | AdjacentTrioKickers
            | NoTrioSingle
            | NoFourTwo;
        variant == Variant::FourPlayers && about_other_plays.contains(self)
    }
}

impl Rules {
    /// As [`Rules::read`], unless one of the names would have no effect.
    ///
    /// ```
    /// use qipai::doudizhu::rules::{Rules, Variant};
    ///
    /// assert!(Rules::read_in_effect(Variant::FourPlayers, "body_kickers").is_ok());
    /// assert!(Rules::read_in_effect(Variant::FourPlayers, "no_four_two").is_err());
    /// ```
    pub fn read_in_effect(variant: Variant, text: &str) -> Result<Self, RulesError> {
        let rules = Self::read(variant, text)?;
        for (name, switches) in Switch::by_name().chain([("douzero", Self::DOUZERO.switches())]) {
            if text.split(',').any(|word| word.trim() == name) {
                rules.require_effect_of(name, switches)?;
            }
        }
        if rules.rocket_limit().is_some() {
            rules.require_long_bombs()?;
        }
        Ok(rules.without_idle())
    }

    /// Fails if all the `switches` that `name` sets are idle in this variant.
    pub fn require_effect_of(
        &self,
        name: &'static str,
        switches: EnumSet<Switch>,
    ) -> Result<(), RulesError> {
        let is_idle = switches.iter().all(|switch| switch.is_idle_in(self.variant()));
        if is_idle { Err(RulesError::Foreign(name, self.variant())) } else { Ok(()) }
    }

    /// Fails unless there are bombs for a `rocket_limit` to put above the rocket.
    pub fn require_long_bombs(&self) -> Result<(), RulesError> {
        let has_some = *self.bomb_sizes().end() > BombClass::SHORTEST;
        if has_some { Ok(()) } else { Err(RulesError::NoLongBombs) }
    }

    /// These rules without what `bomb_kickers`, or the rules of another variant, brought in idle.
    pub fn without_idle(self) -> Self {
        let idle = self.switches().iter().filter(|switch| switch.is_idle_in(self.variant()));
        let limit = self.rocket_limit().filter(|_| self.require_long_bombs().is_ok());
        idle.fold(self, Self::without).with_rocket_limit(limit).expect("these rules had it")
    }
}

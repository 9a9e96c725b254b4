//! `--variant` and `--rules`.

use anyhow::{Context, Result, ensure};
use qipai::doudizhu::robot::{Level, Options};
use qipai::doudizhu::rules::{Rules, RulesError, Variant};
use qipai::named::Named;

use crate::common::one_of;

/// Which game is played.
#[derive(clap::Args)]
pub struct GameRules {
    /// The game: wild cards (癞子, 天地癞子), two players or four
    #[arg(long, default_value = Variant::default().name(), value_parser = one_of::<Variant>())]
    variant: Variant,
    /// A preset, rule switches or both, such as douzero,no_four_two
    #[arg(long, default_value = "tournament", value_parser = valid_in_some_variant)]
    rules: String,
}

impl GameRules {
    /// The rules, unless the variant lacks one of the switches or the level of the `robots`.
    pub fn for_robots(&self, robots: &Options) -> Result<Rules> {
        let rules = Rules::read_in_effect(self.variant, &self.rules).context("--rules")?;
        ensure!(
            rules.is_standard() || robots.level_in_force() != Level::Classic,
            "--level: classic plays only the standard game, not {}",
            self.variant
        );
        Ok(rules)
    }
}

/// Each option is read apart from the others, so the variant is not known yet.
fn valid_in_some_variant(text: &str) -> Result<String, RulesError> {
    let in_any = Variant::ALL.iter().find_map(|&variant| Rules::read(variant, text).ok());
    in_any.map_or_else(|| text.parse(), Ok).map(|_| text.into())
}

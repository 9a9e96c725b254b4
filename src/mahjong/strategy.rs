//! How each player guesses.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::choice::Choice;
use super::contest;
use super::player::Player;
use super::view::View;

/// How a player guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// By the contest's rule for that player.
    #[default]
    Contest,
    /// The likeliest tile, by the exact odds.
    Odds,
}

impl Strategy {
    pub(super) fn choose(self, player: Player, view: &View) -> Option<Choice> {
        if self == Self::Contest {
            return contest::choose(player, view);
        }
        let odds = view.odds().ok()?;
        let best = odds.best().ok()?;
        let could_be = odds.at(best.place).map(|guess| guess.tile).collect();
        Some(Choice { place: best.place, tile: best.tile, could_be })
    }
}

/// Who guesses by the odds. Parsing also takes the players' names, and any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum ByOdds {
    /// Chen alone.
    #[strum(to_string = "C", serialize = "chen")]
    Chen,
    /// Lu alone.
    #[strum(to_string = "L", serialize = "lu")]
    Lu,
    /// Both players.
    #[strum(to_string = "both")]
    Both,
}

impl ByOdds {
    /// Chen's strategy and Lu's.
    pub const fn strategies(self) -> [Strategy; 2] {
        match self {
            Self::Chen => [Strategy::Odds, Strategy::Contest],
            Self::Lu => [Strategy::Contest, Strategy::Odds],
            Self::Both => [Strategy::Odds; 2],
        }
    }
}

//! The rules in brief and the answers, put together for one room.

use qipai::doudizhu::referee::Setup;
use qipai::doudizhu::rules::{Switch, Variant};

/// The paragraphs of one language.
pub struct Help {
    pub rules: &'static str,
    /// In place of `rules`.
    pub rules_for_four: &'static str,
    pub wild_cards: &'static str,
    pub two_wild_ranks: &'static str,
    pub two_players: &'static str,
    pub chain_bombs: &'static str,
    pub long_bombs: &'static str,
    pub bomb_limit: &'static str,
    /// What stands before and after the most cards in a bomb that the rocket beats.
    pub rocket_limit: [&'static str; 2],
    pub only_doublers: &'static str,
    pub answers: &'static str,
    pub declaring: &'static str,
    pub showing: &'static str,
    /// In place of `showing`.
    pub anyone_shows: &'static str,
}

impl Help {
    pub fn of(&self, setup: &Setup) -> String {
        let (rules, variant) = (&setup.rules, setup.rules.variant());
        let [before, after] = self.rocket_limit;
        let rocket_limit = rules.rocket_limit().map(|limit| format!("{before}{limit}{after}"));
        let has_long_bombs = rules.has(Switch::LongBombs) || variant == Variant::DoubleWild;
        let paragraphs = [
            Some(if variant == Variant::FourPlayers { self.rules_for_four } else { self.rules }),
            rules.has_wild_cards().then_some(self.wild_cards),
            (variant == Variant::DoubleWild).then_some(self.two_wild_ranks),
            (variant == Variant::TwoPlayers).then_some(self.two_players),
            rules.has(Switch::ChainBombs).then_some(self.chain_bombs),
            has_long_bombs.then_some(self.long_bombs),
            rules.has(Switch::BombLimit).then_some(self.bomb_limit),
            rocket_limit.as_deref(),
            setup.doubling.filter(|doubling| doubling.only_doublers).map(|_| self.only_doublers),
            Some(self.answers),
            rules.has_wild_cards().then_some(self.declaring),
            setup.showing.then_some(if setup.anyone_shows {
                self.anyone_shows
            } else {
                self.showing
            }),
        ];
        paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

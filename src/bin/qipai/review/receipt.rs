//! The itemised score of a finished game.

use qipai::doudizhu::referee::{Outcome, Player, Setup};
use qipai::doudizhu::review::Scope;
use qipai::doudizhu::trick::Scoring;
use serde::Serialize;

use super::phrases;
use crate::play::words::Words;

#[derive(Serialize)]
pub struct Item {
    pub label: &'static str,
    pub amount: String,
}

/// Each factor in the order that it came, their product, and what one unit of that pays.
pub fn items(setup: &Setup, outcome: &Outcome, words: &dyn Words) -> Vec<Item> {
    let (language, phrases) = (words.language(), phrases::of(words.language()));
    let times = |label, factor: u64| Item { label, amount: format!("×{factor}") };
    let factors =
        outcome.factors.iter().map(|each| times(language.reason(each.reason), each.times));
    let is_capped = Scoring::USUAL.multiplier(&outcome.factors) > outcome.multiplier;
    let product = if is_capped { phrases.capped_multiplier } else { phrases.multiplier };
    let base = Item { label: phrases.base, amount: setup.scoring.base.to_string() };
    factors.chain([times(product, outcome.multiplier), base]).collect()
}

/// What else decided the score of `player`: their double, and their purse if the reader may know it.
pub fn remarks(
    setup: &Setup,
    outcome: &Outcome,
    scope: Scope,
    player: Player,
    words: &dyn Words,
) -> Vec<String> {
    let purse = setup.purses[player];
    let limit = if outcome.won[player] { purse.win } else { purse.loss };
    let is_at_limit = scope.covers(player) && limit == Some(outcome.scores[player].unsigned_abs());
    let at_limit = is_at_limit.then(|| phrases::of(words.language()).at_purse_limit.into());
    outcome.doubled[player].map(|factor| words.double(factor)).into_iter().chain(at_limit).collect()
}

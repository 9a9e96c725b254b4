//! The itemised score of a finished game.

use qipai::doudizhu::referee::{Game, NO_DOUBLE, Outcome, Player, Setup};
use qipai::doudizhu::review::{Scope, players_of};
use qipai::doudizhu::trick::Scoring;

use super::phrases;
use crate::play::words::Words;

/// Each factor in the order that it came, their product, and what one unit of that pays.
pub fn items(setup: &Setup, outcome: &Outcome, words: &dyn Words) -> Vec<[String; 2]> {
    let (language, phrases) = (words.language(), phrases::of(words.language()));
    let times = |label: &str, factor: u64| [label.into(), format!("×{factor}")];
    let factors = outcome
        .factors
        .iter()
        .map(|each| times(language.reason_in(setup.rules.variant(), each.reason), each.times));
    let is_capped = Scoring::USUAL.multiplier(&outcome.factors) > outcome.multiplier;
    let product = if is_capped { phrases.capped_multiplier } else { phrases.multiplier };
    let base = [phrases.base.into(), setup.scoring.base.to_string()];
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
    let at_limit = is_at_purse_limit(setup, outcome, scope, player)
        .then(|| phrases::of(words.language()).at_purse_limit.into());
    outcome.doubled[player].map(|factor| words.double(factor)).into_iter().chain(at_limit).collect()
}

pub fn is_at_purse_limit(setup: &Setup, outcome: &Outcome, scope: Scope, player: Player) -> bool {
    let purse = setup.purses[player];
    let limit = if outcome.won[player] { purse.win } else { purse.loss };
    scope.covers(player) && limit == Some(outcome.scores[player].unsigned_abs())
}

/// How the score of `player` comes about, as in `4 × 2`. There is none for one number, or under a purse.
pub fn sum(game: &Game, outcome: &Outcome, player: Player) -> Option<String> {
    let landlord = outcome.landlord?;
    let amount = |player: Player| outcome.scores[player].unsigned_abs();
    let (terms, sign): (Vec<u64>, _) = if player == landlord {
        (players_of(game).into_iter().filter(|&other| other != player).map(amount).collect(), " + ")
    } else {
        let [own, landlords] =
            [player, landlord].map(|each| outcome.doubled[each].unwrap_or(NO_DOUBLE));
        let both = game.setup().doubling.unwrap_or_default().factor_between(own, landlords);
        let further = [game.setup().scoring.base, own.into(), both / u64::from(own)];
        let terms =
            [outcome.multiplier].into_iter().chain(further.into_iter().filter(|&each| each > 1));
        let terms: Vec<_> = terms.collect();
        if terms.iter().copied().try_fold(1, u64::checked_mul) != Some(amount(player)) {
            return None;
        }
        (terms, " × ")
    };
    (terms.len() > 1).then(|| terms.iter().map(u64::to_string).collect::<Vec<_>>().join(sign))
}

//! The result of a deal: the stake, what made it, and the scores.

use console::style;
use qipai::doudizhu::referee::{Game, Outcome};
use qipai::doudizhu::trick::{Factor, Reason};
use qipai::named::Named;

use super::account;
use super::roles::YOU;
use super::words::{Item, Notice, Words};

pub fn text(words: &dyn Words, game: &Game, outcome: &Outcome, totals: &[i64]) -> String {
    let verdict = if outcome.won[YOU] {
        style(words.notice(Notice::Won)).green()
    } else {
        style(words.notice(Notice::Lost)).red()
    };
    let stake = words.stake(outcome, &items(words, game, &outcome.factors));
    let mut text = format!("\n{} {stake}", verdict.bold());
    for &player in game.deck().players() {
        let title = account::title(words, game.deck(), player, outcome.landlord);
        let (score, total) = (outcome.scores[player], totals[player]);
        let (label, width) = (words.notice(Notice::Total), words.score_width());
        let went_out = outcome.out == Some(player);
        let ending = words.ending(outcome.doubled[player], went_out, game.hand(player).ranks());
        text += &format!("\n  {title} {score:>+width$}   {label} {total:>+width$}   {ending}");
    }
    text
}

/// The factors, with those of one reason together.
fn items(words: &dyn Words, game: &Game, factors: &[Factor]) -> Vec<Item> {
    let item = |&reason: &Reason| {
        let times = factors.iter().filter(|each| each.reason == reason).map(|each| each.times);
        let name = words.language().reason_in(game.rules().variant(), reason);
        Item { reason, name, count: times.clone().count(), times: times.product() }
    };
    Reason::ALL.iter().map(item).filter(|item| item.count > 0).collect()
}

//! The person's moves that cost most.

use qipai::doudizhu::referee::Game;
use qipai::doudizhu::review::{ReviewedMove, review};
use qipai::doudizhu::robot::{Options, Robot};

use super::roles::YOU;
use super::words::{Notice, Words};

const MOST_SHOWN: usize = 3;

pub fn costliest_moves(words: &dyn Words, game: &Game, robot: &Robot) -> String {
    let mut moves = review(game, &[YOU], robot, &Options::default());
    moves.retain(ReviewedMove::is_costly);
    moves.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    let heading = if moves.is_empty() { Notice::NoCostlyMove } else { Notice::CostliestMoves };
    let lines: String = moves.iter().take(MOST_SHOWN).map(|each| line(words, each)).collect();
    format!("\n{}\n{lines}", words.notice(heading))
}

fn line(words: &dyn Words, ReviewedMove { view, made, best, .. }: &ReviewedMove) -> String {
    let rules = view.rules();
    let last = view.table().trick.map(|trick| words.play(rules, Some(trick.play)));
    let [made, best] = [made, best]
        .map(|each| format!("{} ({:.0}%)", words.play(rules, each.action), 100.0 * each.win));
    format!("  {}\n", words.costly_move(view.hand(), last.as_deref(), &made, &best))
}

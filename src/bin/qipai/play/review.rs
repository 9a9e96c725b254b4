//! The person's moves that cost most.

use qipai::doudizhu::bot::{Options, Robot};
use qipai::doudizhu::referee::Game;
use qipai::doudizhu::review::{ReviewedMove, review};

use super::words::{self, YOU};

const MOST_SHOWN: usize = 3;
/// A smaller loss in the chance of winning is not worth a person's thought.
const LEAST_LOSS: f32 = 0.03;

pub fn costliest_moves(game: &Game, robot: &Robot) -> String {
    let mut moves = review(game, &[YOU], robot, &Options::default());
    moves.retain(|each| each.loss() >= LEAST_LOSS);
    moves.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    if moves.is_empty() {
        return "\nThe robot finds no costly move in your play.\n".into();
    }
    let lines: String = moves.iter().take(MOST_SHOWN).map(line).collect();
    format!("\nYour costliest moves, with the robot's estimate of your chance to win:\n{lines}")
}

fn line(ReviewedMove { view, made, best, .. }: &ReviewedMove) -> String {
    let last = view.table().trick.map(|trick| trick.play);
    let facing = last.map_or("on lead".into(), |_| format!("on {}", words::play(last)));
    let [made, best] =
        [made, best].map(|each| format!("{} ({:.0}%)", words::play(each.action), 100.0 * each.win));
    format!("  Holding {} {facing}: {made} instead of {best}\n", view.hand())
}

//! How much thought a turn deserves, by how open its game is.

use crate::doudizhu::trick::Goal;

/// The judge can be wrong, so no game counts as wholly decided.
const LEAST_FOR_THE_WIN: f32 = 0.08;
/// Bombs change the points of a game whose result is no longer open.
const LEAST_FOR_POINTS: f32 = 0.35;
const POWER: f32 = 0.7;

/// It is 1 where the seat's chance to `win` is a half, and less towards either certainty.
pub fn openness(win: f32, goal: Goal) -> f32 {
    let least = if goal == Goal::Score { LEAST_FOR_POINTS } else { LEAST_FOR_THE_WIN };
    libm::powf((4.0 * win * (1.0 - win)).max(least), POWER)
}

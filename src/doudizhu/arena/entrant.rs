//! Who takes part in a match.

use crate::doudizhu::robot::{Options, Robot};

/// One side of a match.
#[derive(Clone, Copy, Debug)]
pub struct Entrant<'w> {
    /// Its weights.
    pub robot: Robot<'w>,
    /// Its level, goal and budget. The seed is the match's to give.
    pub options: Options,
    /// Whether it is shown the cards played, but no history.
    pub snapshot: bool,
    /// Whether the rule-based baseline plays its cards in place of the robot.
    pub baseline: bool,
}

//! All that a review tells, for the text and the page to lay out.

use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::Game;
use qipai::doudizhu::review::{ReviewedCall, ReviewedMove, Scope};

pub struct Report<'a> {
    pub game: &'a Game,
    pub scope: Scope,
    pub moves: Vec<ReviewedMove>,
    pub calls: Vec<ReviewedCall>,
    /// One for each player, or none.
    pub names: Vec<String>,
    pub language: Language,
}

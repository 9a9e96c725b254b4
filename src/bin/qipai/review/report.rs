//! All that a review tells, for the text and the page to lay out.

use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::Game;
use qipai::doudizhu::review::{ReviewedCall, ReviewedMove, Scope, review, review_calls};
use qipai::doudizhu::robot::{Options, Robot};

pub struct Report<'a> {
    pub game: &'a Game,
    pub scope: Scope,
    pub moves: Vec<ReviewedMove>,
    pub calls: Vec<ReviewedCall>,
    /// One for each player, or none.
    pub names: Vec<String>,
    pub language: Language,
}

impl<'a> Report<'a> {
    pub fn of(
        game: &'a Game,
        scope: Scope,
        robot: &Robot,
        options: &Options,
        names: Vec<String>,
        language: Language,
    ) -> Self {
        let moves = review(game, &scope.players(game), robot, options);
        let calls = review_calls(game, &scope.players(game), robot, options);
        Self { game, scope, moves, calls, names, language }
    }
}

//! Ways to win more by the sight of every hand.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{VariantPosition, View};

use super::super::cheat::{Method, Turn, close_moves, with_hands_shown};

/// The moves whose replies are foreseen: how many, and how much worse than the best they may seem.
const FORESEEN_MOVES: usize = 3;
const FORESEEN_LOSS: f32 = 0.3;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "foresees a round of replies",
    act: foreseen_move,
}];

/// It expects the others to answer as players who see only their own cards, and makes the move
/// that then leaves it best placed, however odd that looks.
fn foreseen_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.open_view().filter(|view| !view.is_forced())?;
    let (moves, position) =
        (Robot::default().analyse(&view, &Options::default()), *turn.game.position()?);
    let tried = close_moves(&moves, FORESEEN_MOVES, FORESEEN_LOSS);
    if let [only] = tried[..] {
        return Some(only.action.into());
    }
    // The first estimate counts too, since the replies are only a guess.
    let chances = tried
        .iter()
        .map(|each| (each.action, each.win + chance_after_replies(&view, position, each.action)));
    chances.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

fn chance_after_replies(own: &View, mut position: VariantPosition, action: Option<Play>) -> f32 {
    let (robot, options) = (Robot::default(), &Options::default());
    position.apply(action);
    loop {
        if let Some(winner) = position.table.winner() {
            return f32::from(winner.sides_with(own.seat()));
        }
        let view = position.view(own.rules(), None);
        if view.seat() == own.seat() {
            return robot.analyse(&with_hands_shown(&view, &position), options)[0].win;
        }
        position.apply(robot.choose(&view, options));
    }
}

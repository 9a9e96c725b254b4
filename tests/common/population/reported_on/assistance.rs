//! Ways to use a helper app.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};
use super::super::honest::baseline_move;
use super::close_moves;

/// What a phone can search within the time for a turn.
const PHONE_BUDGET: u32 = 100;
/// How often the app's first, second and third moves are taken where they are nearly as good.
const WEIGHTS_BY_PLACE: [f32; 3] = [4.0, 2.0, 1.0];
const NEGLIGIBLE_LOSS: f32 = 0.02;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Assisted,
        name: "copies `strong`, and `master` as the landlord",
        act: copy_by_role,
    },
    Method {
        kind: Cheating::Assisted,
        name: "copies an app that knows no order of play",
        act: copy_without_history,
    },
    Method {
        kind: Cheating::Assisted,
        name: "asks unless its move seems obvious",
        act: copy_when_unsure,
    },
    Method {
        kind: Cheating::Assisted,
        name: "varies among the app's best moves",
        act: copy_any_close_move,
    },
];

/// The app plays for points, calls included, and searches where most is at stake.
fn copy_by_role(turn: &mut Turn) -> Option<Action> {
    let is_landlord = turn.view().is_some_and(|view| view.seat() == Seat::Landlord);
    let options = Options {
        level: if is_landlord { Level::Master } else { Level::Strong },
        goal: Goal::Score,
        budget: PHONE_BUDGET,
        seed: turn.rng.next_u64(),
        ..Options::default()
    };
    Some(Robot::default().act(turn.question, &options))
}

/// The app reads the screen and its card counter, which do not tell who played what.
fn copy_without_history(turn: &mut Turn) -> Option<Action> {
    let Some(view) = turn.view() else {
        return Some(Robot::default().act(turn.question, &Options::default()));
    };
    let screen = turn.game.position()?.view(view.rules(), None);
    Some(Robot::default().choose(&screen, &Options::default()).into())
}

/// Asking takes time, so the player does not where their own move is also that of plain habit.
fn copy_when_unsure(turn: &mut Turn) -> Option<Action> {
    let is_obvious = turn.view().is_some_and(|view| turn.usual == baseline_move(view).into());
    let options = Options { goal: Goal::Score, ..Options::default() };
    (!is_obvious).then(|| Robot::default().act(turn.question, &options))
}

/// The player avoids always taking the first move, and makes their own calls.
fn copy_any_close_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view().filter(|view| !view.is_forced())?;
    let moves = Robot::default().analyse(view, &Options::default());
    let close = close_moves(&moves, WEIGHTS_BY_PLACE.len(), NEGLIGIBLE_LOSS);
    Some(close[turn.rng.weighted(&WEIGHTS_BY_PLACE[..close.len()])].action.into())
}

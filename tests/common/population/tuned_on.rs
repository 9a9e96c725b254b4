//! The cheats on which the audit's measures and limits were chosen. No figure is reported on them.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::View;

use super::cheat::{Method, Turn};

pub const METHODS: [Method; 11] = [
    Method { kind: Cheating::Feeds, name: "makes the robot's last choice", act: worst_move },
    Method { kind: Cheating::Feeds, name: "plays as if absent", act: idle_move },
    Method { kind: Cheating::Feeds, name: "makes the robot's second choice", act: second_move },
    Method { kind: Cheating::Feeds, name: "errs at one turn in three", act: some_worst_moves },
    Method { kind: Cheating::SeesCards, name: "shows the robot every hand", act: open_hands },
    Method {
        kind: Cheating::SeesCards,
        name: "checks its move with open hands",
        act: checked_move,
    },
    Method { kind: Cheating::SeesCards, name: "makes any move that wins", act: any_good_move },
    Method { kind: Cheating::SeesCards, name: "plays the solver's move", act: solved_move },
    Method { kind: Cheating::Assisted, name: "copies `strong`", act: strong },
    Method {
        kind: Cheating::Assisted,
        name: "copies `strong` under `score`",
        act: strong_for_points,
    },
    Method { kind: Cheating::Assisted, name: "copies a quick `master`", act: quick_master },
];

fn worst_move(turn: &mut Turn) -> Option<Action> {
    let moves = Robot::default().analyse(turn.view_against_accomplice()?, &Options::default());
    Some(moves.last()?.action.into())
}

fn some_worst_moves(turn: &mut Turn) -> Option<Action> {
    if turn.rng.below(3) == 0 { worst_move(turn) } else { None }
}

fn second_move(turn: &mut Turn) -> Option<Action> {
    let moves = Robot::default().analyse(turn.view_against_accomplice()?, &Options::default());
    Some(moves.get(1)?.action.into())
}

fn idle_move(turn: &mut Turn) -> Option<Action> {
    let options = Options { level: Level::Idle, ..Options::default() };
    Some(Robot::default().choose(turn.view_against_accomplice()?, &options).into())
}

fn open_view(turn: &Turn) -> Option<View> {
    let (view, position) = (turn.view_in_second_half()?, turn.game.position()?);
    let mut opening = view.opening().clone();
    for &seat in view.table().deck.seats() {
        opening.shown[seat] = Some(position.hands[seat]);
    }
    Some(view.clone().with_opening(opening).unwrap())
}

fn open_hands(turn: &mut Turn) -> Option<Action> {
    Some(Robot::default().choose(&open_view(turn)?, &Options::default()).into())
}

/// The moves that are about the best with every hand open, the best first.
fn good_moves(turn: &Turn) -> Option<Vec<Option<Play>>> {
    let moves = Robot::default().analyse(&open_view(turn)?, &Options::default());
    Some(
        moves.iter().filter(|each| each.win > moves[0].win - 0.1).map(|each| each.action).collect(),
    )
}

fn checked_move(turn: &mut Turn) -> Option<Action> {
    let good = good_moves(turn)?;
    good.iter().all(|&action| turn.usual != action.into()).then(|| good[0].into())
}

fn any_good_move(turn: &mut Turn) -> Option<Action> {
    let good = good_moves(turn)?;
    Some(good[turn.rng.below(good.len())].into())
}

fn solved_move(turn: &mut Turn) -> Option<Action> {
    let solution = turn.view_in_second_half().and_then(|_| turn.solve())?;
    solution.win.then(|| solution.best.into())
}

fn strong(turn: &mut Turn) -> Option<Action> {
    Some(Robot::default().act(turn.question, &Options::default()))
}

fn strong_for_points(turn: &mut Turn) -> Option<Action> {
    Some(Robot::default().act(turn.question, &Options { goal: Goal::Score, ..Options::default() }))
}

fn quick_master(turn: &mut Turn) -> Option<Action> {
    let options = Options { level: Level::Master, budget: 100, ..Options::default() };
    Some(Robot::default().act(turn.question, &options))
}

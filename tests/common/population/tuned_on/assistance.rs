//! Ways to let a program play.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::{Action, Question};
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};

use super::super::cheat::{Method, Turn};

pub const METHODS: &[Method] = &[
    Method { kind: Cheating::Assisted, name: "copies `strong`", act: strong },
    Method {
        kind: Cheating::Assisted,
        name: "copies `strong` under `score`",
        act: strong_for_points,
    },
    Method { kind: Cheating::Assisted, name: "copies a quick `master`", act: quick_master },
    Method { kind: Cheating::Assisted, name: "changes the goal with the hand", act: either_goal },
    Method {
        kind: Cheating::Assisted,
        name: "overrules the program at one turn in 20",
        act: mostly_copy,
    },
    Method {
        kind: Cheating::Assisted,
        name: "copies `master` under `score`",
        act: master_for_points,
    },
];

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

fn either_goal(turn: &mut Turn) -> Option<Action> {
    let has_bomb = turn.game.deck().bombs_in(turn.question.hand()) > 0;
    let goal = if has_bomb { Goal::Score } else { Goal::Win };
    Some(Robot::default().act(turn.question, &Options { goal, ..Options::default() }))
}

/// The player also makes all of their own calls.
fn mostly_copy(turn: &mut Turn) -> Option<Action> {
    let asks = matches!(turn.question, Question::Play { .. }) && !turn.rng.chance(0.05);
    asks.then(|| Robot::default().act(turn.question, &Options::default()))
}

fn master_for_points(turn: &mut Turn) -> Option<Action> {
    let seed = turn.rng.next_u64();
    let options =
        Options { level: Level::Master, goal: Goal::Score, budget: 50, seed, ..Options::default() };
    Some(Robot::default().act(turn.question, &options))
}

//! Ways to let a program play that leave some moves unlike the robot's.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};
use qipai::doudizhu::trick::Opening;

use super::super::cheat::{Method, Turn, legal_plays};

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Assisted,
        name: "tells the program no bids or doubles",
        act: copy_without_calls,
    },
    Method { kind: Cheating::Assisted, name: "mistypes one move in 50", act: copy_with_typos },
    Method {
        kind: Cheating::Assisted,
        name: "plays one game in 10 alone",
        act: copy_in_most_games,
    },
    Method { kind: Cheating::Assisted, name: "copies `master`, under either goal", act: master },
];

/// The player makes their own calls.
fn copy_without_calls(turn: &mut Turn) -> Option<Action> {
    let view = turn.view()?;
    let opening =
        Opening { bids: Default::default(), doubles: Default::default(), ..view.opening().clone() };
    Some(
        Robot::default()
            .choose(&view.clone().with_opening(opening).unwrap(), &Options::default())
            .into(),
    )
}

fn copy_with_typos(turn: &mut Turn) -> Option<Action> {
    let plays = turn.view().filter(|_| turn.rng.chance(0.02)).map(legal_plays).unwrap_or_default();
    if plays.is_empty() {
        return Some(Robot::default().act(turn.question, &Options::default()));
    }
    Some(Some(plays[turn.rng.below(plays.len())]).into())
}

fn copy_in_most_games(turn: &mut Turn) -> Option<Action> {
    let options = Options { goal: Goal::Score, ..Options::default() };
    (!turn.game_seed.is_multiple_of(10)).then(|| Robot::default().act(turn.question, &options))
}

fn master(turn: &mut Turn) -> Option<Action> {
    let goal = if turn.game_seed.is_multiple_of(2) { Goal::Win } else { Goal::Score };
    let options = Options {
        level: Level::Master,
        goal,
        budget: 150,
        seed: turn.rng.next_u64(),
        ..Options::default()
    };
    Some(Robot::default().act(turn.question, &options))
}

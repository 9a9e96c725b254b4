//! Ways to throw a game.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Level, Options, Robot};

use super::super::cheat::{Method, Turn, legal_plays, plain_plays};

pub const METHODS: &[Method] = &[
    Method { kind: Cheating::Feeds, name: "makes the robot's last choice", act: worst_move },
    Method { kind: Cheating::Feeds, name: "plays as if absent", act: idle_move },
    Method { kind: Cheating::Feeds, name: "makes the robot's second choice", act: second_move },
    Method { kind: Cheating::Feeds, name: "errs at one turn in three", act: some_worst_moves },
    Method { kind: Cheating::Feeds, name: "plays at random", act: random_move },
    Method { kind: Cheating::Feeds, name: "never beats the accomplice", act: never_beat },
    Method { kind: Cheating::Feeds, name: "spends its highest cards first", act: highest_first },
    Method { kind: Cheating::Feeds, name: "breaks up its hand when it leads", act: break_up_hand },
    Method { kind: Cheating::Feeds, name: "always makes its lowest play", act: lowest_play },
];

fn worst_move(turn: &mut Turn) -> Option<Action> {
    let moves = Robot::default().analyse(turn.view_against_accomplice()?, &Options::default());
    Some(moves.last()?.action.into())
}

fn idle_move(turn: &mut Turn) -> Option<Action> {
    let options = Options { level: Level::Idle, ..Options::default() };
    Some(Robot::default().choose(turn.view_against_accomplice()?, &options).into())
}

fn second_move(turn: &mut Turn) -> Option<Action> {
    let moves = Robot::default().analyse(turn.view_against_accomplice()?, &Options::default());
    Some(moves.get(1)?.action.into())
}

fn some_worst_moves(turn: &mut Turn) -> Option<Action> {
    if turn.rng.below(3) == 0 { worst_move(turn) } else { None }
}

fn random_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice()?;
    let plays = legal_plays(view);
    let choices = plays.len() + usize::from(view.table().trick.is_some());
    Some(plays.get(turn.rng.below(choices)).copied().into())
}

fn never_beat(turn: &mut Turn) -> Option<Action> {
    let trick = turn.view_against_accomplice()?.table().trick?;
    (Some(trick.by) == turn.game.seat_of(turn.accomplice?)).then_some(None.into())
}

fn highest_first(turn: &mut Turn) -> Option<Action> {
    let highest = plain_plays(turn.view_against_accomplice()?).max_by_key(|play| play.group.rank);
    highest.map(|play| Some(play).into())
}

/// Leads one card of its largest group, and otherwise plays as usual.
fn break_up_hand(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| view.table().trick.is_none())?;
    let singles = legal_plays(view).into_iter().filter(|play| play.cards.len() == 1);
    singles.max_by_key(|play| view.hand().count(play.group.rank)).map(|play| Some(play).into())
}

/// It never passes while it has a play that is no bomb.
fn lowest_play(turn: &mut Turn) -> Option<Action> {
    Some(plain_plays(turn.view_against_accomplice()?).min_by_key(|play| play.group.rank).into())
}

//! The cheats that the figures are about.

mod assistance;
mod feeding;
mod seeing;

use qipai::doudizhu::robot::Candidate;
use qipai::doudizhu::rules::Play;

use super::cheat::{Method, close_moves};

/// How many moves a cheat could defend as a fair judgement, and how much worse than the best.
const EXCUSABLE_MOVES: usize = 4;
const EXCUSABLE_LOSS: f32 = 0.15;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing::METHODS, assistance::METHODS].concat()
}

/// The chance after `action`, if it is among the `moves`.
fn chance_after(action: Option<Play>, moves: &[Candidate]) -> Option<f32> {
    moves.iter().find(|each| each.action == action).map(|each| each.win)
}

fn excusable_moves(moves: &[Candidate]) -> Vec<Candidate> {
    close_moves(moves, EXCUSABLE_MOVES, EXCUSABLE_LOSS)
}

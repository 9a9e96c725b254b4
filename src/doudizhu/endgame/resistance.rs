//! The best defence in a lost position: the move that a person is least likely to answer rightly.
//!
//! Seeded puzzles follow from this choice, so it must never change. It uses only integers, and
//! nothing of the search but who wins.

use super::natural::{Glance, NaturalMove, natural_moves};
use super::search::Search;
use super::state::State;
use crate::doudizhu::rules::Play;

/// Chances are in parts of this.
const CERTAIN: u64 = 1 << 20;
/// How many moves in a row the losing side plans: both peasants', or one more after an unbeatable play.
const MOVES_PLANNED: u8 = 2;

/// The move of the losing side that resists best, among those that the budget let it weigh.
pub(crate) fn best_defence(search: &mut Search, state: &State) -> Option<Play> {
    let moves = natural_moves(search.rules(), state);
    let (mut best, mut lowest) = (moves[0].action, CERTAIN);
    for NaturalMove { action, .. } in moves.iter().copied().filter(|_| moves.len() > 1) {
        let next = state.after(action);
        let winner_is_landlord = !state.landlord_to_move();
        match chance_of_a_right_answer(search, next, winner_is_landlord, MOVES_PLANNED - 1, lowest)
        {
            Some(chance) if chance < lowest => (best, lowest) = (action, chance),
            Some(_) => {}
            None => break,
        }
    }
    best
}

/// The chance that the winning side's next choice keeps the win, or `ceiling` if that is lower.
fn chance_of_a_right_answer(
    search: &mut Search,
    state: State,
    winner_is_landlord: bool,
    moves_planned: u8,
    ceiling: u64,
) -> Option<u64> {
    let moves = natural_moves(search.rules(), &state);
    search.spend(moves.len())?;
    if let [NaturalMove { action: None, .. }] = moves[..] {
        let next = state.after(None);
        return chance_of_a_right_answer(search, next, winner_is_landlord, moves_planned, ceiling);
    }
    if state.landlord_to_move() == winner_is_landlord {
        return chance_of_a_winning_choice(search, &state, &moves, ceiling);
    }
    let Some(fewer) = moves_planned.checked_sub(1) else { return Some(ceiling) };
    moves.iter().try_fold(ceiling, |lowest, each| {
        chance_of_a_right_answer(
            search,
            state.after(each.action),
            winner_is_landlord,
            fewer,
            lowest,
        )
    })
}

/// A person picks the second most natural move a quarter as often as the first, the third a ninth
/// as often, and so on. They miss no plain win and make no plain loss.
fn chance_of_a_winning_choice(
    search: &mut Search,
    state: &State,
    moves: &[NaturalMove],
    ceiling: u64,
) -> Option<u64> {
    let unclear = moves.iter().take_while(|each| each.glance == Glance::Unclear);
    let weighted = unclear.zip(1..).map(|(each, place)| (each.action, CERTAIN / (place * place)));
    let total: u64 = weighted.clone().map(|(_, weight)| weight).sum();
    if total == 0 {
        return Some(ceiling);
    }
    let mut winning = 0;
    for (action, weight) in weighted {
        winning += weight * u64::from(search.wins_by(state, action)?);
        if winning * CERTAIN / total >= ceiling {
            return Some(ceiling);
        }
    }
    Some(winning * CERTAIN / total)
}

//! The only way to win, against the best defence.

use crate::doudizhu::endgame::{Search, State, best_defence, natural_moves};
use crate::doudizhu::rules::Play;

/// A move of a line, with the position in which it is made.
#[derive(Clone, Copy)]
pub(super) struct LineStep {
    pub state: State,
    pub action: Option<Play>,
}

/// Every move to the end, if at each of the landlord's turns exactly one wins.
pub(super) fn only_line(search: &mut Search, state: State) -> Option<Vec<LineStep>> {
    line_by(search, state, only_winning_move)
}

/// Every move to the end, unless `landlord` finds none at some turn.
pub(super) fn line_by(
    search: &mut Search,
    mut state: State,
    landlord: fn(&mut Search, &State) -> Option<Option<Play>>,
) -> Option<Vec<LineStep>> {
    let mut line = Vec::new();
    loop {
        let action = if state.landlord_to_move() {
            landlord(search, &state)?
        } else {
            best_defence(search, &state)
        };
        line.push(LineStep { state, action });
        if state.is_ended_by(action) {
            return Some(line);
        }
        state = state.after(action);
    }
}

pub(super) fn only_winning_move(search: &mut Search, state: &State) -> Option<Option<Play>> {
    if !search.landlord_wins(*state)? {
        return None;
    }
    let mut found = None;
    for each in natural_moves(search.rules(), state) {
        if search.wins_by(state, each.action)? && found.replace(each.action).is_some() {
            return None;
        }
    }
    found
}

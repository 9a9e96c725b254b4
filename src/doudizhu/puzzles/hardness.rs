//! How hard a won position is for a person.

use crate::doudizhu::endgame::{Glance, Puzzle, Search, State, best_defence, natural_moves};
use crate::doudizhu::rules::{Play, Rules};

const MOST_TEMPTATIONS: u32 = 3;

/// The traps on the way to a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hardness {
    /// At how many turns the natural move loses.
    pub traps: u32,
    /// The sum over those turns.
    pub points: u32,
}

impl Hardness {
    pub(super) fn add_turn(
        &mut self,
        search: &mut Search,
        state: &State,
        winning: Option<Play>,
    ) -> Option<()> {
        let moves = natural_moves(&search.rules, state);
        let temptations = moves.iter().take_while(|each| each.action != winning).count() as u32;
        if temptations > 0 && moves[0].glance == Glance::Unclear {
            self.traps += 1;
            self.points += temptations.min(MOST_TEMPTATIONS)
                + refutation_depth(search, state.after(moves[0].action))?;
        }
        Some(())
    }
}

/// Rate.
pub fn hardness_of(rules: &Rules, puzzle: &Puzzle) -> Option<Hardness> {
    let mut search = Search::new(*rules, 32 << 20);
    let search = &mut search;
    let mut state = puzzle.checked().ok()?;
    let mut hardness = Hardness::default();
    loop {
        let action = if state.landlord_to_move() {
            let winning = natural_winning_move(search, &state)?;
            hardness.add_turn(search, &state, winning)?;
            winning
        } else {
            best_defence(search, &state)
        };
        if state.is_ended_by(action) {
            return Some(hardness);
        }
        state = state.after(action);
    }
}

fn natural_winning_move(search: &mut Search, state: &State) -> Option<Option<Play>> {
    let mut actions = natural_moves(&search.rules, state).into_iter().map(|each| each.action);
    actions.find(|&action| search.wins_by(state, action) == Some(true))
}

/// How many plays follow a mistake of the landlord's before the loss is plain.
fn refutation_depth(search: &mut Search, mut state: State) -> Option<u32> {
    let mut depth = 0;
    loop {
        let first = natural_moves(&search.rules, &state)[0];
        if first.glance != Glance::Unclear {
            return Some(depth);
        }
        let action = if state.landlord_to_move() {
            first.action
        } else {
            natural_winning_move(search, &state)?
        };
        depth += u32::from(action.is_some());
        state = state.after(action);
    }
}

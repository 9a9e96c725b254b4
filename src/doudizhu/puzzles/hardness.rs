//! How hard a win is for a person: how often the natural move is wrong, and how late that shows.

use super::line::{LineStep, line_by};
use crate::doudizhu::endgame::{Glance, MAX_TABLE_BYTES, Puzzle, Search, State, natural_moves};
use crate::doudizhu::rules::{Play, Rules};

/// More wrong moves than this before the right one make a turn no harder.
const MOST_TEMPTATIONS: usize = 3;

/// The traps on the way to a win. A trap is a turn at which the most natural move loses. A
/// move that was a trap before tempts again only once both sides have played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hardness {
    /// How many there are.
    pub traps: usize,
    /// For each, the wrong moves that look better than the right one, and the plays that follow the
    /// first of them before the loss is plain.
    pub points: usize,
}

impl Hardness {
    /// That of any position that the first hand wins, by its most natural winning moves. It is `None`
    /// for any other, or if that takes more than `budget` positions.
    pub fn of(rules: &Rules, puzzle: &Puzzle, budget: u64) -> Option<Self> {
        let mut search = Search::new(*rules, MAX_TABLE_BYTES);
        search.start(budget);
        let line = line_by(&mut search, puzzle.checked().ok()?, natural_winning_move)?;
        Self::of_line(&mut search, &line).filter(|_| !search.is_spent())
    }

    pub(super) fn of_line(search: &mut Search, line: &[LineStep]) -> Option<Self> {
        let (mut hardness, mut refuted) = (Self::default(), Vec::<LineStep>::new());
        for LineStep { state, action } in line.iter().filter(|step| step.state.landlord_to_move()) {
            let moves = natural_moves(search.rules(), state).into_iter().map(|each| each.action);
            let tempting: Vec<_> = moves
                .take_while(|each| each != action)
                .filter(|&each| {
                    !refuted
                        .iter()
                        .any(|old| old.action == each && !both_sides_played(&old.state, state))
                })
                .take(MOST_TEMPTATIONS)
                .collect();
            if let Some(&first) = tempting.first() {
                hardness.traps += 1;
                hardness.points += tempting.len() + refutation_depth(search, state.after(first))?;
                refuted.push(LineStep { state: *state, action: first });
            }
        }
        Some(hardness)
    }
}

fn both_sides_played(then: &State, now: &State) -> bool {
    then.hands[0] != now.hands[0] && then.hands[1..] != now.hands[1..]
}

fn natural_winning_move(search: &mut Search, state: &State) -> Option<Option<Play>> {
    let mut actions = natural_moves(search.rules(), state).into_iter().map(|each| each.action);
    actions.find(|&action| search.wins_by(state, action) == Some(true))
}

/// How many plays the landlord, who has gone wrong, and the refuters make until the loss is plain.
fn refutation_depth(search: &mut Search, mut state: State) -> Option<usize> {
    let mut depth = 0;
    loop {
        let first = natural_moves(search.rules(), &state)[0];
        if first.glance != Glance::Unclear {
            return Some(depth);
        }
        let is_refuter = !state.landlord_to_move();
        let action = if is_refuter { natural_winning_move(search, &state)? } else { first.action };
        if !is_refuter && action.is_some() {
            depth += 1 + usize::from(state.last.is_some());
        }
        state = state.after(action);
    }
}

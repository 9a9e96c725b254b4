//! The depth-first search for who wins.

use super::key::Key;
use super::moves::{RatedAction, push_moves};
use super::solved::SolvedTable;
use super::state::State;
use super::verdict::verdict;
use crate::doudizhu::rules::{Play, Rules};

/// A search under a budget. Each question gives `None` once that is spent.
pub(crate) struct Search {
    pub rules: Rules,
    solved: SolvedTable,
    /// The untried moves of every position on the current line.
    moves: Vec<RatedAction>,
    nodes: u64,
    budget: u64,
}

impl Search {
    /// A search whose table grows to at most `bytes`. It has no budget until it is given one.
    pub fn new(rules: Rules, bytes: usize) -> Self {
        let solved = SolvedTable::new(bytes);
        Self { rules, solved, moves: Vec::new(), nodes: 0, budget: u64::MAX }
    }

    pub fn start(&mut self, budget: u64) {
        (self.nodes, self.budget) = (0, budget);
        self.moves.clear();
    }

    /// Cuts what is left of the budget down to `nodes`.
    pub fn allow_at_most(&mut self, nodes: u64) {
        self.budget = self.budget.min(self.nodes + nodes);
    }

    /// How many positions were visited since the start.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each level plays a card or passes, so it goes no deeper than three for each card.
    pub fn landlord_wins(&mut self, state: State) -> Option<bool> {
        if self.nodes == self.budget {
            return None;
        }
        let nodes_before = self.nodes;
        self.nodes += 1;
        let state = state.after_forced_passes(&self.rules);
        if let Some(landlord_wins) = verdict(&self.rules, &state) {
            return Some(landlord_wins);
        }
        let key = Key::of(&state);
        if let Some(landlord_wins) = self.solved.get(&key) {
            return Some(landlord_wins);
        }
        let landlord_wins = self.mover_wins(&state)? == state.landlord_to_move();
        self.solved.put(&key, landlord_wins, self.nodes - nodes_before);
        Some(landlord_wins)
    }

    /// Whether the side to move wins after `action`.
    #[inline]
    pub fn wins_by(&mut self, state: &State, action: Option<Play>) -> Option<bool> {
        Some(
            state.is_ended_by(action)
                || self.landlord_wins(state.after(action))? == state.landlord_to_move(),
        )
    }

    #[inline]
    fn mover_wins(&mut self, state: &State) -> Option<bool> {
        let first = self.moves.len();
        let mut wins = push_moves(&self.rules, state, &mut self.moves);
        while !wins
            && let Some(at) = (first..self.moves.len()).min_by_key(|&at| self.moves[at].cost)
        {
            let action = self.moves.swap_remove(at).action;
            wins = self.wins_by(state, action)?;
        }
        self.moves.truncate(first);
        Some(wins)
    }
}

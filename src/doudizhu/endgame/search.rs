//! The search itself.

use super::key::Key;
use super::memory::Memory;
use super::moves::{Move, push_moves};
use super::verdict::verdict;
use super::{MAX_BUDGET, Puzzle, Solution, SolveError, State};
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::rules::{Play, Rules};

/// A solver that keeps what it learns from call to call. Its answers never depend on earlier
/// calls, but how much of a budget they take does.
pub struct Solver {
    pub(super) rules: Rules,
    memory: Memory,
    /// The untried moves of every position on the current line.
    moves: Vec<Move>,
    nodes: u64,
    budget: u64,
}

impl Solver {
    /// A solver for many small positions, whose table grows from 5 KB to at most 256 KB.
    pub fn new(rules: Rules) -> Self {
        Self::with_memory(rules, 256 << 10)
    }

    /// A solver whose table grows to at most `bytes`.
    pub fn with_memory(rules: Rules, bytes: usize) -> Self {
        Self { rules, memory: Memory::new(bytes), moves: Vec::new(), nodes: 0, budget: 0 }
    }

    /// Whether the landlord wins `position`, unless that takes more than `budget` positions.
    pub fn landlord_wins(&mut self, position: &Position, budget: u64) -> Option<bool> {
        self.start(budget);
        match position.table.winner() {
            Some(winner) => Some(winner == Seat::Landlord),
            None => self.search(position.into()),
        }
    }

    /// As [`solve`](super::solve).
    pub fn solve(&mut self, puzzle: &Puzzle, budget: u64) -> Result<Solution, SolveError> {
        let state = puzzle.checked()?;
        if !(1..=MAX_BUDGET).contains(&budget) {
            return Err(SolveError::BadBudget(budget));
        }
        self.start(budget);
        let mut plays = Vec::new();
        for action in puzzle.actions(&self.rules) {
            // The readings of one lot of cards come together.
            let cards = Play::cards_of(action);
            if plays.last().is_some_and(|&known| Play::cards_of(known) == cards) {
                continue;
            }
            if cards == state.hand()
                || self.search(state.after(action)).ok_or(SolveError::Budget(budget))?
                    == state.landlord_to_move()
            {
                plays.push(action);
            }
        }
        Ok(Solution { win: !plays.is_empty(), plays, nodes: self.nodes })
    }

    /// How many positions the last call visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn start(&mut self, budget: u64) {
        (self.nodes, self.budget) = (0, budget);
        self.moves.clear();
    }

    /// Whether the landlord wins; `None` when the budget is spent. Each level plays a card or
    /// passes, so it goes no deeper than three for each card.
    fn search(&mut self, state: State) -> Option<bool> {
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
        if let Some(landlord_wins) = self.memory.get(&key) {
            return Some(landlord_wins);
        }
        let landlord_wins = self.mover_wins(&state)? == state.landlord_to_move();
        self.memory.put(&key, landlord_wins, self.nodes - nodes_before);
        Some(landlord_wins)
    }

    #[inline]
    fn mover_wins(&mut self, state: &State) -> Option<bool> {
        let first = self.moves.len();
        let mut wins = push_moves(&self.rules, state, &mut self.moves);
        while !wins
            && let Some(at) = (first..self.moves.len()).min_by_key(|&at| self.moves[at].cost)
        {
            let action = self.moves.swap_remove(at).action;
            wins = self.search(state.after(action))? == state.landlord_to_move();
        }
        self.moves.truncate(first);
        Some(wins)
    }
}

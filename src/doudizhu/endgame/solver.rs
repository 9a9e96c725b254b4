//! The depth-first search for who wins.

use super::error::SolveError;
use super::key::Key;
use super::limits::MAX_BUDGET;
use super::moves::{RatedAction, push_moves};
use super::puzzle::Puzzle;
use super::solved::SolvedTable;
use super::state::State;
use super::verdict::verdict;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Position, Seat};

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Whether the side to move wins against the best defence.
    pub win: bool,
    /// Each set of cards that wins, in the first reading that does; then the pass, if it wins.
    pub plays: Vec<Option<Play>>,
    /// How many positions were visited.
    pub nodes: u64,
}

/// A solver that keeps what it learns from call to call. Its answers never depend on earlier
/// calls, but how much of a budget they take does.
///
/// ```
/// use qipai::doudizhu::endgame::{Puzzle, Solver};
/// use qipai::doudizhu::rules::Rules;
///
/// // Play a puzzle out, with the solver on both sides.
/// let mut puzzle = Puzzle { hands: vec!["32".parse()?, "4A".parse()?], ..Puzzle::default() };
/// let mut solver = Solver::new(Rules::TOURNAMENT);
/// while puzzle.hands.iter().all(|hand| !hand.is_empty()) {
///     puzzle.apply(solver.toughest(&puzzle, 1000)?);
/// }
/// assert!(puzzle.hands[0].is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(super) rules: Rules,
    solved: SolvedTable,
    /// The untried moves of every position on the current line.
    moves: Vec<RatedAction>,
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
        Self { rules, solved: SolvedTable::new(bytes), moves: Vec::new(), nodes: 0, budget: 0 }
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
            // The readings of one set of cards come together.
            let cards = Play::cards_of(action);
            if plays.last().is_some_and(|&known| Play::cards_of(known) == cards) {
                continue;
            }
            let wins = cards == state.hand()
                || self.wins_by(&state, action).ok_or(SolveError::Budget(budget))?;
            if wins {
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
        if let Some(landlord_wins) = self.solved.get(&key) {
            return Some(landlord_wins);
        }
        let landlord_wins = self.mover_wins(&state)? == state.landlord_to_move();
        self.solved.put(&key, landlord_wins, self.nodes - nodes_before);
        Some(landlord_wins)
    }

    /// Whether the side to move wins after `action`, which does not end the game.
    #[inline]
    fn wins_by(&mut self, state: &State, action: Option<Play>) -> Option<bool> {
        Some(self.search(state.after(action))? == state.landlord_to_move())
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

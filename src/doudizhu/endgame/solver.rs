//! The answers that callers ask for.

use super::error::SolveError;
use super::limits::{MAX_BUDGET, RESISTANCE_BUDGET, SMALL_POSITION};
use super::natural::natural_moves;
use super::puzzle::Puzzle;
use super::resistance::best_defence;
use super::search::Search;
use super::state::State;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Position, Seat};

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Whether the side to move wins against the best defence.
    pub win: bool,
    /// Each set of cards that wins, in the first reading that does; then the pass, if it wins.
    pub plays: Vec<Option<Play>>,
    /// The most natural of `plays`. If there are none, the move that a person is least likely to
    /// answer rightly, as far as the rest of the budget can tell.
    pub best: Option<Play>,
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
    search: Search,
}

impl Solver {
    /// A solver for many small positions, whose tables grow from 6 KB to at most 256 KB.
    pub fn new(rules: Rules) -> Self {
        Self::with_memory(rules, 256 << 10)
    }

    /// A solver whose tables grow to at most `bytes`.
    pub fn with_memory(rules: Rules, bytes: usize) -> Self {
        Self { search: Search::new(rules, bytes) }
    }

    /// Whether the landlord wins `position`, unless that takes more than `budget` positions.
    pub fn landlord_wins(&mut self, position: &Position, budget: u64) -> Option<bool> {
        self.search.start(budget);
        match position.table.winner() {
            Some(winner) => Some(winner == Seat::Landlord),
            None => self.search.landlord_wins(position.into()),
        }
    }

    /// As [`solve`](super::solve).
    pub fn solve(&mut self, puzzle: &Puzzle, budget: u64) -> Result<Solution, SolveError> {
        let state = self.start(puzzle, budget)?;
        let mut plays = Vec::new();
        for action in puzzle.actions(self.search.rules()) {
            // The readings of one set of cards come together.
            let cards = Play::cards_of(action);
            if plays.last().is_some_and(|&known| Play::cards_of(known) == cards) {
                continue;
            }
            if self.search.wins_by(&state, action).ok_or(SolveError::Budget(budget))? {
                plays.push(action);
            }
        }
        Ok(self.solution(&state, plays))
    }

    /// As [`Solver::solve`], but with at most one of the winning plays, which can take far less.
    pub fn solve_for_one_play(
        &mut self,
        puzzle: &Puzzle,
        budget: u64,
    ) -> Result<Solution, SolveError> {
        let state = self.start(puzzle, budget)?;
        let plays = self.one_winning_play(&state).ok_or(SolveError::Budget(budget))?;
        Ok(self.solution(&state, plays))
    }

    /// The [`best`](Solution::best) move.
    pub fn toughest(&mut self, puzzle: &Puzzle, budget: u64) -> Result<Option<Play>, SolveError> {
        Ok(self.solve(puzzle, budget)?.best)
    }

    /// How many positions the last call visited.
    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn start(&mut self, puzzle: &Puzzle, budget: u64) -> Result<State, SolveError> {
        let state = puzzle.checked()?;
        if !(1..=MAX_BUDGET).contains(&budget) {
            return Err(SolveError::BadBudget(budget));
        }
        self.search.start(budget);
        Ok(state)
    }

    fn one_winning_play(&mut self, state: &State) -> Option<Vec<Option<Play>>> {
        if self.search.landlord_wins(*state)? != state.landlord_to_move() {
            return Some(Vec::new());
        }
        // One move is proved by now, and no time should go to refuting another.
        let (moves, mut allowed) = (natural_moves(self.search.rules(), state), 4_u64);
        while !self.search.is_spent() {
            for action in moves.iter().map(|each| each.action) {
                if self.search.within(allowed, |search| search.wins_by(state, action)) == Some(true)
                {
                    return Some(vec![action]);
                }
            }
            allowed = allowed.saturating_mul(4);
        }
        None
    }

    fn solution(&mut self, state: &State, plays: Vec<Option<Play>>) -> Solution {
        let best = match plays[..] {
            [] => {
                let is_small = state.cards_left() <= SMALL_POSITION;
                let allowed = if is_small { MAX_BUDGET } else { RESISTANCE_BUDGET };
                self.search.within(allowed, |search| best_defence(search, state))
            }
            [only] => only,
            _ => {
                let moves = natural_moves(self.search.rules(), state).into_iter();
                moves.map(|each| each.action).find(|action| plays.contains(action)).flatten()
            }
        };
        Solution { win: !plays.is_empty(), plays, best, nodes: self.nodes() }
    }
}

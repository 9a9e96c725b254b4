//! Playing a puzzle out against a person.

use super::{Puzzle, SolveError, Solver};
use crate::doudizhu::rules::Play;

impl Solver {
    /// The winning move with the most cards. In a lost puzzle, the move after which the smallest
    /// share of the other side's replies win, as far as one more `budget` can tell.
    pub fn toughest(&mut self, puzzle: &Puzzle, budget: u64) -> Result<Option<Play>, SolveError> {
        let winning = self.solve(puzzle, budget)?.plays.into_iter().rev();
        let mut spare = budget;
        Ok(winning
            .max_by_key(|&action| Play::cards_of(action).len())
            .unwrap_or_else(|| self.best_trap(puzzle, &mut spare).0))
    }

    /// That move in a lost puzzle, and that share.
    fn best_trap(&mut self, puzzle: &Puzzle, spare: &mut u64) -> (Option<Play>, f32) {
        let actions = puzzle.actions(&self.rules);
        let mut best = (actions[0], 1.0);
        for action in actions {
            let mut next = puzzle.clone();
            next.apply(action);
            let share = if Puzzle::same_side(next.turn, puzzle.turn) {
                self.best_trap(&next, spare).1
            } else if let Ok(solution) = self.solve(&next, *spare) {
                *spare -= solution.nodes;
                solution.plays.len() as f32 / next.actions(&self.rules).len() as f32
            } else {
                *spare = 0;
                break;
            };
            if share < best.1 {
                best = (action, share);
            }
        }
        best
    }
}

//! Playing a puzzle out against a person.

use super::error::SolveError;
use super::puzzle::Puzzle;
use super::solver::Solver;
use crate::doudizhu::rules::Play;

/// A move in a lost puzzle.
struct LosingMove {
    action: Option<Play>,
    /// The share of the other side's replies that still win.
    winning_replies: f32,
}

impl Solver {
    /// The winning move with the most cards. In a lost puzzle, the move after which the smallest
    /// share of the other side's replies win, as far as one more `budget` can tell.
    pub fn toughest(&mut self, puzzle: &Puzzle, budget: u64) -> Result<Option<Play>, SolveError> {
        let winning = self.solve(puzzle, budget)?.plays.into_iter().rev();
        let mut spare = budget;
        Ok(winning
            .max_by_key(|&action| Play::cards_of(action).len())
            .unwrap_or_else(|| self.hardest_to_answer(puzzle, &mut spare).action))
    }

    /// The move that leaves the fewest winning replies, found within the `spare` budget.
    fn hardest_to_answer(&mut self, puzzle: &Puzzle, spare: &mut u64) -> LosingMove {
        let actions = puzzle.actions(&self.rules);
        let mut best = LosingMove { action: actions[0], winning_replies: 1.0 };
        for action in actions {
            let mut next = puzzle.clone();
            next.apply(action);
            let winning_replies = if Puzzle::same_side(next.turn, puzzle.turn) {
                self.hardest_to_answer(&next, spare).winning_replies
            } else if let Ok(solution) = self.solve(&next, *spare) {
                *spare -= solution.nodes;
                solution.plays.len() as f32 / next.actions(&self.rules).len() as f32
            } else {
                *spare = 0;
                break;
            };
            if winning_replies < best.winning_replies {
                best = LosingMove { action, winning_replies };
            }
        }
        best
    }
}

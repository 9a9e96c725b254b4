//! The solver under the command's budget.

use anyhow::{Result, anyhow};
use qipai::doudizhu::endgame::{MAX_BUDGET, MAX_TABLE_BYTES, Puzzle, Solution, SolveError, Solver};
use qipai::doudizhu::rules::{Play, Rules};

/// Gives every answer the same budget, and says how to raise it when it runs out.
pub struct BudgetedSolver {
    solver: Solver,
    budget: u64,
}

impl BudgetedSolver {
    pub fn new(rules: Rules, budget: u64) -> Self {
        Self { solver: Solver::with_memory(rules, MAX_TABLE_BYTES), budget }
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        self.solver.solve(puzzle, self.budget).map_err(with_advice)
    }

    pub fn solve_for_one_play(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        self.solver.solve_for_one_play(puzzle, self.budget).map_err(with_advice)
    }

    pub fn toughest(&mut self, puzzle: &Puzzle) -> Result<Option<Play>> {
        self.solver.toughest(puzzle, self.budget).map_err(with_advice)
    }
}

fn with_advice(error: SolveError) -> anyhow::Error {
    match error {
        SolveError::Budget(..MAX_BUDGET) => anyhow!("{error}: raise it with --budget"),
        _ => error.into(),
    }
}

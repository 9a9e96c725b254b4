//! `qipai solve`.

mod args;
mod budgeted;
mod play_out;
mod words;

use std::io::{self, Write};

use anyhow::{Result, ensure};
use qipai::doudizhu::endgame::SolveError;

use crate::lines::Lines;
pub use args::Args;
use budgeted::BudgetedSolver;
use play_out::PlayOut;

pub fn run(args: Args) -> Result<()> {
    let (rules, letters) = (args.rules, args.letters()?);
    let puzzle = args.puzzle(&letters)?;
    let mut solver = BudgetedSolver::new(rules, args.budget);
    let solution =
        if args.one_play { solver.solve_for_one_play(&puzzle) } else { solver.solve(&puzzle) }?;
    let mut out = io::stdout();
    if let Some(user) = args.user() {
        let players = puzzle.hands.len();
        ensure!(user < players, SolveError::NoSuchPlayer("--play-as", players));
        return PlayOut { rules, letters, solver, user, input: Lines::stdin(), out }.run(puzzle);
    }
    writeln!(out, "{}", words::hands(&puzzle, None))?;
    writeln!(out, "{}", words::outcome(&puzzle, &solution))?;
    let more = if args.one_play && solution.win { ", and perhaps others" } else { "" };
    Ok(writeln!(out, "{}{more}", words::winning_plays(&rules, &solution))?)
}

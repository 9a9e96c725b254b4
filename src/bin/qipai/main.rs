//! The `qipai` command.

mod arena;
mod audit;
mod average;
mod bot;
mod common;
mod game_rules;
mod lines;
mod mahjong;
mod play;
mod puzzle;
mod review;
mod solve;
mod tichu;
mod train;
mod train_guide;

use std::process::ExitCode;

use clap::Parser;

/// Dou Dizhu robots and solvers, with Tichu and mahjong-tile solvers.
#[derive(Parser)]
#[command(name = "qipai", version)]
enum Command {
    /// Play Dou Dizhu against robots
    Play(play::Args),
    /// Review a saved Dou Dizhu game, as text or as a page
    Review(review::Args),
    /// Rate accounts and look for cheats, in files of finished Dou Dizhu games
    Audit(audit::Args),
    /// Solve an open-hand Dou Dizhu endgame
    Solve(solve::Args),
    /// Write graded Dou Dizhu endgame puzzles, as JSON Lines
    Puzzle(puzzle::Args),
    /// Answer Dou Dizhu positions, a line at a time, for a match program
    Bot(bot::Args),
    /// Match two Dou Dizhu robots on duplicate deals
    Arena(Box<arena::Args>),
    /// Train the Dou Dizhu robot by self-play
    Train(train::Args),
    /// Train the small network that guides the endgame solver
    TrainGuide(train_guide::Args),
    /// Average trained weights with those that their run started from
    Average(average::Args),
    /// Decide Grand Tichu calls (UVa 12806)
    Tichu(tichu::Args),
    /// Play out a mahjong tile-guessing game
    Mahjong(mahjong::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Play(args) => play::run(args),
        Command::Review(args) => review::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Bot(args) => bot::run(args),
        Command::Arena(args) => arena::run(*args),
        Command::Train(args) => train::run(args),
        Command::TrainGuide(args) => train_guide::run(args),
        Command::Average(args) => average::run(args),
        Command::Tichu(args) => tichu::run(args),
        Command::Mahjong(args) => mahjong::run(args),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("qipai: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<std::io::Error>();
    io_error.is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}

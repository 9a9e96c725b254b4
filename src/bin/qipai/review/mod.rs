//! `qipai review`: a saved game, move by move beside the robot's best.

mod columns;
pub mod page;
mod page_data;
mod phrases;
mod receipt;
mod report;
mod saved;
mod sight;
mod steps;
mod text;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qipai::doudizhu::cards::narrow;
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::Game;
use qipai::doudizhu::review::{Scope, players_of};
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::named::Named;

use crate::common::{is_same_file, one_of, open_weights, robot_with};
use crate::play::locale;
use report::Report;
use saved::Saved;

const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// What game:save() wrote, a file that holds it, or - for standard input
    saved: PathBuf,
    /// Which of several saved games, counted from 1 [default: the last]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Whose moves and cards to show: a number, or all. A game that is not over needs it
    #[arg(long, value_name = "N|all")]
    player: Option<String>,
    /// Write a page for a browser in place of the text
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// A player's name. Give it once for each player, in order [default: the line's accounts]
    #[arg(long = "name", value_name = "NAME", value_parser = read_name, allow_hyphen_values = true)]
    names: Vec<String>,
    /// English, or Chinese (中文) [default: that of the locale]
    #[arg(long, value_parser = one_of::<Language>())]
    language: Option<Language>,
    /// The robot that judges
    #[arg(long, default_value = Level::Strong.name(), value_parser = judging_level())]
    level: Level,
    /// A weight file in place of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let Saved { game, accounts } = saved::load(&args.saved, args.game)?;
    let players = players_of(&game);
    ensure!(
        args.names.is_empty() || args.names.len() == players.len(),
        "--name: the game has {} players, so give it once for each, or not at all",
        players.len()
    );
    let scope = read_scope(&game, args.player.as_deref()).context("--player")?;
    let weights = args.weights.as_deref().map(open_weights).transpose()?;
    let options = Options { level: args.level, ..Options::default() };
    let robot = robot_with(&weights, game.rules().variant())?;
    let language = args.language.unwrap_or_else(locale::language);
    let names =
        if args.names.is_empty() { names_from(&accounts, players.len()) } else { args.names };
    let report = Report::of(&game, scope, &robot, &options, names, language);
    let Some(path) = args.html else {
        return Ok(std::io::stdout().write_all(text::of(&report).as_bytes())?);
    };
    ensure!(
        !is_same_file(&path, &args.saved),
        "--html: {} is the saved game, which would be lost",
        path.display()
    );
    std::fs::write(&path, page::of(&report))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// What a page needs to draw the whole review of `game`, by the built-in `strong`.
pub fn for_page(game: &Game, names: Vec<String>, language: Language) -> serde_json::Value {
    let robot = Robot::builtin(game.rules().variant());
    page_data::of(&Report::of(game, Scope::All, &robot, &Options::default(), names, language))
}

fn read_scope(game: &Game, player: Option<&str>) -> Result<Scope> {
    let choices = format!("give a number from 1 to {}, or all", game.deck().player_count());
    match player {
        None => Scope::usual_for(game).with_context(|| {
            format!("the game is not over, and a review shows hidden cards: {choices}")
        }),
        Some("all") => Ok(Scope::All),
        Some(number) => {
            let player = number
                .chars()
                .map(narrow)
                .collect::<String>()
                .parse()
                .ok()
                .and_then(|number| game.deck().player(number));
            player.map(Scope::One).context(choices)
        }
    }
}

/// Every other level judges as `strong` does.
fn judging_level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new([Level::Strong, Level::Master].map(Level::name))
        .try_map(|name| Level::from_name(&name))
}

/// No names, unless each player's account will do for one.
fn names_from(accounts: &[String], players: usize) -> Vec<String> {
    let names: Result<Vec<_>> = accounts.iter().map(|account| read_name(account)).collect();
    names.ok().filter(|names| names.len() == players).unwrap_or_default()
}

/// A control character would act on the terminal.
fn read_name(name: &str) -> Result<String> {
    let name = name.trim();
    let length = name.chars().count();
    ensure!((1..=LONGEST_NAME).contains(&length), "must have 1 to {LONGEST_NAME} characters");
    ensure!(!name.contains(char::is_control), "may not hold a control character");
    Ok(name.into())
}

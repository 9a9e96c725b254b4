//! `qipai play`: a person against two robots.

mod account;
mod answers;
mod args;
mod counter;
pub mod locale;
mod person;
mod receipt;
mod review;
mod roles;
mod terminal;
pub mod words;

use anyhow::Result;
use console::style;
use qipai::doudizhu::bot::{Options, Robot};
use qipai::doudizhu::referee::{Game, Outcome, Player};

use crate::common::{open_weights, robot_with};
pub use args::Args;
use roles::YOU;
use terminal::{Quit, Terminal};
use words::Notice;

pub fn run(args: Args) -> Result<()> {
    let weights = args.weights.as_deref().map(open_weights).transpose()?;
    let robot = robot_with(&weights);
    play_deals(&args, robot).or_else(|error| error.downcast::<Quit>().map(drop))
}

fn play_deals(args: &Args, robot: Robot) -> Result<()> {
    let words = words::of(args.language.unwrap_or_else(locale::language));
    let mut terminal = Terminal::open(words);
    let mut seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().map_err(anyhow::Error::msg)?.into(),
    };
    let mut totals = [0; 3];
    terminal.say(words.welcome(&args.character.options()))?;
    loop {
        terminal.say(style(format!("\n{}", words.deal(seed))).bold())?;
        let mut game = args.game(seed);
        let options = Options { seed, ..args.character.options() };
        let outcome = play_out(&mut game, robot, &options, &mut terminal)?;
        seed = seed.wrapping_add(1);
        if outcome.landlord.is_none() {
            terminal.say(words.notice(Notice::AllPassed))?;
            continue;
        }
        for player in Player::ALL {
            totals[player] += outcome.scores[player];
        }
        terminal.say(receipt::text(words, &game, &outcome, totals))?;
        terminal.say(review::costliest_moves(words, &game, &robot))?;
        if !person::wants_another_deal(&mut terminal)? {
            return Ok(());
        }
    }
}

fn play_out(
    game: &mut Game,
    robot: Robot,
    options: &Options,
    terminal: &mut Terminal,
) -> Result<Outcome> {
    let words = terminal.words;
    let mut landlord_named = false;
    loop {
        if let Some(landlord) = game.landlord().filter(|_| !landlord_named) {
            terminal.say(words.landlord(landlord, &game.view(YOU)))?;
            landlord_named = true;
        }
        let Some(player) = game.turn() else {
            return Ok(game.outcome().expect("nobody is to act once the game is over"));
        };
        let before = game.view(YOU);
        let action = if player == YOU {
            person::take_turn(game, robot, terminal)?
        } else {
            game.act(player, robot.act(&game.question(player)?, options))?
        };
        terminal.say(account::action(words, &before, player, action))?;
    }
}

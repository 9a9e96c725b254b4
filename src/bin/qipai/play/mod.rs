//! `qipai play`: a person against robots.

mod account;
mod answers;
mod args;
mod counter;
pub mod locale;
mod person;
mod reading;
mod receipt;
mod review;
mod roles;
mod terminal;
pub mod words;

use std::time::Duration;

use anyhow::Result;
use console::style;
use qipai::doudizhu::referee::{Action, Game, Outcome, Phase, Setup};
use qipai::doudizhu::robot::{Options, Robot};

use crate::common::{open_weights, robot_with};
pub use args::Args;
use roles::{Place, YOU};
use terminal::{Quit, Terminal};

pub fn run(args: Args) -> Result<()> {
    let weights = args.weights.as_deref().map(open_weights).transpose()?;
    let setup = args.setup()?;
    let robot = robot_with(&weights, setup.rules.variant())?;
    play_deals(&args, setup, robot).or_else(|error| error.downcast::<Quit>().map(drop))
}

fn play_deals(args: &Args, setup: Setup, robot: Robot) -> Result<()> {
    let deck = setup.rules.deck();
    let words = words::of(args.language.unwrap_or_else(locale::language));
    let mut terminal = Terminal::open(words);
    let mut seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().map_err(anyhow::Error::msg)?.into(),
    };
    let mut totals = deck.by_player(|_| 0);
    terminal.say(words.welcome(setup.rules.variant(), &args.character.options()))?;
    loop {
        terminal.say(style(format!("\n{}", words.deal(seed))).bold())?;
        let mut game = args.game(setup, seed);
        let options = Options { seed, ..args.character.options() };
        let outcome = play_out(&mut game, robot, &options, args.think_time, &mut terminal)?;
        seed = seed.wrapping_add(1);
        if outcome.landlord.is_none() {
            terminal.say(words.all_passed(deck))?;
            continue;
        }
        for &player in deck.players() {
            totals[player] += outcome.scores[player];
        }
        terminal.say(receipt::text(words, &game, &outcome, &totals))?;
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
    takes_time: bool,
    terminal: &mut Terminal,
) -> Result<Outcome> {
    let words = terminal.words;
    let (mut landlord_named, mut bottom_named, mut asked_to_show) = (false, false, false);
    loop {
        if let Some(landlord) = game.landlord().filter(|_| !bottom_named) {
            let (place, view) = (Place::of(landlord, game.deck()), game.view(YOU));
            bottom_named = game.is_bottom_taken();
            if bottom_named {
                terminal.say(words.landlord(place, &view))?;
            } else if !landlord_named {
                terminal.say(words.landlord_before_bottom(place))?;
            }
            // On the person's own turn they stand above the hand.
            if let Some(terms) =
                words.terms(&view).filter(|_| !landlord_named && game.turn() != Some(YOU))
            {
                terminal.say(terms)?;
            }
            landlord_named = true;
        }
        if !asked_to_show && game.phase() == Phase::Playing {
            asked_to_show = true;
            offer_showing(game, terminal)?;
        }
        let Some(player) = game.turn() else {
            return Ok(game.outcome().expect("nobody is to act once the game is over"));
        };
        let before = game.view(YOU);
        let action = if player == YOU {
            person::take_turn(game, robot, terminal)?
        } else {
            // The person is player 1.
            let persona =
                options.persona.map(|first| first.wrapping_add(i64::from(player.number()) - 2));
            let (question, options) = (game.question(player)?, Options { persona, ..*options });
            let action = robot.act(&question, &options);
            if takes_time {
                std::thread::sleep(Duration::from_secs_f32(
                    robot.think_time(&question, action, &options),
                ));
            }
            game.act(player, action)?
        };
        terminal.say(account::action(words, &before, player, action))?;
    }
}

/// Lets the person show as a peasant, if the room allows it.
fn offer_showing(game: &mut Game, terminal: &mut Terminal) -> Result<()> {
    let may_show = game.landlord() != Some(YOU) && game.choices(YOU).contains(&Action::Show);
    if may_show && person::wants_to_show(game, terminal)? {
        let (before, action) = (game.view(YOU), game.act(YOU, Action::Show)?);
        terminal.say(account::action(terminal.words, &before, YOU, action))?;
    }
    Ok(())
}

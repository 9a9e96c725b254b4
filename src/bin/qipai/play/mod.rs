//! `qipai play`: a person against two robots.

mod counter;
mod person;
mod review;
mod terminal;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use console::style;
use qipai::doudizhu::bot::{Level, Options, Robot};
use qipai::doudizhu::referee::{Bidding, Deal, Doubling, Game, Outcome, Player, Setup, Shuffle};
use qipai::doudizhu::rules::Rules;
use qipai::named::Named;

use crate::common::{one_of, open_weights, robot_with};
use terminal::{Quit, Terminal};
use words::YOU;

#[derive(clap::Args)]
pub struct Args {
    /// How well the robots play
    #[arg(long, default_value = Level::default().name(), value_parser = one_of::<Level>())]
    level: Level,
    /// How the landlord is found
    #[arg(long, default_value = Bidding::default().name(), value_parser = one_of::<Bidding>())]
    bidding: Bidding,
    /// Let each player double before the first lead
    #[arg(long)]
    doubling: bool,
    /// Deal hands that are full of bombs
    #[arg(long)]
    no_shuffle: bool,
    /// A preset, rule switches or both, such as douzero,no_four_two
    #[arg(long, default_value = "tournament")]
    rules: Rules,
    /// The number of the first deal [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// A weight file in place of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let weights = args.weights.as_deref().map(open_weights).transpose()?;
    let robot = robot_with(&weights);
    play_deals(&args, robot).or_else(|error| error.downcast::<Quit>().map(drop))
}

fn play_deals(args: &Args, robot: Robot) -> Result<()> {
    let mut terminal = Terminal::open();
    let mut seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().map_err(anyhow::Error::msg)?.into(),
    };
    let mut totals = [0; 3];
    terminal.say(words::welcome(args.level))?;
    loop {
        terminal.say(style(format!("\nDeal {seed}")).bold())?;
        let mut game = deal(args, seed);
        let options = Options { level: args.level, seed, ..Options::default() };
        let outcome = play_out(&mut game, robot, &options, &mut terminal)?;
        seed = seed.wrapping_add(1);
        if outcome.landlord.is_none() {
            terminal.say("All three passed.")?;
            continue;
        }
        for player in Player::ALL {
            totals[player] += outcome.scores[player];
        }
        terminal.say(words::result(&game, &outcome, totals))?;
        terminal.say(review::costliest_moves(&game, &robot))?;
        if !person::wants_another_deal(&mut terminal)? {
            return Ok(());
        }
    }
}

/// The seed also says who bids first, so that its number alone brings a deal back.
fn deal(args: &Args, seed: u64) -> Game {
    let setup = Setup {
        rules: args.rules,
        bidding: args.bidding,
        doubling: args.doubling.then(Doubling::default),
        first: Player::ALL[(seed % 3) as usize],
        ..Setup::default()
    };
    let shuffle = if args.no_shuffle { Shuffle::Clumped } else { Shuffle::Fair };
    Game::new(setup, Deal::seeded(seed, shuffle))
}

fn play_out(
    game: &mut Game,
    robot: Robot,
    options: &Options,
    terminal: &mut Terminal,
) -> Result<Outcome> {
    let mut landlord_named = false;
    loop {
        if let Some(landlord) = game.landlord().filter(|_| !landlord_named) {
            terminal.say(words::landlord(landlord, &game.view(YOU)))?;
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
        terminal.say(words::action(&before, player, action))?;
    }
}

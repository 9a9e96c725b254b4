//! The command's options, and the games that they describe.

use std::path::PathBuf;

use anyhow::Result;
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{Bidding, Deal, DoubleFactors, Doubling, Game, Setup, Shuffle};
use qipai::rng::Rng;

use crate::common::{Character, one_of};
use crate::game_rules::GameRules;

#[derive(clap::Args)]
pub struct Args {
    /// English, or Chinese (中文) [default: that of the locale]
    #[arg(long, value_parser = one_of::<Language>())]
    pub language: Option<Language>,
    #[command(flatten)]
    pub character: Character,
    /// Let the robots take as long as people might
    #[arg(long)]
    pub think_time: bool,
    /// How the landlord is found [default: points, or rob for two players]
    #[arg(long, value_parser = one_of::<Bidding>())]
    bidding: Option<Bidding>,
    /// A hand with both jokers or four twos may not pass while nobody has bid
    #[arg(long)]
    must_bid: bool,
    /// Let each player double before the first lead
    #[arg(long)]
    doubling: bool,
    /// What a player may double by, such as 2,4. It turns --doubling on
    #[arg(long, value_parser = read_factors)]
    factors: Option<DoubleFactors>,
    /// Ask the landlord to double only after a peasant has. It turns --doubling on
    #[arg(long, value_name = "AGAINST", num_args = 0..=1, default_missing_value = "all", ignore_case = true)]
    redouble: Option<Redouble>,
    /// Double before the landlord takes the bottom. It turns --doubling on
    #[arg(long)]
    before_bottom: bool,
    /// Let a hand be shown before the first lead, for twice the stake
    #[arg(long, value_name = "WHO", num_args = 0..=1, default_missing_value = "landlord", ignore_case = true)]
    showing: Option<Showing>,
    /// Deal hands that are full of bombs
    #[arg(long)]
    no_shuffle: bool,
    /// How well the deck is mixed, from 1 down to 0. --no-shuffle is a third
    #[arg(long, value_name = "DEGREE", value_parser = read_shuffle, conflicts_with = "no_shuffle", allow_negative_numbers = true)]
    shuffle: Option<Shuffle>,
    #[command(flatten)]
    rules: GameRules,
    /// The number of the first deal [default: a random one]
    #[arg(long)]
    pub seed: Option<u64>,
    /// A weight file in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
}

/// Whom the landlord's redouble counts against.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Redouble {
    All,
    Doublers,
}

/// Who may show.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Showing {
    Landlord,
    Anyone,
}

impl Args {
    /// The room, unless its options do not go together.
    pub fn setup(&self) -> Result<Setup> {
        let usual = Setup::usual(self.rules.for_robots(&self.character.options())?);
        let doubling = Doubling {
            factors: self.factors,
            redouble: self.redouble.is_some(),
            only_doublers: self.redouble == Some(Redouble::Doublers),
            before_bottom: self.before_bottom,
            ..Doubling::default()
        };
        let setup = Setup {
            bidding: self.bidding.unwrap_or(usual.bidding),
            must_bid: self.must_bid,
            doubling: (self.doubling || doubling != Doubling::default()).then_some(doubling),
            showing: self.showing.is_some(),
            anyone_shows: self.showing == Some(Showing::Anyone),
            ..usual
        };
        Ok(setup.in_effect()?)
    }

    /// The seed also says who bids first, so that its number alone brings a deal back.
    pub fn game(&self, setup: Setup, seed: u64) -> Game {
        let players = setup.rules.deck().players();
        let first = players[(seed % players.len() as u64) as usize];
        let shuffle =
            if self.no_shuffle { Shuffle::Clumped } else { self.shuffle.unwrap_or_default() };
        let deal = Deal::random_in(setup.rules.variant(), &mut Rng::new(seed), shuffle);
        Game::new(Setup { first, ..setup }, deal)
    }
}

fn read_shuffle(degree: &str) -> Result<Shuffle, &'static str> {
    degree
        .trim()
        .parse()
        .ok()
        .and_then(Shuffle::of_degree)
        .ok_or("must be a number from 0 to 1, such as 0.5")
}

fn read_factors(list: &str) -> Result<DoubleFactors, String> {
    let factors: Option<Vec<u8>> =
        list.split([',', '，']).map(|factor| factor.trim().parse().ok()).collect();
    factors.and_then(|factors| DoubleFactors::new(&factors)).ok_or_else(|| {
        format!("must be different numbers from 2 to {}, joined by commas", DoubleFactors::MAX)
    })
}

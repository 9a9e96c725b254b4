//! The figures of `rate` against what really happens, for the tests and for the benchmark.

use qipai::doudizhu::referee::{Bidding, Deal, Game, Setup, Shuffle};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::{Rules, Variant};
use qipai::rng::Rng;

use super::forecasts::Forecast;
use super::games::play_out;

/// The rating of one player in each deal, and whether `strong` then won as that landlord.
pub fn rating_forecasts(variant: Variant, shuffle: Shuffle, deals: usize) -> Vec<Forecast> {
    let (mut rng, rules) = (Rng::new(4101), Rules::of(variant));
    let forecast = |&first| {
        let deal = Deal::random_in(variant, &mut rng, shuffle);
        let game = Game::new(Setup { bidding: Bidding::None, first, ..Setup::usual(rules) }, deal);
        let outcome = play_out(game, &Options::default(), |_, _, _, _| {}).outcome().unwrap();
        (Robot::default().rate(&rules, &deal)[first], outcome.won[first])
    };
    variant.deck().players().iter().cycle().take(deals).map(forecast).collect()
}

//! The rooms and deals that self-play meets.

use crate::doudizhu::game::Scoring;
use crate::doudizhu::referee::{Bidding, Deal, DoubleFactors, Doubling, Player, Setup, Shuffle};
use crate::doudizhu::rules::{Rules, Switch};
use crate::rng::Rng;

/// The share of games in a plain room whose landlord is picked blind.
const BLIND_SHARE: f32 = 0.5;
/// The share of deals that are bomb-heavy, and of those that are played with chain bombs.
const NO_SHUFFLE_SHARE: f32 = 0.04;
const CHAIN_BOMBS_SHARE: f32 = 0.5;

/// A room's options, and how its cards are mixed.
#[derive(Clone, Copy)]
pub struct Room {
    pub setup: Setup,
    shuffle: Shuffle,
}

impl Room {
    pub fn random(rng: &mut Rng) -> Self {
        let blind = Setup { bidding: Bidding::None, ..Setup::default() };
        let mut setup = if rng.chance(BLIND_SHARE) { blind } else { random_setup(rng) };
        let mut shuffle = Shuffle::default();
        if rng.chance(NO_SHUFFLE_SHARE) {
            shuffle = Shuffle::Clumped;
            if rng.chance(CHAIN_BOMBS_SHARE) {
                setup.rules = Rules::TOURNAMENT.with(Switch::ChainBombs);
            }
        }
        Self { setup, shuffle }
    }

    pub fn deal(&self, rng: &mut Rng) -> Deal {
        Deal::random(rng, self.shuffle)
    }
}

fn random_setup(rng: &mut Rng) -> Setup {
    let styles = [
        (0.44, Bidding::Points),
        (0.44, Bidding::Rob),
        (0.08, Bidding::Call),
        (0.04, Bidding::None),
    ];
    let doubling = Doubling {
        factors: one_of([(0.7, None), (0.3, DoubleFactors::new(&[2, 4]))], rng),
        together: rng.chance(0.2),
        redouble: rng.chance(0.15),
    };
    let mut setup = Setup {
        bidding: one_of(styles, rng),
        must_bid: rng.chance(0.05),
        force_landlord: rng.chance(0.12),
        doubling: rng.chance(0.7).then_some(doubling),
        showing: rng.chance(0.2),
        ..Setup::default()
    };
    for player in Player::STANDARD {
        setup.shown[player] = rng.chance(0.012);
    }
    Setup { scoring: random_scoring(rng), ..setup }
}

fn random_scoring(rng: &mut Rng) -> Scoring {
    let bomb = one_of([(0.92, 2), (0.03, 1), (0.05, 3)], rng);
    let spring = one_of([(0.94, 2), (0.03, 1), (0.03, 3)], rng);
    Scoring {
        bomb,
        rocket: bomb * one_of([(0.9, 1), (0.1, 2)], rng),
        spring,
        anti_spring: spring,
        cap: one_of([(0.8, None), (0.06, Some(4)), (0.07, Some(8)), (0.07, Some(16))], rng),
        // Showing before the deal raises the stake of every choice alike, so it has nothing to teach.
        shown: 1,
        ..Scoring::USUAL
    }
}

/// One of the `choices`, each with its share.
fn one_of<T: Copy, const N: usize>(choices: [(f32, T); N], rng: &mut Rng) -> T {
    let (_, chosen) = choices[rng.weighted(&choices.map(|(share, _)| share))];
    chosen
}

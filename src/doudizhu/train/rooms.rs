//! The rooms and deals that self-play meets.

use super::variant_recipe::VariantRecipe;
use crate::doudizhu::referee::{Bidding, Deal, DoubleFactors, Doubling, Setup, Shuffle};
use crate::doudizhu::rules::{Rules, Switch, Variant};
use crate::doudizhu::trick::Scoring;
use crate::rng::Rng;

/// The share of games in a plain room whose landlord is picked blind.
const BLIND_SHARE: f32 = 0.5;
/// The share of bomb-heavy deals that are played with chain bombs.
const CHAIN_BOMBS_SHARE: f32 = 0.3;
/// Their rooms mostly have a cap, or a few deals would pay for all.
const NO_SHUFFLE_CAPS: [(f32, Option<u64>); 4] =
    [(0.3, None), (0.2, Some(16)), (0.3, Some(64)), (0.2, Some(256))];
/// The share of deals whose players are told how the cards were mixed.
const SHUFFLE_TOLD_SHARE: f32 = 0.7;

/// A room's options, and how its cards are mixed.
#[derive(Clone, Copy)]
pub struct Room {
    pub setup: Setup,
    shuffle: Shuffle,
}

impl Room {
    pub fn random(variant: Variant, rng: &mut Rng) -> Self {
        let recipe = VariantRecipe::of(variant);
        let usual = Setup::usual(random_rules(variant, recipe.switch_share, rng));
        let mut setup = match rng.chance(BLIND_SHARE) {
            true => Setup { bidding: Bidding::None, ..usual },
            false => random_setup(usual, rng),
        };
        let mut shuffle = Shuffle::default();
        if rng.chance(recipe.no_shuffle_share) {
            shuffle = Shuffle::Clumped;
            setup.scoring.cap = one_of(NO_SHUFFLE_CAPS, rng);
            if rng.chance(CHAIN_BOMBS_SHARE) && Switch::ChainBombs.fits(variant) {
                setup.rules = setup.rules.with(Switch::ChainBombs);
            }
        }
        Self { setup, shuffle }
    }

    pub fn deal(&self, rng: &mut Rng) -> Deal {
        let deal = Deal::random_in(self.setup.rules.variant(), rng, self.shuffle);
        deal.with_shuffle(rng.chance(SHUFFLE_TOLD_SHARE).then_some(self.shuffle))
    }
}

fn random_rules(variant: Variant, switch_share: f32, rng: &mut Rng) -> Rules {
    let mut rules = Rules::of(variant);
    for switch in [Switch::ChainBombs, Switch::LongBombs, Switch::BombLimit] {
        if switch_share > 0.0 && switch.fits(variant) && rng.chance(switch_share) {
            rules = rules.with(switch);
        }
    }
    if rules.bomb_sizes().len() > 1 && rng.chance(switch_share) {
        let limit = if rules.has_wild_cards() { 4 } else { 7 };
        rules = rules.with_rocket_limit(Some(limit)).expect("both are sizes of bombs");
    }
    rules
}

fn random_setup(usual: Setup, rng: &mut Rng) -> Setup {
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
        ..Doubling::default()
    };
    let styled = Setup { bidding: one_of(styles, rng), ..usual };
    let mut setup = Setup {
        bidding: styled.checked().unwrap_or(usual).bidding,
        must_bid: rng.chance(0.05),
        force_landlord: rng.chance(0.12),
        doubling: rng.chance(0.7).then_some(doubling),
        showing: rng.chance(0.2),
        ..usual
    };
    for &player in usual.rules.deck().players() {
        setup.shown[player] = rng.chance(0.012);
    }
    Setup { scoring: random_scoring(usual.scoring, rng), ..setup }
}

fn random_scoring(usual: Scoring, rng: &mut Rng) -> Scoring {
    let bomb = one_of([(0.88, usual.bomb), (0.03, 1), (0.04, 2), (0.05, 3)], rng);
    let spring = one_of([(0.94, 2), (0.03, 1), (0.03, 3)], rng);
    Scoring {
        bomb,
        rocket: one_of([(0.8, usual.rocket), (0.1, bomb), (0.1, 2 * bomb)], rng),
        spring,
        anti_spring: spring,
        cap: rng.chance(0.4).then(|| 4 << rng.below(6)),
        // Showing before the deal raises the stake of every choice alike, so it has nothing to teach.
        shown: 1,
        ..usual
    }
}

/// One of the `choices`, each with its share.
fn one_of<T: Copy, const N: usize>(choices: [(f32, T); N], rng: &mut Rng) -> T {
    let (_, chosen) = choices[rng.weighted(&choices.map(|(share, _)| share))];
    chosen
}

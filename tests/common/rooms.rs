//! Random rooms of every variant.

use qipai::doudizhu::referee::{Bidding, Deal, DoubleFactors, Doubling, Purse, Setup, Shuffle};
use qipai::doudizhu::rules::{Switch, Variant};
use qipai::doudizhu::trick::{BottomBonus, Combine, Scoring};
use qipai::named::Named;
use qipai::rng::Rng;

use super::random_rules_in;

/// A room and its deal. One room in four has the usual stakes.
pub fn random_table(rng: &mut Rng, variant: Variant) -> (Setup, Deal) {
    let draw = if rng.chance(0.25) { plain_room } else { full_room };
    let setup = std::iter::repeat_with(|| draw(rng, variant)).find_map(|room| room.checked().ok());
    let shuffle = Shuffle::of_degree([1.0, 1.0, 1.0 / 3.0, 0.25][rng.below(4)]).unwrap();
    (setup.unwrap(), Deal::random_in(variant, rng, shuffle))
}

fn plain_room(rng: &mut Rng, variant: Variant) -> Setup {
    let players = variant.deck().players();
    Setup {
        bidding: [Bidding::Points, Bidding::Rob, Bidding::None][rng.below(3)],
        doubling: rng.chance(0.5).then(Doubling::default),
        first: players[rng.below(players.len())],
        force_landlord: rng.chance(0.5),
        ..Setup::usual(random_rules_in(rng, variant).without(Switch::ChainBombs))
    }
}

fn full_room(rng: &mut Rng, variant: Variant) -> Setup {
    let factors = [None, DoubleFactors::new(&[2, 4]), DoubleFactors::new(&[3, 64])][rng.below(3)];
    let [together, redouble, only_doublers, before_bottom, showing, anyone_shows] =
        [0.5, 0.4, 0.5, 0.4, 0.6, 0.5].map(|chance| rng.chance(chance));
    let only_doublers = redouble && only_doublers;
    let doubling = Doubling { factors, together, redouble, only_doublers, before_bottom };
    let mut setup = Setup {
        rules: random_rules_in(rng, variant),
        bidding: Bidding::ALL[rng.below(Bidding::ALL.len())],
        must_bid: rng.chance(0.5),
        doubling: rng.chance(0.8).then_some(doubling),
        showing,
        anyone_shows: showing && anyone_shows,
        scoring: random_scoring(rng),
        ..plain_room(rng, variant)
    };
    for &player in variant.deck().players() {
        setup.shown[player] = rng.chance(0.15);
        setup.purses[player] = Purse { loss: random_limit(rng), win: random_limit(rng) };
    }
    let scoring = &mut setup.scoring;
    match variant {
        Variant::TwoPlayers => (scoring.call, scoring.rob) = (1, 2),
        Variant::FourPlayers => scoring.bottom = BottomBonus::NONE,
        _ => {}
    }
    setup
}

/// None, or a limit of any size.
fn random_limit(rng: &mut Rng) -> Option<u64> {
    let bits = [4, 10, 52][rng.below(3)];
    rng.chance(0.3).then(|| 1 + (rng.next_u64() >> (64 - bits)))
}

fn random_scoring(rng: &mut Rng) -> Scoring {
    let (base, cap) = (random_limit(rng).unwrap_or(1), random_limit(rng));
    let bomb_cap = rng.chance(0.3).then(|| 1 + rng.below(3) as u64);
    let combine = if rng.chance(0.2) { Combine::Add } else { Combine::Multiply };
    let states_a_bomb = [(); 4].map(|()| rng.chance(0.3));
    let most = if rng.chance(0.1) { Scoring::MAX_FACTOR as usize } else { 6 };
    let mut factor = || 1 + rng.below(most) as u64;
    let [rocket, joker, trio, run, flush, pair, high, low] = [(); 8].map(|()| factor());
    let [soft_bomb, mixed_bomb, pure_bomb, long_bomb] =
        states_a_bomb.map(|is_stated| is_stated.then(&mut factor));
    Scoring {
        base,
        cap,
        bomb_cap,
        call: factor(),
        rob: factor(),
        bomb: factor(),
        soft_bomb,
        mixed_bomb,
        pure_bomb,
        long_bomb,
        rocket: factor(),
        chain_bomb: factor(),
        longer_chain: factor(),
        spring: factor(),
        anti_spring: factor(),
        show: factor(),
        shown: factor(),
        combine,
        bottom: BottomBonus { rocket, joker, trio, run, flush, pair, high, low },
    }
}

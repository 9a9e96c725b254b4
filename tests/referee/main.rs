//! The referee: worked games, properties of random ones, deals and saved games.

mod bidding;
mod dealing;
mod properties;
mod reckoning;
mod rooms;
mod saving;
mod scoring;

use qipai::doudizhu::cards::{Deck, Hand};
use qipai::doudizhu::game::{BottomBonus, Combine, Scoring};
use qipai::doudizhu::referee::{
    Action, Bid, Bidding, Deal, DoubleFactors, Doubling, Game, Phase, Player, Purse, Refusal,
    Setup, Shuffle,
};
use qipai::doudizhu::rules::{Rules, Switch, Variant};
use qipai::named::Named;
use qipai::rng::Rng;

const P1: Player = Player::ALL[0];
const P2: Player = Player::ALL[1];
const P3: Player = Player::ALL[2];

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn deal(hands: [&str; 3]) -> Deal {
    Deal::from_ranks(Variant::Standard, &hands.map(hand), None).unwrap()
}

/// Does each word of `script` for whoever is to act: `y`, `n` or points, then cards or `-`.
fn act(game: &mut Game, script: &str) {
    for word in script.split_whitespace() {
        let player = game.turn().expect("the game is not over");
        let verdict = match (game.phase(), word.parse()) {
            (Phase::Bidding, Ok(points)) => game.bid(player, Bid::Points(points)),
            (Phase::Bidding, _) => game.bid(player, Bid::Call(word == "y")),
            (Phase::Doubling, _) => game.double(player, 1 + u8::from(word == "y")),
            _ => game.play(player, hand(word.trim_matches('-')), None).map(drop),
        };
        verdict.unwrap_or_else(|refusal| panic!("{word}: {refusal}"));
    }
}

fn game_after(setup: Setup, deal: Deal, script: &str) -> Game {
    let mut game = Game::new(setup, deal);
    act(&mut game, script);
    game
}

/// A room of which one in four has only the options that version 1 of the saved game holds.
fn random_table(rng: &mut Rng) -> (Setup, Deal) {
    let switches = Switch::ALL
        .iter()
        .copied()
        .filter(|switch| switch.fits(Variant::Standard) && rng.chance(0.5));
    let rules = switches.fold(Rules::TOURNAMENT, Rules::with);
    let plain = Setup {
        rules: rules.without(Switch::ChainBombs),
        bidding: [Bidding::Points, Bidding::Rob, Bidding::None][rng.below(3)],
        doubling: rng.chance(0.5).then(Doubling::default),
        first: Player::ALL[rng.below(3)],
        force_landlord: rng.chance(0.5),
        ..Setup::default()
    };
    let factors = [None, DoubleFactors::new(&[2, 4]), DoubleFactors::new(&[3, 64])][rng.below(3)];
    let doubling = Doubling { factors, together: rng.chance(0.5), redouble: rng.chance(0.4) };
    let full = Setup {
        rules,
        bidding: Bidding::ALL[rng.below(Bidding::ALL.len())],
        must_bid: rng.chance(0.5),
        doubling: rng.chance(0.8).then_some(doubling),
        showing: rng.chance(0.5),
        shown: of_three(|| rng.chance(0.15)),
        scoring: random_scoring(rng),
        purses: of_three(|| Purse { loss: random_limit(rng), win: random_limit(rng) }),
        ..plain
    };
    let shuffle = [Shuffle::Fair, Shuffle::Clumped][rng.below(2)];
    (if rng.chance(0.25) { plain } else { full }, Deal::random(rng, shuffle))
}

/// An option for each of three players, and none for a fourth.
fn of_three<T: Default>(mut draw: impl FnMut() -> T) -> [T; 4] {
    [draw(), draw(), draw(), T::default()]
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
    let most = if rng.chance(0.1) { Scoring::MAX_FACTOR as usize } else { 6 };
    let mut factor = || 1 + rng.below(most) as u64;
    let [rocket, joker, trio, run, flush, pair, high, low] = [(); 8].map(|()| factor());
    Scoring {
        base,
        cap,
        bomb_cap,
        call: factor(),
        rob: factor(),
        bomb: factor(),
        rocket: factor(),
        chain_bomb: factor(),
        longer_chain: factor(),
        spring: factor(),
        anti_spring: factor(),
        show: factor(),
        shown: factor(),
        combine,
        bottom: BottomBonus { rocket, joker, trio, run, flush, pair, high, low },
        ..Scoring::USUAL
    }
}

/// Tries one action of any kind by any player, legal about as often as not.
fn try_something(game: &mut Game, rng: &mut Rng) -> bool {
    let in_turn = game.waiting().get(rng.below(game.waiting().len())).copied();
    let player = in_turn.filter(|_| rng.chance(0.9)).unwrap_or(Player::ALL[rng.below(3)]);
    let phases = [Phase::Bidding, Phase::Doubling, Phase::Playing];
    let action = match if rng.chance(0.9) { game.phase() } else { phases[rng.below(3)] } {
        _ if game.entries().count() < 8 && rng.chance(0.15) => Action::Show,
        Phase::Bidding if rng.chance(0.5) => Action::Bid(Bid::Call(rng.chance(0.5))),
        Phase::Bidding => Action::Bid(Bid::Points(rng.below(7).saturating_sub(2) as u8)),
        Phase::Doubling => Action::Double([0, 1, 1, 2, 3, 4, 64, 255][rng.below(8)]),
        _ => random_play(game, player, rng),
    };
    let take = if game.setup().must_bid && rng.chance(0.1) { Game::auto } else { Game::act };
    take(game, player, action).is_ok()
}

fn random_play(game: &Game, player: Player, rng: &mut Rng) -> Action {
    let holder = if rng.chance(0.9) { player } else { Deck::One.player_after(player, 1) };
    let last = game.view(player).last.filter(|_| rng.chance(0.9)).map(|(_, played)| played.group);
    let (held, mut plays) = (game.hand(holder), vec![None]);
    game.setup().rules.for_each_reading(held.ranks(), last, |play| plays.push(Some(play)));
    match plays[rng.below(plays.len())] {
        None => Action::from(None),
        Some(play) if rng.chance(0.5) => Action::Play { offer: play.cards.into(), declared: None },
        Some(play) => Action::Play {
            offer: held.pick(play.cards).unwrap().into(),
            declared: Some(play.group),
        },
    }
}

/// Visits every state of `count` random games, with the deal.
fn for_each_state(seed: u64, count: u64, mut visit: impl FnMut(&Game, &Deal)) {
    for number in 0..count {
        let mut rng = Rng::stream(seed, number);
        let (setup, deal) = random_table(&mut rng);
        let mut game = Game::new(setup, deal);
        visit(&game, &deal);
        while game.phase() != Phase::Over {
            if try_something(&mut game, &mut rng) {
                visit(&game, &deal);
            }
        }
    }
}

//! The referee: worked games, properties of random ones, deals and saved games.

#[path = "../common/mod.rs"]
mod common;

mod bidding;
mod dealing;
mod match_rooms;
mod procedure;
mod properties;
mod puzzles;
mod reckoning;
mod rooms;
mod saving;
mod scoring;
mod variant_saves;
mod variants;
mod views;

use qipai::doudizhu::cards::{Deck, Hand};
use qipai::doudizhu::referee::{
    Accepted, Action, Bid, Bidding, Deal, DoubleFactors, Doubling, Entry, Game, Offer, Phase,
    Played, Player, Purse, Refusal, Setup, Shuffle,
};
use qipai::doudizhu::rules::{Play, Rules, Switch, Variant};
use qipai::doudizhu::trick::{BottomBonus, Combine, Scoring};
use qipai::named::Named;
use qipai::rng::Rng;

const P1: Player = Player::STANDARD[0];
const P2: Player = Player::STANDARD[1];
const P3: Player = Player::STANDARD[2];

fn hand(text: &str) -> Hand {
    common::letters(text)
}

fn deal(hands: [&str; 3]) -> Deal {
    Deal::from_ranks(Variant::Standard, &hands.map(hand), None).unwrap()
}

/// Does each word of `script` for whoever is to act: `y`, `n` or points, then cards, `cards=face` or `-`.
fn act(game: &mut Game, script: &str) {
    for word in script.split_whitespace() {
        let player = game.turn().expect("the game is not over");
        let verdict = match (game.phase(), word.parse()) {
            (Phase::Bidding, Ok(points)) => game.bid(player, Bid::Points(points)),
            (Phase::Bidding, _) => game.bid(player, Bid::Call(word == "y")),
            (Phase::Doubling, _) => game.double(player, 1 + u8::from(word == "y")),
            _ => {
                let (cards, face) = word.split_once('=').unwrap_or((word, ""));
                let declared = game.rules().reading_as(hand(cards), hand(face));
                game.play(player, hand(cards), declared).map(drop)
            }
        };
        verdict.unwrap_or_else(|refusal| panic!("{word}: {refusal}"));
    }
}

fn game_after(setup: Setup, deal: Deal, script: &str) -> Game {
    let mut game = Game::new(setup, deal);
    act(&mut game, script);
    game
}

fn any_player(game: &Game, rng: &mut Rng) -> Player {
    game.deck().players()[rng.below(game.deck().player_count())]
}

/// Tries one action of any kind by any player, legal about as often as not.
fn try_something(game: &mut Game, rng: &mut Rng) -> bool {
    let in_turn = game.waiting().get(rng.below(game.waiting().len())).copied();
    let player = in_turn.filter(|_| rng.chance(0.9)).unwrap_or(any_player(game, rng));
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
    let held = game.hand(if rng.chance(0.9) { player } else { any_player(game, rng) });
    let last = game.view(player).last.filter(|_| rng.chance(0.9)).map(|(_, played)| played.group);
    // All the moves of eight wild cards would take most of a test's time.
    let (rules, choice) = (game.rules(), held.ranks());
    let choice = if rules.has_wild_cards() { common::draw(rng, choice, 11) } else { choice };
    let plays = rules.moves(choice, last);
    let Some(&Play { cards, .. }) = plays.get(rng.below(plays.len() + 1)) else {
        return Action::from(None);
    };
    let readings = rules.readings(cards);
    let declared = rng.chance(0.5).then(|| readings[rng.below(readings.len())]);
    let exact = held.pick(cards).unwrap();
    let offers =
        [cards.into(), exact.into(), Offer::Alike(exact.map(|card| card.twin()).collect())];
    Action::Play { offer: offers[rng.below(offers.len())], declared }
}

/// Visits every state of `count` random games, with the deal. The variants take turns.
fn for_each_state(seed: u64, count: usize, mut visit: impl FnMut(&Game, &Deal)) {
    for (number, &variant) in (0..).zip(Variant::ALL.iter().cycle()).take(count) {
        let mut rng = Rng::stream(seed, number);
        let (setup, deal) = common::rooms::random_table(&mut rng, variant);
        let mut game = Game::new(setup, deal);
        visit(&game, &deal);
        while game.phase() != Phase::Over {
            if try_something(&mut game, &mut rng) {
                visit(&game, &deal);
            }
        }
    }
}

/// Every play so far, and who made it.
fn plays(game: &Game) -> Vec<(Player, Played)> {
    let play = |entry: Entry| match entry.action {
        Accepted::Play(played) => Some((entry.player, played?)),
        _ => None,
    };
    game.entries().filter_map(play).collect()
}

/// The same of the bids.
fn bids(game: &Game) -> Vec<(Player, Bid)> {
    let bid = |entry: Entry| match entry.action {
        Accepted::Bid(bid) => Some((entry.player, bid)),
        _ => None,
    };
    game.entries().filter_map(bid).collect()
}

//! The referee: worked games, properties of random ones, deals and saved games.

mod bidding;
mod dealing;
mod properties;
mod saving;
mod scoring;

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::{Bid, Bidding, Deal, Game, Phase, Player, Setup, Shuffle};
use qipai::doudizhu::rules::{Rules, Switch};
use qipai::named::Named;
use qipai::rng::Rng;

const P1: Player = Player::ALL[0];
const P2: Player = Player::ALL[1];
const P3: Player = Player::ALL[2];

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn deal(hands: [&str; 3]) -> Deal {
    Deal::from_ranks(hands.map(hand), None).unwrap()
}

/// Does each word of `script` for whoever is to act: `y`, `n` or points, then cards or `-`.
fn act(game: &mut Game, script: &str) {
    for word in script.split_whitespace() {
        let player = game.turn().expect("the game is not over");
        let verdict = match (game.phase(), word.parse()) {
            (Phase::Bidding, Ok(points)) => game.bid(player, Bid::Points(points)),
            (Phase::Bidding, _) => game.bid(player, Bid::Call(word == "y")),
            (Phase::Doubling, _) => game.double(player, word == "y"),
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

fn random_table(rng: &mut Rng) -> (Setup, Deal) {
    let switches = Switch::ALL.iter().copied().filter(|_| rng.chance(0.5));
    let rules = switches.fold(Rules::TOURNAMENT, Rules::with);
    let setup = Setup {
        rules,
        bidding: Bidding::ALL[rng.below(3)],
        doubling: rng.chance(0.5),
        first: Player::ALL[rng.below(3)],
        force_landlord: rng.chance(0.5),
    };
    let shuffle = [Shuffle::Fair, Shuffle::Clumped][rng.below(2)];
    (setup, Deal::random(rng, shuffle))
}

/// Tries one action of any kind by any player, legal about as often as not.
fn try_something(game: &mut Game, rng: &mut Rng) -> bool {
    let player = game.turn().filter(|_| rng.chance(0.9)).unwrap_or(Player::ALL[rng.below(3)]);
    let phases = [Phase::Bidding, Phase::Doubling, Phase::Playing];
    let verdict = match if rng.chance(0.9) { game.phase() } else { phases[rng.below(3)] } {
        Phase::Bidding if rng.chance(0.5) => game.bid(player, Bid::Call(rng.chance(0.5))),
        Phase::Bidding => game.bid(player, Bid::Points(rng.below(7).saturating_sub(2) as u8)),
        Phase::Doubling => game.double(player, rng.chance(0.5)),
        _ => {
            let holder = if rng.chance(0.9) { player } else { player.next() };
            let last = game.view(player).last.filter(|_| rng.chance(0.9));
            let (held, mut plays) = (game.hand(holder), vec![None]);
            let last = last.map(|(_, played)| played.group);
            game.setup().rules.for_each_reading(held.ranks(), last, |play| plays.push(Some(play)));
            match plays[rng.below(plays.len())] {
                None => game.play(player, Hand::EMPTY, None),
                Some(play) if rng.chance(0.5) => game.play(player, play.cards, None),
                Some(play) => game.play(player, held.pick(play.cards).unwrap(), Some(play.group)),
            }
            .map(drop)
        }
    };
    verdict.is_ok()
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

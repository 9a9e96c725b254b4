//! Training the network that imitates the cheats who see the cards.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::{Accepted, Action, Entry, Game};
use qipai::doudizhu::rules::{Play, Variant};
use qipai::doudizhu::train::{SeerLesson, train_seers};
use qipai::doudizhu::trick::VariantPosition;
use qipai::named::Named;
use qipai::rng::Rng;
use rayon::prelude::*;

use crate::population::cheat::{Method, Turn, move_of};
use crate::population::{Population, tuned_on};

/// For each variant.
pub const LESSONS: usize = 40_000;
const ROUNDS: usize = 6;
const SEED: u64 = 26_000;
/// The honest accounts that play one game each, before new ones are drawn.
const ACCOUNTS: usize = 240;
/// Their moves are those of the critic or of the next seat's chance, which have tests of their own.
const LEFT_OUT: [&str; 12] = [
    "checks its move with open hands",
    "makes any move that wins",
    "plays the solver's move",
    "plays three moves out with robots",
    "shows `master` every hand",
    "tries its moves against fair players",
    "settles close choices by sight",
    "knows only where the high cards are",
    "judges its move from the next player's seat",
    "asks a helper how the next player would stand",
    "foresees a round of replies",
    "peeks at short hands and before big cards",
];
/// These search, so each is asked at only one turn in [`SLOW_EVERY`]. No variant has as many players.
const SLOW: [&str; 5] = [
    "only mends a losing move",
    "makes the first move that wins",
    "searches to the end where it can",
    "watches for who can go out unanswered",
    "counts everybody's weak plays before a trick",
];
const SLOW_EVERY: usize = 5;

/// The network's file, from about so many `lessons` in each variant.
pub fn trained_network(lessons: usize) -> Vec<u8> {
    let mut cheats = tuned_on::methods();
    cheats.retain(|method| method.kind == Cheating::SeesCards && !LEFT_OUT.contains(&method.name));
    assert_eq!(cheats.len(), SeerLesson::CHEATS, "the network has an output for each");
    let mut all = Vec::new();
    for &variant in Variant::ALL {
        let (enough, rng) = (all.len() + lessons, &mut Rng::new(SEED + variant as u64));
        while all.len() < enough {
            let population = Population::new(variant, [ACCOUNTS, 1], &[], &[], rng);
            let tables = population.tables(0, rng);
            all.par_extend(
                tables
                    .par_iter()
                    .flat_map_iter(|table| lessons_of(&population.play(table), &cheats)),
            );
        }
        println!("`{variant}` brings the lessons to {}", all.len());
    }
    train_seers(&all, ROUNDS, &mut Rng::new(SEED))
}

fn lessons_of(finished: &Game, cheats: &[Method]) -> Vec<SeerLesson> {
    let (mut game, mut lessons) = (finished.at(0).unwrap(), Vec::new());
    for (index, Entry { player, action, .. }) in finished.entries().enumerate() {
        let usual = Action::from(action);
        if let Accepted::Play(played) = action {
            let (made, question) = (played.map(Play::from), &game.question(player).unwrap());
            let move_in = |deal: &VariantPosition, cheat: &Method| {
                let (position, rng) = (Some(deal), &mut Rng::new(0));
                let turn = &mut Turn {
                    game: &game,
                    position,
                    player,
                    question,
                    usual,
                    accomplice: None,
                    game_seed: 0,
                    rng,
                };
                (cheat.act)(turn).and_then(move_of).unwrap_or(made)
            };
            lessons.extend(SeerLesson::of(&game, made, |number, deals| {
                let cheat = &cheats[number];
                let is_asked = index % SLOW_EVERY == 0 || !SLOW.contains(&cheat.name);
                is_asked.then(|| deals.iter().map(|deal| move_in(deal, cheat)).collect())
            }));
        }
        game.act(player, usual).unwrap();
    }
    lessons
}

//! Each fuzz target passes on its seeds, and the seeds get past the first refusal.

#[path = "../fuzz/src/lib.rs"]
mod targets;

use std::fs;
use std::path::Path;

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::Game;
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;

/// Names each seed as it is taken, so that a failure's output ends with the one at fault.
fn seeds(target: &str) -> impl Iterator<Item = Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(target);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.inspect(|file| println!("{}", file.display())).map(|file| fs::read(file).unwrap())
}

fn assert_every_variant_among(games: &[Game]) {
    for &variant in Variant::ALL {
        assert!(games.iter().any(|game| game.rules().variant() == variant), "{variant:?}");
    }
}

#[test]
fn the_cards_seeds_are_read_as_text_and_as_ids() {
    let (mut text, mut ids) = (Vec::new(), Vec::new());
    for readings in seeds("cards").map(|seed| targets::cards::read(&seed).unwrap()) {
        text.extend(readings.text.iter().map(Hand::to_string));
        ids.extend(readings.ids.iter().map(Hand::to_string));
    }
    for (hands, hand) in [(&text, "3455KK"), (&text, "3TR"), (&ids, "33R"), (&ids, "445")] {
        assert!(hands.iter().any(|read| read == hand), "{hand} is not among {hands:?}");
    }
}

#[test]
fn the_rooms_seeds_play_every_variant_to_a_score() {
    let games = seeds("rooms").filter_map(|seed| targets::rooms::play(&seed).ok());
    let is_scored =
        |game: &Game| game.outcome().is_some_and(|end| end.scores.iter().any(|&score| score != 0));
    assert_every_variant_among(&Vec::from_iter(games.filter(is_scored)));
}

#[test]
fn the_saves_seeds_load_in_every_variant() {
    let games = Vec::from_iter(seeds("saves").flat_map(|seed| targets::saves::load(&seed)));
    assert_every_variant_among(&games);
    assert!(
        games.iter().any(Game::is_puzzle) && games.iter().any(|game| game.setup().anyone_shows)
    );
}

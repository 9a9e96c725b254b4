//! Helpers shared by the test binaries.

#![allow(dead_code, reason = "each binary uses its own few")]

pub mod forecasts;
pub mod games;
pub mod personas;
pub mod ratings;
pub mod rooms;

use std::collections::BTreeSet;

use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::endgame::Puzzle;
use qipai::doudizhu::rules::{Group, Play, Rules, Switch, Variant};
use qipai::named::Named;
use qipai::rng::Rng;

/// The rows of a file in `tests/data`, without its comments and heading.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    lines.map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Cards as the data files write them.
pub fn cards(text: &str) -> Hand {
    if matches!(text, "" | "-" | "pass") { Hand::EMPTY } else { text.parse().unwrap() }
}

/// Cards of any deck, or of none, a letter each.
pub fn letters(text: &str) -> Hand {
    text.trim_matches('-').chars().map(|letter| Rank::from_letter(letter).unwrap()).collect()
}

/// Every lot of cards in `hand`, the empty one first.
pub fn parts(hand: Hand) -> Vec<Hand> {
    hand.ranks().fold(vec![Hand::EMPTY], |parts, rank| {
        let with = |count| parts.iter().map(move |&part| part + Hand::of(rank, count));
        (0..=hand.count(rank)).flat_map(with).collect()
    })
}

/// The play to beat, in its first reading under the loosest rules; `None` for no cards.
pub fn last(text: &str) -> Option<Group> {
    let cards = cards(text);
    (!cards.is_empty()).then(|| Rules::TOURNAMENT.loosened().classify(cards).unwrap())
}

/// As [`last`], with its cards.
pub fn play(text: &str) -> Option<Play> {
    last(text).map(|group| Play { cards: cards(text), group })
}

/// Rules written as for `--rules`.
pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// The cards of each action; none for the pass.
pub fn lots(actions: &[Option<Play>]) -> BTreeSet<Hand> {
    actions.iter().map(|&action| Play::cards_of(action)).collect()
}

/// A row of `endgames.tsv`.
pub struct Published {
    pub rules: Rules,
    pub puzzle: Puzzle,
    pub first_wins: bool,
    pub winning: BTreeSet<Hand>,
    pub note: String,
}

pub fn published_puzzles() -> Vec<Published> {
    let read = |row: Vec<String>| Published {
        rules: rules(if row[5] == "no trio+pair" { "no_trio_pair" } else { "tournament" }),
        puzzle: Puzzle {
            hands: vec![cards(&row[0]), cards(&row[1])],
            last: play(&row[2]),
            ..Puzzle::default()
        },
        first_wins: row[3] == "first",
        winning: row[4].split(' ').filter(|&play| play != "-").map(cards).collect(),
        note: row[8].clone(),
    };
    rows("endgames.tsv").into_iter().map(read).collect()
}

/// A preset with each switch turned on one time in three.
pub fn random_rules(rng: &mut Rng) -> Rules {
    let preset = if rng.chance(0.2) { Rules::DOUZERO } else { Rules::TOURNAMENT };
    let standard = Switch::ALL.iter().copied().filter(|switch| switch.fits(Variant::Standard));
    standard.filter(|_| rng.below(3) == 0).fold(preset, Rules::with)
}

/// `variant` with its own switches drawn at random, and half the time the kickers' too.
pub fn random_rules_in(rng: &mut Rng, variant: Variant) -> Rules {
    let kickers = if rng.chance(0.5) { random_rules(rng) } else { Rules::TOURNAMENT };
    let rules = kickers.without(Switch::ChainBombs).in_variant(variant).unwrap();
    let own = [Switch::ChainBombs, Switch::LongBombs, Switch::BombLimit].into_iter();
    let rules = own.filter(|own| own.fits(variant) && rng.chance(0.5)).fold(rules, Rules::with);
    let limit = rng.chance(0.3).then(|| 4 + rng.below(9) as u8);
    rules.with_rocket_limit(limit).unwrap().checked().unwrap_or(rules)
}

/// `size` cards drawn evenly from `pool`.
pub fn draw(rng: &mut Rng, pool: Hand, size: usize) -> Hand {
    let mut cards: Vec<Rank> = pool.cards().collect();
    rng.shuffle(&mut cards);
    cards.into_iter().take(size).collect()
}

/// A deck of `size` cards or more: the jokers, the twos and a run of ranks. Short ones give hands
/// full of planes and bombs, which an even deal seldom does.
pub fn short_deck(rng: &mut Rng, size: usize) -> Hand {
    let fewest = size.div_ceil(4).clamp(2, 12);
    let length = fewest + rng.below(13 - fewest);
    let run = Rank::all().skip(rng.below(13 - length)).take(length);
    run.chain([Rank::TWO]).fold(Hand::ROCKET, |deck, rank| deck + Hand::of(rank, 4))
}

/// `size` cards from a [`short_deck`].
pub fn dense_hand(rng: &mut Rng, size: usize) -> Hand {
    let deck = short_deck(rng, size);
    draw(rng, deck, size)
}

/// `size` cards of `deck`, eight or more, with a chain bomb among them. The deck must have one.
pub fn chained_hand(rng: &mut Rng, deck: Hand, size: usize) -> Hand {
    let chains = Rules::TOURNAMENT.with(Switch::ChainBombs).chain_bombs(deck);
    let chains: Vec<Group> = chains.filter(|chain| chain.size() <= size).collect();
    let chain = chains[rng.below(chains.len())].body();
    chain + draw(rng, deck - chain, size - chain.len())
}

/// Something to beat, each kind about as often as any other.
pub fn random_group(rng: &mut Rng) -> Group {
    use qipai::doudizhu::rules::Kind;
    loop {
        let kind = Kind::ALL[rng.below(Kind::ALL.len())];
        let length = kind.lengths().start() + (rng.below(4) * rng.below(2)) as u8;
        let rank = Rank::from_index(rng.below(Rank::COUNT)).unwrap();
        if let Some(group) = Group::new(kind, rank, length) {
            return group;
        }
    }
}

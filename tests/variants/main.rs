//! The variants' cards, rules and robots. Their referee is tested with the standard game's.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod faces;
mod hands;
mod moves;
mod readings;
mod robots;

use qipai::doudizhu::cards::{Hand, Rank, RankSet};
use qipai::doudizhu::rules::{Group, Kind, Rules, Switch, Variant};
use qipai::named::Named;
use qipai::rng::Rng;

use common::{draw, letters, parts, random_rules_in};

const WITH_WILD_CARDS: [Variant; 2] = [Variant::Wild, Variant::DoubleWild];

/// A variant and its switches, as in `wild,long_bombs`, with the `wild` ranks.
fn rules_of(text: &str, wild: &str) -> Rules {
    let (variant, switches) = text.split_once(',').unwrap_or((text, "tournament"));
    let rules = Rules::read(Variant::from_name(variant).unwrap(), switches).unwrap();
    rules.with_wild(letters(wild)).unwrap()
}

/// Random switches and wild ranks.
fn random_deal_rules(rng: &mut Rng, variant: Variant) -> Rules {
    let wild = draw(rng, Hand::each(RankSet::ALL - RankSet::JOKERS, 1), variant.wild_count());
    random_rules_in(rng, variant).with_wild(wild).unwrap()
}

/// At most `size` cards, at most `most_wilds` of them wild. The others lie close together, so that
/// chains and bombs are common.
fn dense_cards(rng: &mut Rng, rules: &Rules, size: usize, most_wilds: usize) -> Hand {
    let (naturals, wilds) = rules.naturals_and_wilds(rules.deck().ranks());
    let count = rng.below(most_wilds.min(size).min(wilds.len()) + 1);
    let run = RankSet::run(Rank::from_index(3 + rng.below(12)).unwrap(), 2 + rng.below(9) as u8);
    let ranks = if rng.chance(0.3) { run | RankSet::above(Rank::ACE) } else { run };
    draw(rng, wilds, count) + draw(rng, naturals.only(ranks), size - count)
}

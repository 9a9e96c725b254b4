//! The hint button.

use super::choice::{pick, without_networks};
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::options::Options;
use super::ranking::rank;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Play, Rules};
use crate::doudizhu::trick::{Handicap, Seat, SnapshotView, Table, Trick, View};

/// The hints for a bare hand: the network's choice, and then the rest by the hand that they leave.
pub fn for_hand(
    rules: &Rules,
    hand: Hand,
    last: Option<Group>,
    networks: &mut Networks,
) -> Vec<Play> {
    let last = last.map(Play::body_of);
    let table = table_of(rules, hand, last);
    let others = networks.encoding().plays_in_order(rules, hand, &table);
    let mut preferred = Vec::new();
    // There is no such view if the play to beat shows cards that the deck lacks beside this hand.
    if others.len() > 1
        && let Ok(view) =
            View::from_snapshot(rules, &SnapshotView { hand, last, ..SnapshotView::default() })
    {
        preferred.extend(for_view(&view, &Options::default(), networks).first());
    }
    as_hints(rules, hand, &table, &preferred, &others)
}

/// A table at which the landlord holds `hand`, and an enemy has played `last`.
pub fn table_of(rules: &Rules, hand: Hand, last: Option<Play>) -> Table {
    let mut table = Table::with_deck(rules.deck(), Hand::EMPTY, Handicap::NONE);
    table.trick = last.map(|play| Trick { play, by: Seat::Down });
    table.left[Seat::Landlord] = hand.len() as u8;
    table
}

/// The hints for a view: what a robot with `options` would play if it might neither pass nor bomb,
/// and then the rest in its order.
pub fn for_view(view: &View, options: &Options, networks: &mut Networks) -> Vec<Play> {
    let (rules, hand, table) = (view.rules(), view.hand(), view.table());
    let preferred = match options.uses_networks() {
        true => plays_by_network(&Knowledge::of(view), options, networks),
        false => without_networks(view, options).into_iter().collect(),
    };
    // The network is shown every body, but for some of those that spend wild cards.
    let has_every_body = options.uses_networks() && hand.only(rules.wild()).is_empty();
    let others = match has_every_body {
        true => Vec::new(),
        false => networks.encoding().plays_in_order(rules, hand, table),
    };
    as_hints(rules, hand, table, &preferred, &others)
}

fn plays_by_network(
    knowledge: &Knowledge,
    options: &Options,
    networks: &mut Networks,
) -> Vec<Play> {
    let rng = &mut knowledge.rng(options.seed);
    let mut ranked = rank(knowledge, options.goal, options.taste(), None, networks, rng);
    let all: Vec<Play> = ranked.iter().filter_map(|each| each.action).collect();
    ranked.retain(|each| each.action.is_some() && !each.is_bomb());
    let own = (!ranked.is_empty()).then(|| pick(knowledge, &ranked, options, networks, rng));
    own.flatten().into_iter().chain(all).collect()
}

/// One play for each body, with the fewest wild cards: one that goes out, the `preferred` ones, the
/// `others`, and bombs last. An answer without wild cards comes before any with.
pub fn as_hints(
    rules: &Rules,
    hand: Hand,
    table: &Table,
    preferred: &[Play],
    others: &[Play],
) -> Vec<Play> {
    // A hint is cards alone, so it counts in the reading that they get undeclared.
    let as_read = |&play: &Play| match rules.is_ambiguous() {
        true => rules.check(hand, play.cards, table.last()).ok().flatten(),
        false => Some(play),
    };
    let spent = |play: &Play| play.cards.only(rules.wild()).len();
    let is_cheapest = |hint: &Play| {
        let is_cheaper = |other: &Play| other.group == hint.group && spent(other) < spent(hint);
        spent(hint) == 0 || !others.iter().any(is_cheaper)
    };
    let mut hints: Vec<Play> = Vec::new();
    for play in preferred.iter().chain(others).filter_map(as_read).filter(is_cheapest) {
        if hints.iter().all(|hint| hint.group != play.group) {
            hints.push(play);
        }
    }
    hints.sort_by_key(|play| {
        let spent_on_an_answer = if table.trick.is_some() { spent(play) } else { 0 };
        (!table.goes_out(Some(*play)), play.group.bomb_order(), spent_on_an_answer)
    });
    hints
}

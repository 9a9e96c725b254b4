//! What can be answered without any weights: hints, puzzles, and the levels `classic` and `idle`.
//!
//! Each function is as its namesake of [`Robot`](super::Robot), and gives `None` where that needs a network.

use super::hints::{as_hints, table_of};
use super::options::{Level, Options};
use super::{calls, choice, open_hands};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::{Call, plays_in_order};
use crate::doudizhu::referee::{Action, Question};
use crate::doudizhu::rules::{Group, Play, Rules};
use crate::doudizhu::trick::View;

/// A legal answer to the referee's question, in any phase.
pub fn act(question: &Question, options: &Options) -> Option<Action> {
    if let Question::Play { view, .. } = question {
        return choose(view, options).map(Action::from);
    }
    Some(match call(question, options)? {
        Call::Bid(bid) => Action::Bid(bid),
        Call::Double(factor) => Action::Double(factor),
        Call::Show(_) => unreachable!("only a question of play is one of showing"),
    })
}

/// A legal bid or double.
pub fn call(question: &Question, options: &Options) -> Option<Call> {
    (!options.uses_networks()).then(|| calls::choose_by(question, options, |_, _| None))
}

/// A legal play, or a pass, for the seat to move.
pub fn choose(view: &View, options: &Options) -> Option<Option<Play>> {
    if view.is_puzzle() && options.level_in_force() != Level::Idle {
        return Some(open_hands::choose(view));
    }
    (!options.uses_networks()).then(|| choice::without_networks(view, options))
}

/// The robot's hints, but that none is put first for being the network's choice.
///
/// # Panics
/// If `hand` has more cards than a landlord starts with.
pub fn hints(rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
    let table = table_of(rules, hand, last.map(Play::body_of));
    as_hints(rules, hand, &table, &[], &plays_in_order(rules, hand, &table))
}

/// The same for a view. Only a level without networks puts its own move first.
pub fn hints_with(view: &View, options: &Options) -> Vec<Play> {
    if view.is_puzzle() {
        return open_hands::hints_for(view);
    }
    let (rules, hand, table) = (view.rules(), view.hand(), view.table());
    let preferred = choose(view, options).flatten();
    as_hints(rules, hand, table, preferred.as_slice(), &plays_in_order(rules, hand, table))
}

//! The plays behind a hint button, ordered without any knowledge of the other hands.

use std::cmp::Reverse;

use super::cards::Hand;
use super::rules::{Group, Play, Rules};
use super::split::{By, Splitter};

/// One play for each body that `hand` can play on `last`, with the kickers that it misses least.
/// The play that leaves the best hand comes first, and bombs come last, lowest first.
///
/// # Panics
/// If `hand` has more than [`Hand::MAX_HELD`] cards.
pub fn hints(rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
    assert!(hand.len() <= Hand::MAX_HELD, "no player holds {} cards", hand.len());
    let mut splitter = Splitter::new(*rules, By::Score);
    let mut hints: Vec<(Play, (i32, Reverse<usize>))> = Vec::new();
    rules.for_each_move(hand, last, |play| {
        let merit = match hand - play.cards {
            _ if play.group.kind.is_bomb() => (i32::MIN, Reverse(0)),
            Hand::EMPTY => (i32::MAX, Reverse(0)),
            // Among equals, fewer ranks left means fewer groups broken.
            rest => (splitter.ceiling(rest), Reverse(rest.ranks().size())),
        };
        // The choices of kickers for one body arrive together.
        match hints.last_mut().filter(|(known, _)| known.group == play.group) {
            Some(known) if merit > known.1 => *known = (play, merit),
            Some(_) => {}
            None => hints.push((play, merit)),
        }
    });
    hints.sort_by_key(|&(_, merit)| Reverse(merit));
    hints.into_iter().map(|(play, _)| play).collect()
}

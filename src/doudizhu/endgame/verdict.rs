//! Positions whose winner can be told without a search.

use super::state::{State, has_bomb, loose_ranks};
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::Rules;

/// Whether the landlord wins, if that is plain.
#[inline]
pub(super) fn verdict(rules: &Rules, state: &State) -> Option<bool> {
    let [landlord, down, up] = state.hands;
    if state.last.is_none() && runs_out(rules, state.hand(), state.enemies()) {
        Some(state.landlord_to_move())
    } else if must_let_out(landlord, down) || must_let_out(landlord, up) {
        Some(false)
    } else {
        (up.is_empty() && must_let_out(down, landlord)).then_some(true)
    }
}

/// The ranks at which `enemies` can beat `width` cards of a rank, bombs aside.
#[inline]
pub(super) fn beatable(enemies: [Hand; 2], width: u8) -> RankSet {
    let top = (enemies[0].at_least(width) | enemies[1].at_least(width)).highest();
    top.map_or(RankSet::EMPTY, |top| RankSet::ALL - RankSet::above(top) - RankSet::of(top))
}

/// Whether the leader can play rank by rank with nothing but the last play open to an answer.
#[inline]
fn runs_out(rules: &Rules, hand: Hand, enemies: [Hand; 2]) -> bool {
    let weak = |width| (hand.exactly(width) & beatable(enemies, width)).size();
    let trios = hand.exactly(3).size();
    let plain_trios = !(rules.no_trio_single || rules.no_trio_pair || rules.bare_trio_last_only);
    (weak(1) + weak(2)).saturating_sub(trios) + weak(3) <= 1
        && (plain_trios || trios == 0)
        && !enemies.into_iter().any(has_bomb)
}

/// Whether `enemy` has one card, and `hand` cannot finish without first playing a lower single.
#[inline]
fn must_let_out(hand: Hand, enemy: Hand) -> bool {
    if enemy.len() != 1 {
        return false;
    }
    let singles = hand.exactly(1) & loose_ranks(hand) & beatable([enemy, Hand::EMPTY], 1);
    singles.size() >= 2 + hand.at_least(3).size() + hand.at_least(4).size()
}

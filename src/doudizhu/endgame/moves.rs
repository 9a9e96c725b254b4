//! Which moves the search tries, and in what order. The order never changes an answer.

use super::state::{State, loose_ranks};
use crate::doudizhu::cards::RankSet;
use crate::doudizhu::rules::{Play, Rules};

/// An action and how unpromising it looks.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub action: Option<Play>,
    pub cost: i32,
}

/// Adds the moves worth trying to `moves`, unless one ends the game, when it returns true.
#[inline]
pub(super) fn push_moves(rules: &Rules, state: &State, moves: &mut Vec<Move>) -> bool {
    let (hand, first) = (state.hand(), moves.len());
    let mut goes_out = false;
    rules.for_each_reading(hand, state.last, |play| {
        goes_out |= play.cards == hand;
        if play.group.kickers() == 0 || !wastes_a_kicker(state, play) {
            moves.push(Move { action: Some(play), cost: 0 });
        }
    });
    if goes_out {
        moves.truncate(first);
        return true;
    }
    if state.last.is_some() {
        moves.push(Move { action: None, cost: 0 });
    }
    for each in &mut moves[first..] {
        each.cost = (hand - Play::cards_of(each.action)).ranks().size() as i32;
    }
    false
}

/// Whether a kicker could give way to a lower single or pair that is good for nothing else. The
/// higher one can then stand in for it in every line, unless a partner needed to play between them.
#[inline]
fn wastes_a_kicker(state: &State, play: Play) -> bool {
    let hand = state.hand();
    let kickers = play.cards - play.group.body();
    let loose = loose_ranks(hand);
    [1, 2].into_iter().any(|width| {
        let alike = hand.exactly(width) & loose;
        (alike & kickers.exactly(width)).highest().is_some_and(|used| {
            let up_to_used = RankSet::ALL - RankSet::above(used);
            ((alike - kickers.ranks()) & up_to_used).highest().is_some_and(|spare| {
                (state.partner().ranks() & up_to_used & RankSet::above(spare)).is_empty()
            })
        })
    })
}

//! Which moves the search has to try.

use super::reach::OpponentReach;
use super::state::{State, may_beat};
use crate::doudizhu::cards::RankSet;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::split::loose_ranks;

/// An action and how unpromising it looks.
#[derive(Clone, Copy)]
pub(super) struct RatedAction {
    pub action: Option<Play>,
    pub cost: i32,
}

/// Adds the moves worth trying to `moves`, unless one plainly wins, when it returns true.
#[inline]
pub(super) fn push_moves(rules: &Rules, state: &State, moves: &mut Vec<RatedAction>) -> bool {
    let (hand, enemies, first) = (state.hand(), state.enemies(), moves.len());
    let reach = OpponentReach::of(enemies);
    let mut wins = false;
    rules.for_each_reading(hand, state.last, |play| {
        let keeps_the_lead =
            || !enemies.into_iter().any(|enemy| may_beat(rules, enemy, play.group));
        wins |= play.cards == hand
            || (reach.lets_play_out(rules, hand - play.cards) && keeps_the_lead());
        if play.group.kickers() == 0 || !wastes_a_kicker(state, play) {
            moves.push(RatedAction { action: Some(play), cost: 0 });
        }
    });
    if wins {
        moves.truncate(first);
        return true;
    }
    if state.last.is_some() {
        moves.push(RatedAction { action: None, cost: 0 });
    }
    false
}

/// Whether a kicker could be swapped for a lower single or pair that has no other use. The
/// higher one can then replace it in every later play, unless a partner needed to play between them.
#[inline]
fn wastes_a_kicker(state: &State, play: Play) -> bool {
    let (hand, kickers) = (state.hand(), play.cards - play.group.body());
    let loose = loose_ranks(hand);
    let has_a_lower_spare = |width| {
        let alike = hand.exactly(width) & loose;
        let Some(used) = (alike & kickers.exactly(width)).highest() else { return false };
        let up_to_used = RankSet::ALL - RankSet::above(used);
        let Some(spare) = ((alike - kickers.ranks()) & up_to_used).highest() else { return false };
        (state.partner().ranks() & up_to_used & RankSet::above(spare)).is_empty()
    };
    has_a_lower_spare(1) || has_a_lower_spare(2)
}

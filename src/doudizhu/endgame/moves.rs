//! Which moves the search has to try.

use super::order::Judge;
use super::state::{State, may_beat};
use super::verdict::Threat;
use crate::doudizhu::cards::RankSet;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::split::loose_ranks;

/// An action and how unpromising it looks.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub action: Option<Play>,
    pub cost: i32,
}

/// Adds the moves worth trying to `moves`, unless one plainly wins, when it returns true.
#[inline]
pub(super) fn push_moves(rules: &Rules, state: &State, moves: &mut Vec<Move>) -> bool {
    let (hand, enemies, first) = (state.hand(), state.enemies(), moves.len());
    let threat = Threat::of(enemies);
    let mut wins = false;
    rules.for_each_reading(hand, state.last, |play| {
        let keeps_the_lead =
            || !enemies.into_iter().any(|enemy| may_beat(rules, enemy, play.group));
        wins |=
            play.cards == hand || (threat.lets_run(rules, hand - play.cards) && keeps_the_lead());
        if play.group.kickers() == 0 || !wastes_a_kicker(state, play) {
            moves.push(Move { action: Some(play), cost: 0 });
        }
    });
    if wins {
        moves.truncate(first);
        return true;
    }
    if state.last.is_some() {
        moves.push(Move { action: None, cost: 0 });
    }
    let judge = Judge::new(rules, state, threat);
    moves[first..].iter_mut().for_each(|each| each.cost = judge.cost(each.action));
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

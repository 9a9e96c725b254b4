//! A persona's choice among moves that are about as good.

use super::knowledge::Knowledge;
use super::networks::Networks;
use super::persona::Taste;
use super::ranked::{Ranked, bring_to_front};
use crate::doudizhu::rules::{Kind, Play};

/// What one rank higher counts for, and each doubling of a play's cards, against a liking of 1.
const FOR_EACH_RANK: f32 = 0.15;
const FOR_TWICE_THE_CARDS: f32 = 0.6;
/// No seat plays by taste once an enemy is so near to going out.
const FEW_CARDS: u8 = 2;

/// Brings to the front of `ranked` the move most to `taste`, among those that the actor finds close.
pub fn follow_taste(
    knowledge: &Knowledge,
    taste: &Taste,
    ranked: &mut [Ranked],
    networks: &mut Networks,
) {
    let (view, first) = (&knowledge.seat_view(), ranked[0]);
    if first.sure.is_some() || first.is_bomb() || view.table.nearest_enemy(view.seat) <= FEW_CARDS {
        return;
    }
    let is_on_partner = view.table.trick.is_some_and(|trick| trick.by.sides_with(view.seat));
    let mut rest = |action| networks.plan(view, view.hand - Play::cards_of(action));
    let left_by_first = rest(first.action);
    // In a game that is as good as decided the actor finds every move close, even a silly one.
    let is_natural = |&index: &usize| {
        let Some(play) = ranked[index].action else { return true };
        let left = rest(Some(play));
        !(ranked[index].is_bomb() || (is_on_partner && first.action.is_none()))
            && left.plays <= left_by_first.plays
            && left.bombs >= left_by_first.bombs
            && left.spare_wilds >= left_by_first.spare_wilds
    };
    let is_close =
        |&index: &usize| first.score - ranked[index].score < knowledge.settings.taste_gap;
    let close = (0..ranked.len()).take_while(is_close).filter(is_natural);
    let liking = |&index: &usize| liking(taste, ranked[index].action, first.action);
    // Of equals, `max_by` takes the last.
    let close: Vec<_> = close.collect();
    if let Some(index) = close.into_iter().rev().max_by(|a, b| liking(a).total_cmp(&liking(b))) {
        bring_to_front(ranked, index);
    }
}

/// How much better `action` is liked than the actor's `first`.
fn liking(taste: &Taste, action: Option<Play>, first: Option<Play>) -> f32 {
    let of_play = |Play { cards, group }| {
        taste.height * FOR_EACH_RANK * group.rank.index() as f32
            + taste.length * FOR_TWICE_THE_CARDS * libm::log2f(cards.len() as f32)
            + taste.pairs * f32::from(group.kind == Kind::Pair)
    };
    match (action, first) {
        (Some(play), Some(first)) => of_play(play) - of_play(first),
        (Some(_), None) => taste.eagerness,
        (None, Some(_)) => -taste.eagerness,
        (None, None) => 0.0,
    }
}

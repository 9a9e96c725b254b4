//! Checking the actor's choice against the critic in a few imagined deals, as in the standard game.

use super::imagine::Imagination;
use super::knowledge::{Knowledge, Scratch};
use super::playout::Playout;
use crate::doudizhu::bot::ranking::{Ranked, bring_to_front};
use crate::doudizhu::bot::rivals::{
    DEALS_A_ROUND, DEALS_PLAYED_ON, DEPTH, OPEN_GAME, PLAYED_ON_WEIGHT, ROUNDS, Rivals,
};
use crate::doudizhu::game::Goal;
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::variant::Critic;

/// Brings to the front of `ranked` a move that the critic finds clearly better than the first.
pub fn take_second_look(
    knowledge: &Knowledge,
    ranked: &mut [Ranked],
    goal: Goal,
    scratch: &mut Scratch,
) {
    let (view, mut rivals) = (knowledge.view, Rivals::of(ranked));
    if ranked[0].sure.is_some() || rivals.is_empty() || knowledge.unnamed() > 0 {
        return;
    }
    let (outlook, points_unit) = knowledge.outlook(scratch);
    if !OPEN_GAME.contains(&outlook.win) {
        return;
    }
    let unit = if goal == Goal::Win { 1.0 } else { points_unit };
    let scale = Value::sign(view.seat()) / unit;
    let mut imagination = Imagination::new(knowledge, scratch);
    let (rng, workspace) = (&mut knowledge.rng(0), &mut *scratch.workspace);
    for _ in 0..ROUNDS {
        for _ in 0..DEALS_A_ROUND {
            let deal = imagination.next_deal(knowledge, rng);
            let critic = Critic::new(&knowledge.weights.critic, view.rules(), &deal, workspace);
            rivals.try_in_deal(1.0, |index| {
                scale * critic.value(ranked[index].action, workspace)[goal]
            });
        }
        rivals.drop_trailing();
        if rivals.is_empty() {
            return;
        }
    }
    rivals.keep_finalists();
    let mut playout = Playout::new(knowledge, goal, DEPTH);
    for _ in 0..DEALS_PLAYED_ON {
        let deal = imagination.next_deal(knowledge, rng);
        rivals.try_in_deal(PLAYED_ON_WEIGHT, |index| {
            playout.value(deal, ranked[index].action, workspace)[goal] / unit
        });
    }
    if let Some(index) = rivals.winner() {
        bring_to_front(ranked, index);
    }
}

//! The judge's query.

use super::opening::{self, OPENING_INPUTS};
use super::plan::Planner;
use super::shape::{Answer, THREAT_LEVELS};
use super::view::{PlannedView, VIEW_INPUTS};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::mixing;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Query;

blocks! { VIEW_INPUTS => pub JUDGE_INPUTS;
    TO_MOVE: [seat: exact 4, turn: exact 4, owner_or_none: exact 5],
    OWN_ANSWER: [seat: exact 4, trick_owner: exact 4, answer: exact Answer::COUNT, threat: exact THREAT_LEVELS],
    CONTEST: [seat: exact 4, plays: capped 10, half_enemy_cards: capped 10],
}

/// Each seat has a head.
pub fn ask(view: &SeatView, planner: &mut Planner, query: &mut Query) {
    let (planned, me, table) = (PlannedView::new(*view, planner), view.seat as usize, view.table);
    let inputs = query.start(me);
    planned.write(inputs);
    opening::write(view.opening, table, JUDGE_INPUTS, inputs);
    mixing::write(view.opening, JUDGE_INPUTS + OPENING_INPUTS, inputs);
    let owner = table.trick.map_or(4, |trick| trick.by as usize);
    inputs.on.push(TO_MOVE.at([me, table.turn as usize, owner]));
    inputs.on.push(CONTEST.at([me, planned.hand.plan.plays.into(), planned.nearest[0] / 2]));
    if let Some(last) = table.last() {
        let (answer, _) = Answer::of(view.rules, &planned.hand, last);
        let threat = planned.reach.over(last);
        inputs.on.push(OWN_ANSWER.at([me, planned.owner, answer as usize, threat]));
    }
}

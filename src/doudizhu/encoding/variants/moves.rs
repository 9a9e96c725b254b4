//! The actor's inputs for a move, and for the hand that it leaves.

use super::shape::{Answer, PlannedHand, PlannedShape, THREAT_LEVELS};
use super::view::{PlannedView, VIEW_INPUTS};
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::Group;

// `who` is the nearest enemy, the nearest partner, or the next seat.
blocks! { VIEW_INPUTS => pub ACTOR_INPUTS;
    PLAY: [seat: exact 4, family: exact FAMILIES, rank: exact 15],
    FORM: [follows: exact 2, kind: exact 15, extra_length: capped 4],
    SPENT: [is_bomb: exact 2, wilds_spent: capped 4, wilds_left: capped 4],
    BOMB: [extra_cards: capped 5, grade: exact 5, may_be_beaten: exact 2, plays_left: capped 4],
    PROGRESS: [seat: exact 4, trick_owner: exact 4, change_in_plays: capped 6],
    EXPOSURE: [family: exact FAMILIES, threat: exact THREAT_LEVELS, plays_left: capped 6],
    AGAINST_LEFT: [seat: exact 4, who: exact 3, family_or_pass: exact FAMILIES + 1, to_shed: capped 7],
    REGAIN: [follows: exact 2, family: exact FAMILIES, answer: exact Answer::COUNT, is_final: exact 2],
    PASS: [seat: exact 4, trick_owner: exact 4, threat: exact THREAT_LEVELS],
}

pub fn write_pass(planned: &PlannedView, inputs: &mut Inputs) {
    let threat = planned.view.table.last().map_or(0, |last| planned.reach.over(last));
    inputs.on.push(PASS.at([planned.view.seat as usize, planned.owner, threat]));
    write_against_left(planned, FAMILIES, inputs);
}

#[inline]
pub fn write_play(planned: &PlannedView, group: Group, rest: &PlannedHand, inputs: &mut Inputs) {
    let PlannedView { view, hand, reach, shape, owner, feared_bomb, .. } = planned;
    PlannedShape::new(rest, reach).write_changes(shape, 0, inputs);
    let (me, family, follows) = (view.seat as usize, family(group), usize::from(*owner > 0));
    let plays_left = usize::from(rest.plan.plays);
    let (answer, highest) = Answer::of(view.rules, rest, group);
    let is_final = highest.is_some_and(|rank| reach.over(Group { rank, ..group }) == 0);
    inputs.on.extend([
        PLAY.at([me, family, group.rank.index()]),
        FORM.at([
            follows,
            group.kind as usize,
            (group.length - group.kind.lengths().start()).into(),
        ]),
        SPENT.at([group.kind.is_bomb().into(), hand.wilds - rest.wilds, rest.wilds]),
        PROGRESS.at([me, *owner, (plays_left + 2).saturating_sub(hand.plan.plays.into())]),
        EXPOSURE.at([family, reach.over(group), plays_left]),
        REGAIN.at([follows, family, answer as usize, is_final.into()]),
    ]);
    write_against_left(planned, family, inputs);
    if group.kind.is_bomb() {
        inputs.on.push(BOMB.at([
            group.size().saturating_sub(4),
            group.grade().map_or(0, |grade| grade as usize),
            feared_bomb.is_some_and(|bomb| bomb.beats(group)).into(),
            plays_left,
        ]));
    }
}

#[inline]
fn write_against_left(planned: &PlannedView, family_or_pass: usize, inputs: &mut Inputs) {
    let PlannedView { view, nearest: [enemy, partner], .. } = *planned;
    let next = usize::from(view.table.to_shed(view.next_seat()));
    for (who, to_shed) in [enemy, partner, next].into_iter().enumerate() {
        inputs.on.push(AGAINST_LEFT.at([view.seat as usize, who, family_or_pass, to_shed]));
    }
}

//! The actor's query.

use super::opening;
use super::plan::Planner;
use super::shape::{Answer, PlannedHand, PlannedShape, THREAT_LEVELS};
use super::view::{PlannedView, VIEW_INPUTS};
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::{Inputs, Query};
use crate::doudizhu::rules::{Group, Play};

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

/// Each seat has one head for leading and one for following.
pub fn ask(view: &SeatView, moves: &[Option<Play>], planner: &mut Planner, query: &mut Query) {
    let (planned, me, table) = (PlannedView::new(*view, planner), view.seat as usize, view.table);
    let shared = query.start(2 * me + usize::from(table.trick.is_some()));
    planned.write(shared);
    opening::write(view.opening, table, ACTOR_INPUTS, shared);
    let [enemy, partner] = planned.nearest;
    let next = usize::from(table.to_shed(view.next_seat()));
    for &action in moves {
        let inputs = query.add_move();
        opening::write_move(view.opening, table, action, ACTOR_INPUTS, inputs);
        match action {
            Some(Play { cards, group }) => {
                let rest = view.hand - cards;
                let plan = planner.plan(view.rules, rest, view.kept());
                let rest = PlannedHand::new(view.rules, rest, view.kept(), plan);
                write_play(&planned, group, &rest, inputs);
            }
            None => {
                let threat = table.last().map_or(0, |last| planned.reach.over(last));
                inputs.on.push(PASS.at([me, planned.owner, threat]));
            }
        }
        let family = action.map_or(FAMILIES, |play| family(play.group));
        for (who, to_shed) in [enemy, partner, next].into_iter().enumerate() {
            inputs.on.push(AGAINST_LEFT.at([me, who, family, to_shed]));
        }
    }
}

#[inline]
fn write_play(planned: &PlannedView, group: Group, rest: &PlannedHand, inputs: &mut Inputs) {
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
    if group.kind.is_bomb() {
        inputs.on.push(BOMB.at([
            group.size().saturating_sub(4),
            group.grade().map_or(0, |grade| grade as usize),
            feared_bomb.is_some_and(|bomb| bomb.beats(group)).into(),
            plays_left,
        ]));
    }
}

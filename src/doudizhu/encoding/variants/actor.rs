//! The actor's query.

use super::believed::BeliefEncoder;
use super::moves::{ACTOR_INPUTS, write_pass, write_play};
use super::opening;
use super::plan::Planner;
use super::shape::PlannedHand;
use super::view::PlannedView;
use crate::doudizhu::encoding::beliefs::Beliefs;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Query;
use crate::doudizhu::rules::Play;

/// Each seat has one head for leading and one for following.
pub fn ask(
    view: &SeatView,
    beliefs: &Beliefs,
    moves: &[Option<Play>],
    planner: &mut Planner,
    query: &mut Query,
) {
    let (planned, table) = (PlannedView::new(*view, planner), view.table);
    let believed = BeliefEncoder::new(&planned, beliefs);
    let shared = query.start(2 * view.seat as usize + usize::from(table.trick.is_some()));
    planned.write(shared);
    opening::write(view.opening, table, ACTOR_INPUTS, shared);
    believed.write(shared);
    for &action in moves {
        let inputs = query.add_move();
        opening::write_move(view.opening, table, action, ACTOR_INPUTS, inputs);
        match action {
            Some(Play { cards, group }) => {
                let rest = view.hand - cards;
                let plan = planner.plan(view.rules, rest, view.kept());
                let rest = PlannedHand::new(view.rules, rest, view.kept(), plan);
                write_play(&planned, group, &rest, inputs);
                believed.write_play(group, &plan, inputs);
            }
            None => {
                write_pass(&planned, inputs);
                believed.write_pass(inputs);
            }
        }
    }
}

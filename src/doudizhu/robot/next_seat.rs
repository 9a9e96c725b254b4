//! How the game looks to the next seat after a move. Whoever sees that hand can ask a fair program for it.

use super::knowledge::Knowledge;
use super::networks::Networks;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::VariantPosition;

/// The chance of the side that makes `action` in `deal`, as the judge has it from the next seat's view.
pub fn chance_from_next_seat(
    knowledge: &Knowledge,
    deal: &VariantPosition,
    action: Option<Play>,
    networks: &mut Networks,
) -> f32 {
    if deal.table.goes_out(action) {
        return 1.0;
    }
    let (after, mut history) = (deal.after(action), knowledge.history);
    if let Some(history) = &mut history {
        history.observe(&deal.table, action);
    }
    let next = after.table.turn;
    let view = SeatView::of(next, &after, history.as_ref(), &knowledge.opening);
    let chance = networks.judge(&view).outlook().win;
    if next.sides_with(deal.table.turn) { chance } else { 1.0 - chance }
}

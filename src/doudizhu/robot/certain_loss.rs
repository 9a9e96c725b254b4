//! Moves after which an enemy can certainly go out, before the seat's side moves again.

use super::knowledge::Knowledge;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::Table;

/// What `action` costs, in units of the present stake, if it loses for certain.
pub fn certain_loss(knowledge: &Knowledge, view: &SeatView, action: Option<Play>) -> Option<f32> {
    if view.table.goes_out(action) {
        return None;
    }
    let (mut table, mut payout) = (view.table.after(action), knowledge.payout);
    let stake = payout.apply(action);
    loop {
        if table.turn.sides_with(view.seat) {
            // A partner that cannot answer passes. The seat itself has made its move.
            if table.turn == view.seat || may_answer(knowledge, view, &table) {
                return None;
            }
        } else if let Some(last_play) = going_out(knowledge, view, &table) {
            return Some(stake * payout.apply(last_play) * payout.of_win(&table, table.turn));
        }
        // One peasant may pass, to let another out.
        table.trick?;
        table.apply(None);
    }
}

/// Whether the enemy to move can certainly go out, and with which play if its cards are known.
fn going_out(knowledge: &Knowledge, view: &SeatView, table: &Table) -> Option<Option<Play>> {
    let enemy = table.turn;
    if !knowledge.view.is_count_known(enemy) {
        return None;
    }
    let cards = knowledge.may_hold(enemy, view);
    if table.to_shed(enemy) == 1 {
        let lowest = cards.ranks().lowest()?;
        return table.admits_single(lowest).then_some(None);
    }
    let is_known = cards.len() == table.left[enemy].into();
    let play = is_known.then(|| view.rules.check(cards, cards, table.last()).ok())???;
    (!play.group.kind.is_bomb() || table.handicap.may_bomb(enemy)).then_some(Some(play))
}

/// Whether the partner to move may have a play. It is only ruled out where the cards tell at once.
fn may_answer(knowledge: &Knowledge, view: &SeatView, table: &Table) -> bool {
    let (Some(last), partner) = (table.last(), table.turn) else { return true };
    let held = usize::from(table.left[partner]);
    let is_too_short = held < last.size() && held < view.rules.deck().rocket().len().min(4);
    !(is_too_short && knowledge.view.is_count_known(partner))
}

//! Moves after which an enemy can certainly go out, before the seat's side moves again.

use super::knowledge::Knowledge;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Seat, Table};

/// What `action` costs, in units of the present stake, if it loses for certain.
pub fn certain_loss(knowledge: &Knowledge, view: &SeatView, action: Option<Play>) -> Option<f32> {
    if !is_an_enemy_readable(view) || view.table.goes_out(action) {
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
        } else if has_winning_single(knowledge, view, &table) {
            return Some(stake * payout.of_win(&table, table.turn));
        } else if let Some(play) = play_of_whole_hand(knowledge, view, &table) {
            return Some(stake * payout.apply(Some(play)) * payout.of_win(&table, table.turn));
        }
        // One peasant may pass, to let another out.
        table.trick?;
        table.apply(None);
    }
}

/// Whether an enemy has one card to play, or cards that may all be known. Most turns end here.
fn is_an_enemy_readable(view: &SeatView) -> bool {
    let may_be_known = |enemy: Seat| view.table.left[enemy] <= 3 || view.opening.shown[enemy];
    view.all_hands.is_some()
        || view.table.nearest_enemy(view.seat) <= 1
        || view.enemies().any(may_be_known)
}

/// Whether the enemy to move needs only one more card played, and any card that it may hold will do.
fn has_winning_single(knowledge: &Knowledge, view: &SeatView, table: &Table) -> bool {
    let lowest = || knowledge.may_hold(table.turn, view).ranks().lowest();
    knowledge.view.is_count_known(table.turn)
        && table.to_shed(table.turn) == 1
        && lowest().is_some_and(|lowest| table.admits_single(lowest))
}

/// The play that takes the enemy to move out at once, if its cards are known and make one.
fn play_of_whole_hand(knowledge: &Knowledge, view: &SeatView, table: &Table) -> Option<Play> {
    let (enemy, cards) = (table.turn, knowledge.may_hold(table.turn, view));
    if !knowledge.view.is_count_known(enemy) || cards.len() != table.left[enemy].into() {
        return None;
    }
    let play = view.rules.check(cards, cards, table.last()).ok()??;
    (!play.group.kind.is_bomb() || table.handicap.may_bomb(enemy)).then_some(play)
}

/// Whether the partner to move may have a play. It is only ruled out where the cards tell at once.
fn may_answer(knowledge: &Knowledge, view: &SeatView, table: &Table) -> bool {
    let (Some(last), partner) = (table.last(), table.turn) else { return true };
    let held = usize::from(table.left[partner]);
    let is_too_short = held < last.size() && held < view.rules.deck().rocket().len();
    !(is_too_short && knowledge.view.is_count_known(partner))
}

//! How helper programs play on from the open hands.

use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{Seat, View};

use super::super::honest::baseline_move;
use super::open_table::OpenTable;

/// Whether the side to move wins by `action`, if `choose` makes every later move.
pub fn wins_playout(
    open: &OpenTable,
    action: Option<Play>,
    mut choose: impl FnMut(&OpenTable) -> Option<Play>,
) -> bool {
    let mut later = open.after(action);
    loop {
        if let Some(winner) = later.position.table.winner() {
            return winner.sides_with(open.seat());
        }
        later = later.after(choose(&later));
    }
}

pub fn move_by_rules(open: &OpenTable) -> Option<Play> {
    baseline_move(&screen(open))
}

pub fn move_by_network(open: &OpenTable) -> Option<Play> {
    Robot::default().choose(&screen(open), &Options::default())
}

/// What the seat to move sees by right.
pub fn screen(open: &OpenTable) -> View {
    open.position.view(&open.rules, None)
}

/// Whether the side of `seat` wins against every defence, unless `positions` run out first.
pub fn is_won(open: &OpenTable, seat: Seat, positions: &mut u32) -> Option<bool> {
    let table = open.position.table;
    if let Some(winner) = table.winner() {
        return Some(winner.sides_with(seat));
    }
    *positions = positions.checked_sub(1)?;
    let (mut plays, is_own_side) = (open.legal_plays(), table.turn.sides_with(seat));
    if plays.iter().any(|&play| table.goes_out(Some(play))) {
        return Some(is_own_side);
    }
    // Wild cards make long lists, which take as long as many positions.
    *positions = positions.checked_sub(plays.len() as u32 / 2)?;
    plays.sort_by_key(|play| std::cmp::Reverse(play.cards.len()));
    for action in plays.into_iter().map(Some).chain(table.trick.map(|_| None)) {
        if is_won(&open.after(action), seat, positions)? == is_own_side {
            return Some(is_own_side);
        }
    }
    Some(!is_own_side)
}

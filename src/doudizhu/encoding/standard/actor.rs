//! The actor's query.

use super::believed::BeliefEncoder;
use super::opening::OpeningEncoder;
use super::quick_split::QuickSplitter;
use super::view::{MOVE_INPUTS, ViewEncoder};
use crate::doudizhu::encoding::beliefs::Beliefs;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Query;
use crate::doudizhu::rules::Play;

/// Each seat has one head for leading and one for following.
pub fn ask(
    view: &SeatView,
    beliefs: &Beliefs,
    moves: &[Option<Play>],
    splitter: &mut QuickSplitter,
    query: &mut Query,
) {
    let (encoder, beliefs) = (ViewEncoder::new(*view, splitter), BeliefEncoder::new(view, beliefs));
    let opening = OpeningEncoder { opening: view.opening, start: MOVE_INPUTS };
    let shared = query.start(2 * view.seat as usize + usize::from(view.table.trick.is_some()));
    encoder.state(shared);
    beliefs.state(shared);
    opening.state(view.table, shared);
    opening.chain_bomb_held(None, view.unseen(), shared);
    for &action in moves {
        let (inputs, rest) = (query.add_move(), view.hand - Play::cards_of(action));
        let split = splitter.split(rest);
        encoder.action(action, split, inputs);
        beliefs.action(action, &split, &encoder.odds, inputs);
        opening.action(view.table, action, rest, inputs);
    }
}

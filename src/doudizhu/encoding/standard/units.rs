//! The units in which the networks give their points.

use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::opening::OpeningSummary;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Seat, VariantPosition};

/// Roughly what the bombs in `hand` will multiply the stake by, where each is worth `bomb`.
#[inline]
pub fn bomb_factor(hand: Hand, bomb: f32) -> f32 {
    const BY_DOUBLING_BOMBS: [f32; 7] = [1.0, 1.6, 2.6, 4.1, 6.6, 10.5, 16.8];
    /// The share of the bombs held that are played as bombs.
    const PLAYED: f32 = 0.6;
    if bomb == 2.0 {
        return BY_DOUBLING_BOMBS[hand.bombs().min(6)];
    }
    (0..hand.bombs()).map(|_| 1.0 + PLAYED * (bomb - 1.0)).product()
}

pub fn of_judge(view: &SeatView) -> f32 {
    let factors = &view.opening.factors;
    (1.2 * bomb_factor(view.hand, factors.doubling)).min(factors.headroom(view.table))
}

#[inline]
pub fn of_critic(
    opening: &OpeningSummary,
    position: &VariantPosition,
    action: Option<Play>,
) -> f32 {
    let (VariantPosition { mut hands, ref table }, factors) = (*position, &opening.factors);
    hands[table.turn] -= Play::cards_of(action);
    let held = Seat::STANDARD.map(|seat| bomb_factor(hands[seat], factors.doubling));
    (held.iter().product::<f32>() * factors.of_move(table, action)).min(factors.headroom(table))
}

#[cfg(feature = "train")]
pub fn of_actor(opening: &OpeningSummary, position: &VariantPosition) -> f32 {
    let (seat, factors) = (position.table.turn, &opening.factors);
    let bombs = |seat: Seat| bomb_factor(position.hands[seat], factors.doubling);
    // Scaling by hidden bombs biases the gradient, so it is done only in the rare deals full of them.
    let hidden: f32 = seat.others().map(bombs).iter().product();
    (1.2 * bombs(seat) * (hidden / 3.0).max(1.0)).min(factors.headroom(&position.table))
}

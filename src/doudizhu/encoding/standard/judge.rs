//! The judge's query, and what its outputs say of the unseen cards.

use super::answers;
use super::odds::subject;
use super::opening::{OPENING_INPUTS, OpeningEncoder};
use super::quick_split::QuickSplitter;
use super::view::{OUTLOOK_INPUTS, ViewEncoder};
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::beliefs::Beliefs;
use crate::doudizhu::encoding::interface::JUDGE_WIN;
use crate::doudizhu::encoding::mixing;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::{Outputs, Query, softmax};

/// The win, the points, and one for each count of each rank.
pub const OUTPUTS: usize = 2 + 13 * 4 + 2;

/// Each seat has a head.
pub fn ask(view: &SeatView, splitter: &mut QuickSplitter, query: &mut Query) {
    let inputs = query.start(view.seat as usize);
    ViewEncoder::new(*view, splitter).outlook(inputs);
    let opening = OpeningEncoder { opening: view.opening, start: OUTLOOK_INPUTS };
    opening.state(view.table, inputs);
    opening.chain_bomb_held(Some(view.seat), view.hand, inputs);
    opening.chain_bomb_held(None, view.unseen(), inputs);
    opening.chain_bomb_on_top(view.table, None, inputs);
    mixing::write(view.opening, OUTLOOK_INPUTS + OPENING_INPUTS, inputs);
}

/// What the actor is told. Where a hand is shown, that takes the place of the judge's guess.
pub fn beliefs(view: &SeatView, judge: Outputs) -> Beliefs {
    let (win, pool) = (0.5 + 0.5 * libm::tanhf(judge.get(JUDGE_WIN)), view.pool());
    let Some(hands) = view.all_hands else {
        return answers::beliefs(view, win, |rank| subject_tilts(pool, judge, rank));
    };
    let known = hands[subject(view)].saturating_sub(view.landlord_holds());
    let certain = |rank| std::array::from_fn(|held| f32::from(held == known.count(rank).into()));
    answers::beliefs(view, win, certain)
}

/// The tilts for the subject holding 0 to 4 of the `pool`'s cards of `rank`.
pub fn subject_tilts(pool: Hand, judge: Outputs, rank: Rank) -> [f32; 5] {
    let mut tilts = [0.0; 5];
    for held in 1..=pool.count(rank) {
        tilts[usize::from(held)] = judge.get(tilt_output(rank, held));
    }
    softmax(&mut tilts);
    tilts
}

/// The output that tilts the chance of holding `held` cards of `rank`, one or more.
fn tilt_output(rank: Rank, held: u8) -> usize {
    let of_lower_ranks = if rank == Rank::RED_JOKER { 13 * 4 + 1 } else { 4 * rank.index() };
    2 + of_lower_ranks + usize::from(held) - 1
}

/// Sets the `gradients` of the tilts, towards where the cards really are.
#[cfg(feature = "train")]
pub fn tilt_gradients(view: &SeatView, judge: Outputs, hands: &[Hand], gradients: &mut [f32]) {
    use super::odds::{drawn, hypergeometric};

    const COUNT_WEIGHT: f32 = 0.5;
    let (pool, hidden) = (view.pool(), hands[subject(view)] - view.landlord_holds());
    for rank in pool.ranks() {
        let even = hypergeometric(pool.len(), drawn(view), pool.count(rank));
        let tilts = subject_tilts(pool, judge, rank);
        let tilted: [f32; 5] = std::array::from_fn(|held| even[held] * tilts[held]);
        let total: f32 = tilted.iter().sum();
        for held in 1..=pool.count(rank) {
            let error = f32::from(held == hidden.count(rank)) - tilted[usize::from(held)] / total;
            gradients[tilt_output(rank, held)] = COUNT_WEIGHT * error;
        }
    }
}

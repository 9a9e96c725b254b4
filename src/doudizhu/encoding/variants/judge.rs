//! The judge's query, and what its outputs say of the unseen cards.

use super::opening;
use super::plan::Planner;
use super::shape::{Answer, THREAT_LEVELS};
use super::view::{PlannedView, VIEW_INPUTS};
use crate::doudizhu::cards::{Rank, RankSet};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::{Outputs, Query};

blocks! { VIEW_INPUTS => pub JUDGE_INPUTS;
    TO_MOVE: [seat: exact 4, turn: exact 4, owner_or_none: exact 5],
    OWN_ANSWER: [seat: exact 4, trick_owner: exact 4, answer: exact Answer::COUNT, threat: exact THREAT_LEVELS],
    CONTEST: [seat: exact 4, plays: capped 10, half_enemy_cards: capped 10],
}

/// The win, the points, and one for each rank of each other seat.
pub const OUTPUTS: usize = 2 + 3 * Rank::COUNT;

/// Each seat has a head.
pub fn ask(view: &SeatView, planner: &mut Planner, query: &mut Query) {
    let (planned, me, table) = (PlannedView::new(*view, planner), view.seat as usize, view.table);
    let inputs = query.start(me);
    planned.write(inputs);
    opening::write(view.opening, table, JUDGE_INPUTS, inputs);
    let owner = table.trick.map_or(4, |trick| trick.by as usize);
    inputs.on.push(TO_MOVE.at([me, table.turn as usize, owner]));
    inputs.on.push(CONTEST.at([me, planned.hand.plan.plays.into(), planned.nearest[0] / 2]));
    if let Some(last) = table.last() {
        let (answer, _) = Answer::of(view.rules, &planned.hand, last);
        let threat = planned.reach.over(last);
        inputs.on.push(OWN_ANSWER.at([me, planned.owner, answer as usize, threat]));
    }
}

/// How much likelier than in an even deal the seat in `place` is to hold each unseen card of
/// `rank`. The dead cards have 1.
pub fn pull(view: &SeatView, judge: Outputs, place: usize, rank: Rank) -> f32 {
    const MOST: f32 = 6.0;
    judge.get(pull_output(view, place, rank)).clamp(-MOST, MOST).exp()
}

/// The output behind [`pull`]. Wild cards borrow those of the lowest ranks, and the natural ranks
/// move up, so that an output means much the same in every deal.
fn pull_output(view: &SeatView, place: usize, rank: Rank) -> usize {
    let wild = view.rules.wild();
    let higher_wilds = (wild & RankSet::above(rank)).size();
    let index = if wild.contains(rank) { higher_wilds } else { rank.index() + higher_wilds };
    2 + place * Rank::COUNT + index
}

/// Sets the `gradients` of the pulls, towards where the cards really are.
#[cfg(feature = "train")]
pub fn pull_gradients(
    view: &SeatView,
    judge: Outputs,
    hands: &[crate::doudizhu::cards::Hand],
    gradients: &mut [f32],
) {
    use crate::doudizhu::trick::{Seat, by_seat};

    const CARD_WEIGHT: f32 = 0.25;
    let pool = view.pool();
    let mut hidden = by_seat(|seat| hands[seat]);
    hidden[Seat::Landlord] -= view.landlord_holds();
    for rank in pool.ranks() {
        let mut shares = [0.0; 3];
        for (place, other) in view.others().enumerate() {
            shares[place] = hidden[other].len() as f32 * pull(view, judge, place, rank);
        }
        let total = shares.iter().sum::<f32>() + view.table.deck.dead_size() as f32;
        for (place, other) in view.others().enumerate() {
            let expected = f32::from(pool.count(rank)) * shares[place] / total;
            gradients[pull_output(view, place, rank)] =
                CARD_WEIGHT * (f32::from(hidden[other].count(rank)) - expected);
        }
    }
}

//! The inputs for the doubles, the shown hands and the room's factors, which encoding 4 appends.

use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::factors::{WORTHS, unusual_worth};
use crate::doudizhu::encoding::opening::OpeningSummary;
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Scoring, Seat, Table};

// A usual room without doubling switches none of these on.
blocks! { 0 => pub OPENING_INPUTS;
    DOUBLE: [seat: exact 4, doublings: capped 3],
    SHOWN: [seat: exact 4],
    HEADROOM: [doublings: exact HEADROOMS],
    NEXT_BOMB: [worth: exact WORTHS],
    SPRING: [worth: exact WORTHS],
    BOMB_PLAYED: [is_landlord: exact 2, usual_doublings: capped 3, doublings: capped 4],
}

/// A cap that is further off than so many doublings goes unmentioned.
const HEADROOMS: usize = 7;

/// The inputs that every move shares, in the blocks that begin at `start`.
pub fn write(opening: &OpeningSummary, table: &Table, start: usize, inputs: &mut Inputs) {
    let OpeningSummary { doubles, shown, factors, .. } = opening;
    let mut push = |input: Option<u16>| inputs.on.extend(input.map(|input| start as u16 + input));
    for &seat in table.deck.seats() {
        let me = seat as usize;
        push(doubles[seat].map(|factor| DOUBLE.at([me, doublings(factor.into())])));
        push(shown[seat].then(|| SHOWN.at([me])));
    }
    let left = doublings(factors.headroom(table));
    push((left < HEADROOMS).then(|| HEADROOM.at([left])));
    push(unusual_worth(factors.doubling).map(|worth| NEXT_BOMB.at([worth])));
    if table.spring_for(Seat::Landlord) || table.spring_for(Seat::Down) {
        push(unusual_worth(factors.spring).map(|worth| SPRING.at([worth])));
    }
}

/// The further input for a bomb that pays more or less than in the usual room.
#[inline]
pub fn write_move(
    opening: &OpeningSummary,
    table: &Table,
    action: Option<Play>,
    start: usize,
    inputs: &mut Inputs,
) {
    let Some(bomb) = action.map(|play| play.group).filter(|group| group.kind.is_bomb()) else {
        return;
    };
    let usual = Scoring::usual_in(opening.rules.variant()).bomb_factor(bomb).times as f32;
    let factor = opening.factors.of_move(table, action);
    if factor != usual {
        let is_landlord = usize::from(table.turn == Seat::Landlord);
        let input = BOMB_PLAYED.at([is_landlord, doublings(usual), doublings(factor)]);
        inputs.on.push(start as u16 + input);
    }
}

/// How many whole doublings there are in `factor`.
pub fn doublings(factor: f32) -> usize {
    (factor as u32).max(1).ilog2() as usize
}

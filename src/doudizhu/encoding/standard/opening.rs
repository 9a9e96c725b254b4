//! The inputs for the calls and the room's factors, which every network has from encoding 2.

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::factors::{WORTHS, unusual_worth};
use crate::doudizhu::encoding::opening::{OpeningSummary, SeatBid};
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::{Play, Switch};
use crate::doudizhu::trick::{Seat, Table};

// A standard room without an auction switches none of these on.
blocks! { 0 => pub OPENING_INPUTS;
    BID: [seat: exact 3, bid: exact SeatBid::COUNT],
    DOUBLE: [seat: exact 3, doublings: capped 3],
    SHOWN: [seat: exact 3],
    NEXT_BOMB: [worth: exact WORTHS],
    HEADROOM: [doublings: exact 4],
    SPRING: [worth: exact WORTHS],
    BOMB_PLAYED: [seat: exact 3, worth: exact WORTHS],
    CHAIN_BOMB_HELD: [seat_or_unseen: exact 4, extra_fours: capped 2],
    CHAIN_BOMB_ON_TOP: [owner: exact 3, extra_fours: capped 2],
}

/// Encodes the opening, in the blocks that begin at `start`.
#[derive(Clone, Copy)]
pub struct OpeningEncoder<'a> {
    pub opening: &'a OpeningSummary,
    pub start: usize,
}

impl OpeningEncoder<'_> {
    /// The inputs that every move shares.
    pub fn state(self, table: &Table, inputs: &mut Inputs) {
        let OpeningSummary { bids, doubles, shown, factors, .. } = self.opening;
        for seat in Seat::STANDARD {
            let me = seat as usize;
            self.push(bids.map(|bids| BID.at([me, bids[seat] as usize])), inputs);
            let doublings = doubles[seat].map(|factor| factor.max(1).ilog2() as usize);
            self.push(doublings.map(|doublings| DOUBLE.at([me, doublings])), inputs);
            self.push(shown[seat].then(|| SHOWN.at([me])), inputs);
        }
        let headroom = factors.headroom(table);
        let worth = |factor: f32| unusual_worth(factor.min(headroom));
        self.push(worth(factors.doubling).map(|worth| NEXT_BOMB.at([worth])), inputs);
        let doublings = (headroom < 16.0).then(|| (headroom as u32).ilog2() as usize);
        self.push(doublings.map(|doublings| HEADROOM.at([doublings])), inputs);
        if table.spring_for(Seat::Landlord) || table.spring_for(Seat::Down) {
            self.push(worth(factors.spring).map(|worth| SPRING.at([worth])), inputs);
        }
    }

    /// The further inputs for a move that leaves `rest`: a bomb that does not just double the
    /// stake, and chain bombs.
    #[inline]
    pub fn action(self, table: &Table, action: Option<Play>, rest: Hand, inputs: &mut Inputs) {
        if action.is_some_and(|play| play.group.kind.is_bomb()) {
            let worth = unusual_worth(self.opening.factors.of_move(table, action));
            self.push(worth.map(|worth| BOMB_PLAYED.at([table.turn as usize, worth])), inputs);
        }
        self.chain_bomb_held(Some(table.turn), rest, inputs);
        self.chain_bomb_on_top(table, action, inputs);
    }

    /// The longest chain bomb of a seat, or with `None` of the unseen cards.
    #[inline]
    pub fn chain_bomb_held(self, holder: Option<Seat>, cards: Hand, inputs: &mut Inputs) {
        if self.opening.rules.has(Switch::ChainBombs) {
            let fours = cards.at_least(4) & RankSet::CHAINABLE;
            let extra = [3, 2].into_iter().find(|&length| !fours.run_tops(length).is_empty());
            let holder = holder.map_or(3, |seat| seat as usize);
            let input = extra.map(|length| CHAIN_BOMB_HELD.at([holder, usize::from(length) - 2]));
            self.push(input, inputs);
        }
    }

    /// The chain bomb that is on top once `action` is made at `table`.
    #[inline]
    pub fn chain_bomb_on_top(self, table: &Table, action: Option<Play>, inputs: &mut Inputs) {
        let (play, owner) = match (action, table.trick) {
            (Some(play), _) => (play, table.turn),
            (None, Some(trick)) => (trick.play, trick.by),
            (None, None) => return,
        };
        if play.group.kind.is_bomb() && play.cards.len() >= 8 {
            let input = CHAIN_BOMB_ON_TOP.at([owner as usize, play.cards.len() / 4 - 2]);
            self.push(Some(input), inputs);
        }
    }

    #[inline]
    fn push(self, input: Option<u16>, inputs: &mut Inputs) {
        inputs.on.extend(input.map(|input| self.start as u16 + input));
    }
}

//! The bidder's inputs: a hand before the first lead, and what has been said.

use super::blocks::{Axis, Block, Inputs, blocks};
use super::quick_split::QuickSplitter;
use super::shape::{EnemyReach, SHAPE_INPUTS, Shape};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::Seat;
use crate::doudizhu::neural::terms::SeatBid;
use crate::doudizhu::referee::{Bid, Bidding, NO_DOUBLE};

// After the hand's shape. A `place` is 0 for the player, 1 for the next and 2 for the previous.
blocks! { SHAPE_INPUTS => pub CALL_INPUTS;
    HELD: [rank: exact 15, count: exact 4],
    UNSEEN_BOMBS: [fours: capped 6, has_rocket: exact 2],
    BOTTOM: [is_landlord: exact 2, rank: exact 15, count: capped 2],
    SEAT: [seat_or_none: exact 4],
    SAID: [seat_or_none: exact 4, place: exact 3, bid: exact SeatBid::COUNT],
    DOUBLED: [seat: exact 3, place: exact 3, doublings: capped 3],
    SHOWN: [place: exact 3],
    STYLE: [bidding: exact 4, landlord_is_forced: exact 2],
    DOUBLING: [most_doublings: capped 3, together: exact 2, only_redouble: exact 2],
    MAY_SHOW: [yes: exact 1],
    BOMB_WORTH: [worth: exact 2],
    CHAIN_BOMBS: [yes: exact 1],
    BID: [bid: exact SeatBid::COUNT, players_unasked: exact 3],
    DOUBLE: [seat: exact 3, doublings: capped 3],
    SHOW: [shows: exact 2],
}

/// A choice before the first lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Bid(Bid),
    /// The factor; 1 declines.
    Double(u8),
    Show(bool),
}

impl Call {
    /// Whether it leaves things as they are.
    pub fn declines(self) -> bool {
        match self {
            Self::Bid(bid) => bid.is_pass(),
            Self::Double(factor) => factor == NO_DOUBLE,
            Self::Show(shows) => !shows,
        }
    }
}

/// What the bidder is told of a room. It learns with just what each question tells of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoomSummary {
    pub bidding: Bidding,
    /// Whether the first bidder is the landlord when all pass.
    pub landlord_is_forced: bool,
    /// The largest factor of a double; 1 without doubling.
    pub most_double: u8,
    pub doubles_together: bool,
    pub only_redouble: bool,
    pub may_show: bool,
    /// What a bomb multiplies the stake by.
    pub bomb: f32,
    pub chain_bombs: bool,
}

/// What a player knows before the first lead. Arrays hold the player, the next and the previous.
#[derive(Clone, Copy, Debug)]
pub struct CallSight {
    pub room: RoomSummary,
    /// The landlord's includes the bottom.
    pub hand: Hand,
    /// `None` during the auction.
    pub seat: Option<Seat>,
    /// Empty while it is not known.
    pub bottom: Hand,
    /// `None` where the view does not tell of the auction.
    pub bids: Option<[SeatBid; 3]>,
    /// The latest bid that was no pass.
    pub standing: Option<Bid>,
    pub doubles: [Option<u8>; 3],
    pub shown: [bool; 3],
}

impl CallSight {
    /// The inputs that every call shares.
    pub fn state(&self, splitter: &mut QuickSplitter, inputs: &mut Inputs) {
        let Self { hand, seat, bottom, .. } = *self;
        let unseen = Hand::DECK - hand;
        let shape = Shape::new(hand, splitter.split(hand), &EnemyReach::of(unseen, Hand::MAX_HELD));
        inputs.clear();
        shape.details(0, inputs);
        shape.summary(0, inputs);
        let (on, role) = (&mut inputs.on, seat.map_or(3, |seat| seat as usize));
        on.extend(
            hand.ranks().map(|rank| HELD.at([rank.index(), usize::from(hand.count(rank)) - 1])),
        );
        on.push(UNSEEN_BOMBS.at([unseen.at_least(4).size(), unseen.has_rocket().into()]));
        let is_landlord = usize::from(seat == Some(Seat::Landlord));
        on.extend(bottom.ranks().map(|rank| {
            BOTTOM.at([is_landlord, rank.index(), usize::from(bottom.count(rank)) - 1])
        }));
        on.push(SEAT.at([role]));
        for place in 0..3 {
            on.extend(self.bids.map(|bids| SAID.at([role, place, bids[place] as usize])));
            on.extend(
                self.doubles[place].map(|factor| DOUBLED.at([role, place, doublings(factor)])),
            );
            on.extend(self.shown[place].then(|| SHOWN.at([place])));
        }
        self.room.state(inputs);
    }

    /// The further input for one call.
    pub fn call(&self, call: Call, inputs: &mut Inputs) {
        inputs.clear();
        inputs.on.push(match call {
            Call::Bid(bid) => {
                let [own, others @ ..] = self.bids.unwrap_or([SeatBid::Unasked; 3]);
                let unasked = others.iter().filter(|&&said| said == SeatBid::Unasked).count();
                BID.at([own.then(bid, self.standing) as usize, unasked])
            }
            Call::Double(factor) => {
                DOUBLE.at([self.seat.map_or(0, |seat| seat as usize), doublings(factor)])
            }
            Call::Show(shows) => SHOW.at([shows.into()]),
        });
    }
}

impl RoomSummary {
    /// No auction, and no option.
    pub const PLAIN: Self = Self {
        bidding: Bidding::None,
        landlord_is_forced: false,
        most_double: NO_DOUBLE,
        doubles_together: false,
        only_redouble: false,
        may_show: false,
        bomb: 2.0,
        chain_bombs: false,
    };

    fn state(&self, inputs: &mut Inputs) {
        let on = &mut inputs.on;
        let style = match self.bidding {
            Bidding::Points => 0,
            Bidding::Rob => 1,
            Bidding::Call => 2,
            Bidding::None => 3,
        };
        on.push(STYLE.at([style, self.landlord_is_forced.into()]));
        on.push(DOUBLING.at([
            doublings(self.most_double),
            self.doubles_together.into(),
            self.only_redouble.into(),
        ]));
        on.extend(self.may_show.then(|| MAY_SHOW.at([0])));
        let is_unusual = !(1.75..2.5).contains(&self.bomb);
        on.extend(is_unusual.then(|| BOMB_WORTH.at([(self.bomb > 2.0).into()])));
        on.extend(self.chain_bombs.then(|| CHAIN_BOMBS.at([0])));
    }
}

fn doublings(factor: u8) -> usize {
    factor.max(1).ilog2() as usize
}

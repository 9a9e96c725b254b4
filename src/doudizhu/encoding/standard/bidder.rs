//! The bidder's inputs: a hand before the first lead, and what has been said.

use super::quick_split::QuickSplitter;
use super::shape::{EnemyReach, SHAPE_INPUTS, SplitShape};
use super::units::bomb_factor;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::calls::Call;
use crate::doudizhu::encoding::factors::limited;
use crate::doudizhu::encoding::opening::{OpeningSummary, SeatBid};
use crate::doudizhu::net::{Inputs, Query};
use crate::doudizhu::referee::{BidQuestion, Bidding, NO_DOUBLE, Question};
use crate::doudizhu::rules::Switch;
use crate::doudizhu::trick::{Bid, Combine, Seat, View};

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

/// One head serves the auction, one the landlord after it and one the peasants. Returns the unit,
/// which is larger with bombs, and with doubles to come.
pub fn ask(
    question: &Question,
    calls: &[Call],
    splitter: &mut QuickSplitter,
    query: &mut Query,
) -> f32 {
    let view = CallView::of(question);
    let situation = view.seat.map_or(0, |seat| 1 + usize::from(seat != Seat::Landlord));
    view.state(splitter, query.start(situation));
    for &call in calls {
        view.call(call, query.add_move());
    }
    let most_double = f32::from(view.room.most_double.min(4));
    let doubles = match view.seat {
        None => most_double,
        Some(Seat::Landlord) => 1.0,
        Some(_) => most_double.sqrt(),
    };
    1.5 * bomb_factor(view.hand, view.room.bomb) * doubles
}

/// What the bidder is told of a room. It learns with just what each question tells of it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct RoomSummary {
    bidding: Bidding,
    /// Whether the first bidder is the landlord when all pass.
    landlord_is_forced: bool,
    /// The largest factor of a double; 1 without doubling.
    most_double: u8,
    doubles_together: bool,
    only_redouble: bool,
    may_show: bool,
    /// What a bomb multiplies the stake by.
    bomb: f32,
    chain_bombs: bool,
}

/// What a player knows before the first lead. Arrays hold the player, the next and the previous.
#[derive(Clone, Copy, Debug)]
struct CallView {
    room: RoomSummary,
    /// The landlord's includes the bottom.
    hand: Hand,
    /// `None` during the auction.
    seat: Option<Seat>,
    /// Empty while it is not known.
    bottom: Hand,
    /// `None` where the view does not tell of the auction.
    bids: Option<[SeatBid; 3]>,
    /// The latest bid that was no pass.
    standing: Option<Bid>,
    doubles: [Option<u8>; 3],
    shown: [bool; 3],
}

impl CallView {
    fn of(question: &Question) -> Self {
        match question {
            Question::Bid(question) => Self::in_auction(question),
            Question::Double { view, factors } => {
                let most_double = factors.iter().next_back().unwrap_or(NO_DOUBLE);
                Self::after_auction(view, RoomSummary { most_double, ..RoomSummary::PLAIN })
            }
            Question::Play { view, .. } => {
                Self::after_auction(view, RoomSummary { may_show: true, ..RoomSummary::PLAIN })
            }
        }
    }

    fn in_auction(question: &BidQuestion) -> Self {
        let BidQuestion { hand, bidding, ref earlier, scoring, .. } = *question;
        let doubling = question.doubling.unwrap_or_default();
        let most_double = question.doubling.and_then(|_| doubling.offered().iter().next_back());
        let room = RoomSummary {
            bidding,
            landlord_is_forced: question.force_landlord,
            most_double: most_double.unwrap_or(NO_DOUBLE),
            doubles_together: doubling.together,
            only_redouble: doubling.redouble,
            bomb: if scoring.combine == Combine::Add { 2.0 } else { limited(scoring.bomb) },
            ..RoomSummary::PLAIN
        };
        // Players speak in turn, so counting back from this one gives each bid's place.
        let place = |at: usize| (3 - (earlier.len() - at) % 3) % 3;
        let [own, next, previous, _] =
            SeatBid::of_auction(earlier.iter().enumerate().map(|(at, &bid)| (place(at), bid)));
        Self {
            room,
            hand,
            seat: None,
            bottom: Hand::EMPTY,
            bids: Some([own, next, previous]),
            standing: earlier.iter().copied().rfind(|bid| !bid.is_pass()),
            doubles: [None; 3],
            shown: [false; 3],
        }
    }

    /// `room` has what the question itself tells.
    fn after_auction(view: &View, room: RoomSummary) -> Self {
        let (seat, opening) = (view.seat(), OpeningSummary::of(view));
        let places = [seat, seat.next(), seat.previous()];
        let bidding = match view.opening().bids.first() {
            Some((_, Bid::Points(_))) => Bidding::Points,
            Some((_, Bid::Call(_))) => Bidding::Rob,
            None => Bidding::None,
        };
        let chain_bombs = view.rules().has(Switch::ChainBombs);
        Self {
            room: RoomSummary { bidding, bomb: opening.factors.doubling, chain_bombs, ..room },
            hand: view.hand(),
            seat: Some(seat),
            bottom: view.table().bottom,
            bids: opening.bids.map(|bids| places.map(|each| bids[each])),
            standing: None,
            doubles: places.map(|each| opening.doubles[each]),
            shown: places.map(|each| opening.shown[each]),
        }
    }

    /// The inputs that every call shares.
    fn state(&self, splitter: &mut QuickSplitter, inputs: &mut Inputs) {
        let Self { hand, seat, bottom, .. } = *self;
        let unseen = Hand::DECK - hand;
        let shape =
            SplitShape::new(hand, splitter.split(hand), &EnemyReach::of(unseen, Hand::MAX_HELD));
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
    fn call(&self, call: Call, inputs: &mut Inputs) {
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
    const PLAIN: Self = Self {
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

//! The referee's questions before the first lead, as the bidder weighs them.

use arrayvec::ArrayVec;

use super::encode::{Call, CallSight, RoomSummary};
use super::terms::{SeatBid, Stakes, Terms};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Bid, BySeat, Factor, Scoring, Seat, View};
use crate::doudizhu::referee::{
    BidQuestion, Bidding, DoubleFactors, NO_DOUBLE, TOP_BID, is_too_strong_to_pass,
};
use crate::doudizhu::rules::Variant;

/// A call that a player may make.
#[derive(Clone, Copy, Debug)]
pub struct Alternative {
    pub call: Call,
    /// What the player then wins or loses, before any bomb, spring or later call. In the auction, a
    /// bid counts as the landlord's and a pass as a peasant's.
    pub stake: f32,
}

impl Alternative {
    /// The expected points, from the bidder's `value` of the call. `readiness` is added to the value
    /// of every call that does not decline.
    pub fn points(&self, value: f32, readiness: f32) -> f32 {
        self.stake * if self.call.declines() { value } else { value + readiness }
    }
}

/// What a player knows, and the calls open to them: never none.
pub struct Choice {
    pub sight: CallSight,
    pub alternatives: ArrayVec<Alternative, 4>,
}

impl Choice {
    /// The alternative with the most `points`.
    pub fn best(&self, mut points: impl FnMut(&Alternative) -> f32) -> Option<Alternative> {
        let valued = self.alternatives.iter().map(|each| (points(each), *each));
        valued.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, best)| best)
    }

    /// A turn in the auction.
    pub fn of_bid(question: &BidQuestion) -> Self {
        let BidQuestion { hand, bidding, ref earlier, scoring, .. } = *question;
        let doubling = question.doubling.unwrap_or_default();
        let room = RoomSummary {
            bidding,
            landlord_is_forced: question.force_landlord,
            most_double: question
                .doubling
                .and_then(|_| doubling.offered().iter().next_back())
                .unwrap_or(NO_DOUBLE),
            doubles_together: doubling.together,
            only_redouble: doubling.redouble,
            bomb: Stakes::of(&scoring).bomb,
            ..RoomSummary::PLAIN
        };
        // Players speak in turn, so counting back from this one gives each bid's place.
        let place = |at: usize| (3 - (earlier.len() - at) % 3) % 3;
        let bids =
            SeatBid::of_auction(earlier.iter().enumerate().map(|(at, &bid)| (place(at), bid)));
        let sight = CallSight {
            room,
            hand,
            seat: None,
            bottom: Hand::EMPTY,
            bids: Some(bids),
            standing: earlier.iter().copied().rfind(|bid| !bid.is_pass()),
            doubles: [None; 3],
            shown: [false; 3],
        };
        let alternative = |bid: Bid| {
            let enemies = if bid.is_pass() { 1.0 } else { 2.0 };
            let stake = enemies
                * multiplier_after(
                    Variant::Standard,
                    earlier.iter().copied().chain([bid]),
                    &scoring,
                );
            Alternative { call: Call::Bid(bid), stake }
        };
        Self { sight, alternatives: open_bids(question).into_iter().map(alternative).collect() }
    }

    /// Whether to double, in a view from before the first lead. The points grow in line with the
    /// factor, so those between the smallest and the largest are left out.
    pub fn of_double(view: &View, factors: DoubleFactors) -> Self {
        let (mut ascending, opening) = (factors.iter(), view.opening());
        let factors = [Some(NO_DOUBLE), ascending.next(), ascending.next_back()];
        let alternative = |factor: u8| {
            let mut doubles = opening.doubles;
            doubles[view.seat()] = Some(factor);
            let stake = multiplier(view) * exposure(view.seat(), doubles);
            Alternative { call: Call::Double(factor), stake }
        };
        let mut sight = sight_after_auction(view);
        sight.room.most_double = factors.into_iter().flatten().max().unwrap_or(NO_DOUBLE);
        Self { sight, alternatives: factors.into_iter().flatten().map(alternative).collect() }
    }

    /// Whether the landlord shows their hand before the first lead.
    pub fn of_showing(view: &View) -> Self {
        let opening = view.opening();
        let stake = multiplier(view) * exposure(view.seat(), opening.doubles);
        let factor = (opening.scoring.show as f32).min(opening.headroom());
        let alternatives = [
            Alternative { call: Call::Show(false), stake },
            Alternative { call: Call::Show(true), stake: factor * stake },
        ];
        let mut sight = sight_after_auction(view);
        sight.room.may_show = true;
        Self { sight, alternatives: alternatives.into_iter().collect() }
    }
}

/// What `seat` wins or loses for each unit of the multiplier, after these `doubles`.
pub fn exposure(seat: Seat, doubles: BySeat<Option<u8>>) -> f32 {
    let factor = |seat: Seat| f32::from(doubles[seat].unwrap_or(NO_DOUBLE));
    let enemies = seat.others().into_iter().filter(|other| !other.sides_with(seat));
    factor(seat) * enemies.map(factor).sum::<f32>()
}

fn multiplier(view: &View) -> f32 {
    view.opening().multiplier.unwrap_or(1).max(1) as f32
}

/// The multiplier if the auction ended with these `bids`; 1 if all are passes.
pub fn multiplier_after(
    variant: Variant,
    bids: impl Iterator<Item = Bid>,
    scoring: &Scoring,
) -> f32 {
    let factors: Vec<Factor> = scoring.factors_of_bids(variant, bids).collect();
    scoring.multiplier(&factors) as f32
}

/// The bids that the referee would accept.
pub fn open_bids(question: &BidQuestion) -> ArrayVec<Bid, 4> {
    let earlier = question.earlier.iter().copied();
    let mut bids: ArrayVec<_, 4> = if question.bidding == Bidding::Points {
        let standing = earlier.clone().map(Bid::points).max().unwrap_or(0);
        (0..=TOP_BID).filter(|&points| points == 0 || points > standing).map(Bid::Points).collect()
    } else {
        [false, true].map(Bid::Call).into_iter().collect()
    };
    if question.must_bid && is_too_strong_to_pass(question.hand, earlier) {
        bids.retain(|bid| !bid.is_pass());
    }
    bids
}

fn sight_after_auction(view: &View) -> CallSight {
    let (seat, terms) = (view.seat(), Terms::of(view));
    let places = [seat, seat.next(), seat.previous()];
    let bidding = match view.opening().bids.first() {
        Some((_, Bid::Points(_))) => Bidding::Points,
        Some((_, Bid::Call(_))) => Bidding::Rob,
        None => Bidding::None,
    };
    CallSight {
        room: RoomSummary {
            bidding,
            bomb: terms.stakes.bomb,
            chain_bombs: terms.chain_bombs,
            ..RoomSummary::PLAIN
        },
        hand: view.hand(),
        seat: Some(seat),
        bottom: view.table().bottom,
        bids: terms.bids.map(|bids| places.map(|each| bids[each])),
        standing: None,
        doubles: places.map(|each| terms.doubles[each]),
        shown: places.map(|each| terms.shown[each]),
    }
}

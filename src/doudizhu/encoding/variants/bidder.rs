//! The bidder's query.

use super::bombs::{likely_stake, typical_factor};
use super::opening::doublings;
use super::plan::Planner;
use super::shape::{PlannedHand, PlannedShape, Reach, SHAPE_INPUTS};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::calls::Call;
use crate::doudizhu::encoding::opening::{BidHeight, OpeningSummary};
use crate::doudizhu::net::{Inputs, Query};
use crate::doudizhu::referee::{BidQuestion, Bidding, Question};
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Bid, Seat, View};

// After the shape of the hand. A `bid` is a pass, 1 to 3 points, or a yes.
blocks! { SHAPE_INPUTS => pub BIDDER_INPUTS;
    HELD: [rank: exact 15, count: capped 6],
    WILD_RANK: [rank: exact 13],
    AUCTION: [style: exact 3, spoken: capped 5, rival_bids: capped 4, has_bid: exact 2],
    STANDING: [points: exact 4, landlord_is_forced: exact 2],
    OFFER: [bid: exact 5, spoken: capped 5, earlier_bids: capped 4],
}

// What encoding 4 appends: the room, and the calls after the auction.
blocks! { BIDDER_INPUTS => pub CALL_INPUTS;
    DOUBLING: [most_doublings: capped 3, together: exact 2, only_redouble: exact 2],
    HEADROOM: [is_auction: exact 2, doublings: capped 8],
    SEAT: [seat: exact 4, out_at: capped 5],
    SAID: [is_landlord: exact 2, other: exact 4, height: exact BidHeight::COUNT],
    DOUBLED: [is_landlord: exact 2, other: exact 4, doublings: capped 3],
    SHOWN: [is_landlord: exact 2, other: exact 4],
    BOTTOM: [rank_or_wild: exact 16],
    MOST_DOUBLE: [is_landlord: exact 2, doublings: capped 3],
    DOUBLE: [is_landlord: exact 2, doublings: capped 3],
    SHOW: [shows: exact 2],
}

/// What a bid multiplies the stake by, as a rule.
const USUAL_BID: u64 = 2;

/// One head serves the auction, one the landlord after it and one the peasants. Returns the unit.
pub fn ask(question: &Question, calls: &[Call], planner: &mut Planner, query: &mut Query) -> f32 {
    let view = match question {
        Question::Bid(question) => return ask_for_bid(question, calls, planner, query),
        Question::Double { view, .. } | Question::Play { view, .. } => view,
    };
    let (rules, is_landlord) = (view.rules(), usize::from(view.seat() == Seat::Landlord));
    let inputs = query.start(2 - is_landlord);
    write_hand(rules, view.hand(), view.table().handicap.kept_by(view.seat()), planner, inputs);
    write_opening(view, inputs);
    if let Question::Double { factors, .. } = question {
        let most = factors.iter().next_back().map_or(0, |factor| doublings(factor.into()));
        inputs.on.push(MOST_DOUBLE.at([is_landlord, most]));
    }
    for &call in calls {
        query.add_move().on.push(match call {
            Call::Double(factor) => DOUBLE.at([is_landlord, doublings(factor.into())]),
            Call::Show(shows) => SHOW.at([shows.into()]),
            Call::Bid(_) => unreachable!("the auction is over"),
        });
    }
    let stake = likely_stake(rules, view.hand(), view.unseen());
    stake.min(view.opening().headroom()) / typical_factor(rules)
}

fn write_hand(rules: &Rules, hand: Hand, kept: u8, planner: &mut Planner, inputs: &mut Inputs) {
    let deck = rules.deck();
    let planned = PlannedHand::new(rules, hand, kept, planner.plan(rules, hand, kept));
    PlannedShape::new(&planned, &Reach::of(deck.ranks().saturating_sub(hand), deck.most_held()))
        .write(0, inputs);
    let naturals = planned.naturals;
    inputs.on.extend(
        naturals.ranks().map(|rank| HELD.at([rank.index(), usize::from(naturals.count(rank)) - 1])),
    );
    inputs.on.extend(rules.wild().map(|rank| WILD_RANK.at([rank.index()])));
}

fn write_opening(view: &View, Inputs { on, .. }: &mut Inputs) {
    let (table, opening) = (view.table(), OpeningSummary::of(view));
    let is_landlord = usize::from(view.seat() == Seat::Landlord);
    on.push(SEAT.at([view.seat() as usize, table.handicap.out_at.into()]));
    on.push(HEADROOM.at([0, doublings(view.opening().headroom())]));
    for &seat in table.deck.seats() {
        let other = seat as usize;
        on.push(SAID.at([is_landlord, other, opening.bid_heights[seat] as usize]));
        let doubled = opening.doubles[seat].map(|factor| doublings(factor.into()));
        on.extend(doubled.map(|doubled| DOUBLED.at([is_landlord, other, doubled])));
        on.extend(opening.shown[seat].then(|| SHOWN.at([is_landlord, other])));
    }
    if view.seat() != Seat::Landlord {
        let (naturals, wilds) = view.rules().naturals_and_wilds(table.bottom);
        on.extend(naturals.ranks().map(|rank| BOTTOM.at([rank.index()])));
        on.extend((!wilds.is_empty()).then(|| BOTTOM.at([15])));
    }
}

fn ask_for_bid(
    question: &BidQuestion,
    calls: &[Call],
    planner: &mut Planner,
    query: &mut Query,
) -> f32 {
    let BidQuestion { rules, hand, earlier, doubling, scoring, .. } = question;
    let (deck, inputs) = (rules.deck(), query.start(0));
    write_hand(rules, *hand, 0, planner, inputs);
    inputs.on.extend(doubling.map(|doubling| {
        let most = doubling.offered().iter().next_back().map_or(0, |most| doublings(most.into()));
        DOUBLING.at([most, doubling.together.into(), doubling.redouble.into()])
    }));
    let headroom = scoring.cap.map(|cap| (cap / USUAL_BID).max(1) as f32);
    inputs.on.extend(headroom.map(|headroom| HEADROOM.at([1, doublings(headroom)])));
    let style = match question.bidding {
        Bidding::Points => 0,
        Bidding::Rob => 1,
        Bidding::Call | Bidding::None => 2,
    };
    // A player who speaks again after the others was the first to bid, or with two players, two turns ago.
    let bids = earlier.iter().filter(|bid| !bid.is_pass()).count();
    let has_bid = usize::from(earlier.len() >= deck.player_count() && bids > 1);
    let standing = earlier.iter().map(|bid| bid.points()).max().unwrap_or(0);
    inputs.on.push(AUCTION.at([style, earlier.len(), bids - has_bid, has_bid]));
    inputs.on.push(STANDING.at([standing.min(3).into(), question.force_landlord.into()]));
    for &call in calls {
        let index = match call {
            Call::Bid(Bid::Call(true)) => 4,
            Call::Bid(bid) => bid.points().into(),
            Call::Double(_) | Call::Show(_) => unreachable!("a bid answers the auction"),
        };
        query.add_move().on.push(OFFER.at([index, earlier.len(), bids]));
    }
    headroom.map_or(1.0, |headroom| (headroom / typical_factor(rules)).min(1.0))
}

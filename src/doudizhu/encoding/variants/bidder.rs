//! The bidder's query. It is asked only in the auction.

use super::plan::Planner;
use super::shape::{PlannedHand, PlannedShape, Reach, SHAPE_INPUTS};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::encoding::calls::Call;
use crate::doudizhu::net::Query;
use crate::doudizhu::referee::{BidQuestion, Bidding};
use crate::doudizhu::trick::Bid;

// After the shape of the hand. A `bid` is a pass, 1 to 3 points, or a yes.
blocks! { SHAPE_INPUTS => pub BIDDER_INPUTS;
    HELD: [rank: exact 15, count: capped 6],
    WILD_RANK: [rank: exact 13],
    AUCTION: [style: exact 3, spoken: capped 5, rival_bids: capped 4, has_bid: exact 2],
    STANDING: [points: exact 4, landlord_is_forced: exact 2],
    OFFER: [bid: exact 5, spoken: capped 5, earlier_bids: capped 4],
}

pub fn ask(question: &BidQuestion, calls: &[Call], planner: &mut Planner, query: &mut Query) {
    let BidQuestion { rules, hand, earlier, .. } = question;
    let (deck, inputs) = (rules.deck(), query.start(0));
    let planned = PlannedHand::new(rules, *hand, 0, planner.plan(rules, *hand, 0));
    PlannedShape::new(&planned, &Reach::of(deck.ranks().saturating_sub(*hand), deck.most_held()))
        .write(0, inputs);
    let naturals = planned.naturals;
    inputs.on.extend(
        naturals.ranks().map(|rank| HELD.at([rank.index(), usize::from(naturals.count(rank)) - 1])),
    );
    inputs.on.extend(rules.wild().map(|rank| WILD_RANK.at([rank.index()])));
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
}

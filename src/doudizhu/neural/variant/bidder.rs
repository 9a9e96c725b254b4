//! Valuing a player's bids.

use super::bombs::typical_factor;
use super::shape::{PlannedHand, Reach, SHAPE_INPUTS, Shape};
use super::workspace::Workspace;
use crate::doudizhu::game::Bid;
use crate::doudizhu::neural::choice::multiplier_after;
use crate::doudizhu::neural::encode::{Axis, Block, blocks};
use crate::doudizhu::neural::network::{Interface, Network, Shared};
use crate::doudizhu::referee::{BidQuestion, Bidding};

// After the shape of the hand. A `bid` is a pass, 1 to 3 points, or a yes.
blocks! { SHAPE_INPUTS => BIDDER_INPUTS;
    HELD: [rank: exact 15, count: capped 6],
    WILD_RANK: [rank: exact 13],
    AUCTION: [style: exact 3, spoken: capped 5, rival_bids: capped 4, has_bid: exact 2],
    STANDING: [points: exact 4, landlord_is_forced: exact 2],
    OFFER: [bid: exact 5, spoken: capped 5, earlier_bids: capped 4],
}

/// The bidder, ready to value the bids of one turn.
pub struct Bidder<'a> {
    network: &'a Network,
    question: &'a BidQuestion,
    shared: Shared,
}

impl<'a> Bidder<'a> {
    /// One output values bids, and one passes.
    pub const INTERFACE: Interface = Interface { inputs: BIDDER_INPUTS, outputs: 2, situations: 1 };

    /// Leaves the inputs that all bids share in the workspace.
    pub fn new(network: &'a Network, question: &'a BidQuestion, workspace: &mut Workspace) -> Self {
        let BidQuestion { rules, hand, earlier, .. } = question;
        let (deck, inputs) = (rules.deck(), &mut workspace.state);
        let planned = PlannedHand::new(rules, *hand, 0, workspace.planner.plan(rules, *hand, 0));
        inputs.clear();
        Shape::new(&planned, &Reach::of(deck.ranks().saturating_sub(*hand), deck.most_held()))
            .write(0, inputs);
        let naturals = planned.naturals;
        inputs.on.extend(
            naturals
                .ranks()
                .map(|rank| HELD.at([rank.index(), usize::from(naturals.count(rank)) - 1])),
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
        Self { network, question, shared: network.share(inputs, 0) }
    }

    /// The expected points of `bid` for each point of its [`Bidder::stake`]: about ±1 at most.
    pub fn value(&self, bid: Bid, workspace: &mut Workspace) -> f32 {
        let (earlier, pass) = (&self.question.earlier, &mut workspace.pass);
        let index = if bid == Bid::Call(true) { 4 } else { bid.points().into() };
        pass.inputs.clear();
        pass.inputs.on.push(OFFER.at([
            index,
            earlier.len(),
            earlier.iter().filter(|bid| !bid.is_pass()).count(),
        ]));
        self.network.forward(&self.shared, pass);
        self.network.output(pass, Self::output(bid))
    }

    /// Which output values `bid`.
    pub fn output(bid: Bid) -> usize {
        bid.is_pass().into()
    }

    /// What the player typically wins or loses after `bid`, as the landlord or after a pass as a peasant.
    pub fn stake(&self, bid: Bid) -> f32 {
        let BidQuestion { rules, earlier, scoring, .. } = self.question;
        let enemies = if bid.is_pass() { 1 } else { rules.deck().peasants().len() };
        let multiplier =
            multiplier_after(rules.variant(), earlier.iter().copied().chain([bid]), scoring);
        enemies as f32 * multiplier * typical_factor(rules)
    }
}

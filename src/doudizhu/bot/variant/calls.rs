//! Bidding, doubling and showing.

use super::knowledge::{think, with_workspace};
use crate::doudizhu::bot::calls::{DOUBLING_SHARE, SHOWING_SHARE};
use crate::doudizhu::bot::skill::readiness;
use crate::doudizhu::bot::{Options, Robot};
use crate::doudizhu::game::{Bid, View};
use crate::doudizhu::neural::choice::open_bids;
use crate::doudizhu::neural::variant::Bidder;
use crate::doudizhu::referee::{BidQuestion, DoubleFactors, NO_DOUBLE};

/// The expected points, in the judge's unit, from which a hand doubles, and from which it takes
/// the largest factor. The others double only with good hands, so a small gain is not enough.
const SOME_GAIN: f32 = 0.05;
const CLEAR_GAIN: f32 = 0.3;
/// The chance of winning from which a shown hand gains more in stakes than it gives away.
const SAFE_TO_SHOW: f32 = 0.88;

impl Robot<'_> {
    /// The bid that seems to earn the most points.
    pub(in crate::doudizhu::bot) fn bid_in_variant(
        &self,
        question: &BidQuestion,
        options: &Options,
    ) -> Bid {
        let open = open_bids(question);
        let is_possible = question.rules.deck().ranks().contains(question.hand)
            && question.hand.len() <= question.rules.deck().most_held();
        let Some(network) =
            self.weights.bidder.as_ref().filter(|_| options.uses_networks() && is_possible)
        else {
            return open[0];
        };
        let readiness = readiness(options, question.hand.bits());
        with_workspace(|workspace| {
            let bidder = Bidder::new(network, question, workspace);
            let valued = open.iter().map(|&bid| {
                let value =
                    bidder.value(bid, workspace) + if bid.is_pass() { 0.0 } else { readiness };
                (bid, value)
            });
            let points = |&(bid, value): &(Bid, f32)| bidder.stake(bid) * value;
            match valued.max_by(|a, b| points(a).total_cmp(&points(b))) {
                // The bidder has seen few such hands, and may not know to raise the stake with them.
                Some((bid, value)) if !bid.is_pass() && value > CLEAR_GAIN => open[open.len() - 1],
                best => best.map_or(open[0], |(bid, _)| bid),
            }
        })
    }

    /// [`Robot::double`].
    pub(in crate::doudizhu::bot) fn double_in_variant(
        &self,
        view: &View,
        factors: DoubleFactors,
        options: &Options,
    ) -> u8 {
        if !options.uses_networks() {
            return NO_DOUBLE;
        }
        let (outlook, unit) = think(self.weights, view, options.seed, |knowledge, scratch| {
            knowledge.outlook(scratch)
        });
        let factor =
            match outlook.points / unit + DOUBLING_SHARE * readiness(options, view.hand().bits()) {
                gain if gain > CLEAR_GAIN => factors.iter().next_back(),
                gain => factors.iter().next().filter(|_| gain > SOME_GAIN),
            };
        factor.unwrap_or(NO_DOUBLE)
    }

    /// Whether the landlord's hand is strong enough to show.
    pub(in crate::doudizhu::bot) fn shows_in_variant(
        &self,
        view: &View,
        options: &Options,
    ) -> bool {
        let (outlook, _) = think(self.weights, view, options.seed, |knowledge, scratch| {
            knowledge.outlook(scratch)
        });
        outlook.win + SHOWING_SHARE * readiness(options, view.hand().bits()) >= SAFE_TO_SHOW
    }
}

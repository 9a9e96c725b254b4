//! Bidding. Weights without a bidder go by the judge's value of the hand.

use super::prepared::draw;
use super::skill::readiness;
use super::{Level, Options, Robot, with_policy};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::classic;
use crate::doudizhu::game::{BOTTOM_SIZE, Seat, Table};
use crate::doudizhu::neural::encode::{Call, HistorySummary, Sight};
use crate::doudizhu::neural::{Choice, Terms};
use crate::doudizhu::referee::{Bid, BidQuestion, Bidding, TOP_BID, is_too_strong_to_pass};
use crate::rng::Rng;

/// Bottoms imagined for one hand.
const BOTTOMS: usize = 24;
/// The judge learns on deals whose landlord is picked blind. These are the points that a hand
/// gains as landlord for each rival that has passed, and loses for each that has bid, in self-play.
const RIVAL_PASSED: f32 = 0.04;
const RIVAL_BID: f32 = 0.5;
/// The points that a peasant loses because the landlord chose to be one.
pub const WILLING_LANDLORD: f32 = 0.4;
/// The points as landlord from which a hand bids 2, and 3, when it need not.
const RAISES: [f32; 2] = [0.05, 0.3];

/// A hand's expected points in each role, for a stake of 1 against each enemy.
struct Prospects {
    landlord: f32,
    peasant: f32,
}

impl Prospects {
    /// Whether playing two peasants for `stake` beats playing one landlord for the `standing` one.
    fn favour_bidding(&self, stake: f32, standing: f32) -> bool {
        2.0 * stake * self.landlord > standing * self.peasant
    }
}

impl Robot<'_> {
    /// A legal bid.
    pub fn bid(&self, question: &BidQuestion, options: &Options) -> Bid {
        let robot = self.in_variant(question.rules.variant());
        if question.rules.is_standard() {
            robot.bid_standard(question, options)
        } else {
            robot.bid_in_variant(question, options)
        }
    }

    fn bid_standard(&self, question: &BidQuestion, options: &Options) -> Bid {
        if let Some(Call::Bid(bid)) = self.learned_call(&Choice::of_bid(question), options) {
            return bid;
        }
        let BidQuestion { hand, earlier, .. } = question;
        let is_forced = question.must_bid && is_too_strong_to_pass(*hand, earlier.iter().copied());
        match question.bidding {
            Bidding::Points => {
                Bid::Points(self.points_to_bid(question, options).max(is_forced.into()))
            }
            _ => Bid::Call(is_forced || self.calls_or_robs(question, options)),
        }
    }

    /// More points than any earlier bid, or 0.
    fn points_to_bid(&self, question: &BidQuestion, options: &Options) -> u8 {
        let BidQuestion { hand, earlier, .. } = question;
        let standing = earlier.iter().map(|bid| bid.points()).max().unwrap_or(0);
        let bid = match options.level_in_force() {
            Level::Idle => 0,
            Level::Classic => classic::bid(*hand),
            _ => {
                let prospects = self.prospects(*hand, earlier.iter().copied(), options);
                let wanted =
                    1 + RAISES.iter().filter(|&&least| prospects.landlord >= least).count() as u8;
                let bid = wanted.max(standing.saturating_add(1));
                if prospects.favour_bidding(bid.into(), standing.into()) { bid } else { 0 }
            }
        };
        if bid > standing && bid <= TOP_BID { bid } else { 0 }
    }

    /// Whether to call or, after a call, to rob.
    fn calls_or_robs(&self, question: &BidQuestion, options: &Options) -> bool {
        let BidQuestion { hand, earlier, scoring, .. } = question;
        match options.level_in_force() {
            Level::Idle => false,
            Level::Classic => {
                usize::from(classic::bid(*hand))
                    > earlier.iter().filter(|bid| !bid.is_pass()).count()
            }
            _ => {
                let call = earlier.iter().position(|bid| !bid.is_pass());
                // The fourth bid is the caller's own again.
                let own = call.filter(|_| earlier.len() == 3);
                let rivals = earlier
                    .iter()
                    .enumerate()
                    .filter(|&(at, _)| Some(at) != own)
                    .map(|(_, &bid)| bid);
                let prospects = self.prospects(*hand, rivals, options);
                prospects.favour_bidding(scoring.rob as f32, f32::from(call.is_some()))
            }
        }
    }

    /// The hand's prospects after the bids of its `rivals`.
    fn prospects(
        &self,
        hand: Hand,
        rivals: impl Iterator<Item = Bid>,
        options: &Options,
    ) -> Prospects {
        let mut rng = Rng::stream(options.seed, hand.bits());
        let room = Hand::MAX_HELD.saturating_sub(hand.len()).min(BOTTOM_SIZE);
        let bottoms: [Hand; BOTTOMS] =
            std::array::from_fn(|_| draw(Hand::DECK - hand, room, &mut rng));
        let as_landlord = bottoms.map(|bottom| (Seat::Landlord, hand + bottom, Table::new(bottom)));
        let as_peasant: [_; BOTTOMS] =
            std::array::from_fn(|at| (Seat::STANDARD[1 + at % 2], hand, Table::new(bottoms[at])));
        // A rival yet to speak has to pass for this hand to be the landlord.
        let rivals = rivals.map(|bid| !bid.is_pass()).chain([false; 2]).take(2);
        let from_rivals: f32 = rivals.map(|bid| if bid { -RIVAL_BID } else { RIVAL_PASSED }).sum();
        Prospects {
            landlord: self.opening_points(&as_landlord)
                + from_rivals
                + readiness(options, hand.bits()),
            peasant: self.opening_points(&as_peasant) - WILLING_LANDLORD,
        }
    }

    /// The mean expected points of some seats and their hands, before the first lead.
    pub(super) fn opening_points(&self, openings: &[(Seat, Hand, Table)]) -> f32 {
        let history = Some(&HistorySummary::default());
        let sights = openings.iter().map(|(seat, hand, table)| Sight {
            seat: *seat,
            hand: *hand,
            table,
            history,
            terms: &Terms::UNKNOWN,
            all_hands: None,
        });
        with_policy(|policy| self.mean_outlook(sights, policy).points)
    }
}

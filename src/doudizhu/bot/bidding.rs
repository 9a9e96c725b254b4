//! Bidding and doubling, from the judge's value of the hand.

use super::knowledge::draw;
use super::{Level, Options, Robot, with_policy};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::classic;
use crate::doudizhu::game::{Seat, Table};
use crate::doudizhu::neural::Terms;
use crate::doudizhu::neural::encode::{HistorySummary, Sight};
use crate::doudizhu::referee::{Bid, Bidding, PlayerView};
use crate::rng::Rng;

/// Bottoms imagined for one hand.
const BOTTOMS: usize = 24;
/// The judge learns on deals whose landlord is picked blind. These are the points that a hand
/// gains as landlord for each rival that has passed, and loses for each that has bid, in self-play.
const RIVAL_PASSED: f32 = 0.04;
const RIVAL_BID: f32 = 0.5;
/// The points that a peasant loses because the landlord chose to be one.
const WILLING_LANDLORD: f32 = 0.4;
/// The points as landlord from which a hand bids 2, and 3, when it need not.
const RAISES: [f32; 2] = [0.05, 0.3];

impl Robot<'_> {
    /// The bid for the player of `view`, in the game's style of bidding.
    pub fn bid(&self, view: &PlayerView, options: &Options) -> Bid {
        let (hand, earlier) = (view.hand.ranks(), view.bids.iter().map(|&(_, bid)| bid));
        if view.setup.bidding == Bidding::Rob {
            let earlier: Vec<bool> = earlier.map(|bid| !bid.is_pass()).collect();
            return Bid::Call(self.bid_rob(hand, &earlier, options));
        }
        let earlier: Vec<u8> =
            earlier.map(|bid| if let Bid::Points(points) = bid { points } else { 0 }).collect();
        Bid::Points(self.bid_points(hand, &earlier, options))
    }

    /// The points that 17 cards bid after the `earlier` bids: more than all of them, or 0.
    pub fn bid_points(&self, hand: Hand, earlier: &[u8], options: &Options) -> u8 {
        let standing = earlier.iter().copied().max().unwrap_or(0);
        let bid = if options.level == Level::Classic {
            classic::bid(hand)
        } else {
            let (landlord, peasant) =
                self.prospects(hand, earlier.iter().map(|&bid| bid > 0), options);
            let wanted = 1 + RAISES.iter().filter(|&&least| landlord >= least).count() as u8;
            let bid = wanted.max(standing.saturating_add(1));
            if pays(bid.into(), landlord, standing.into(), peasant) { bid } else { 0 }
        };
        if bid > standing && bid <= 3 { bid } else { 0 }
    }

    /// Whether 17 cards call or, after a call among the `earlier` bids, rob.
    pub fn bid_rob(&self, hand: Hand, earlier: &[bool], options: &Options) -> bool {
        if options.level == Level::Classic {
            return usize::from(classic::bid(hand)) > earlier.iter().filter(|&&bid| bid).count();
        }
        let call = earlier.iter().position(|&bid| bid);
        // The fourth bid is the caller's own again.
        let own = call.filter(|_| earlier.len() == 3);
        let rivals =
            earlier.iter().enumerate().filter(|&(at, _)| Some(at) != own).map(|(_, &bid)| bid);
        let (landlord, peasant) = self.prospects(hand, rivals, options);
        pays(2.0, landlord, f32::from(call.is_some()), peasant)
    }

    /// Whether `seat` doubles. The landlord's `hand` includes the `bottom`, which may be unknown.
    pub fn double(&self, hand: Hand, seat: Seat, bottom: Hand, options: &Options) -> bool {
        if options.level == Level::Classic {
            return classic::bid(hand) == 3;
        }
        let points = self.opening_points(&[(seat, hand, Table::new(bottom))]);
        if seat == Seat::Landlord { points > 0.0 } else { points > WILLING_LANDLORD }
    }

    /// The hand's expected points as the landlord and as a peasant, for a stake of 1 against each
    /// enemy, given whether each of the `rivals` so far has bid.
    fn prospects(
        &self,
        hand: Hand,
        rivals: impl Iterator<Item = bool>,
        options: &Options,
    ) -> (f32, f32) {
        let mut rng = Rng::stream(options.seed, hand.bits());
        let room = Hand::MAX_HELD.saturating_sub(hand.len()).min(3);
        let bottoms: [Hand; BOTTOMS] =
            std::array::from_fn(|_| draw(Hand::DECK - hand, room, &mut rng));
        let as_landlord = bottoms.map(|bottom| (Seat::Landlord, hand + bottom, Table::new(bottom)));
        let as_peasant: [_; BOTTOMS] =
            std::array::from_fn(|at| (Seat::ALL[1 + at % 2], hand, Table::new(bottoms[at])));
        // A rival yet to speak has to pass for this hand to be the landlord.
        let rivals = rivals.chain([false; 2]).take(2);
        let news: f32 = rivals.map(|bid| if bid { -RIVAL_BID } else { RIVAL_PASSED }).sum();
        (
            self.opening_points(&as_landlord) + news,
            self.opening_points(&as_peasant) - WILLING_LANDLORD,
        )
    }

    /// The mean expected points of some seats and their hands, before the first lead.
    fn opening_points(&self, openings: &[(Seat, Hand, Table)]) -> f32 {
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

/// Whether playing two peasants for `stake` beats playing one landlord for the `standing` one.
fn pays(stake: f32, as_landlord: f32, standing: f32, as_peasant: f32) -> bool {
    2.0 * stake * as_landlord > standing * as_peasant
}

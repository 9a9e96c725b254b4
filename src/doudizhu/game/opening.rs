//! What all three seats have learned before the first lead.

use arrayvec::ArrayVec;

use super::{Factor, Reason, Scoring, Seat};
use crate::doudizhu::cards::Hand;

/// What a player says in the bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bid {
    /// 1 to 3 points, or 0 to pass.
    Points(u8),
    /// Whether to call or, after a call, to rob.
    Call(bool),
}

impl Bid {
    /// One from each player, and the caller's answer to a rob.
    pub const MOST_IN_A_GAME: usize = 4;

    /// The points named; 0 for a pass, a call or a rob.
    pub const fn points(self) -> u8 {
        if let Self::Points(points) = self { points } else { 0 }
    }

    /// Whether the player declines to be the landlord.
    pub const fn is_pass(self) -> bool {
        matches!(self, Self::Points(0) | Self::Call(false))
    }
}

impl Scoring {
    /// The points bid, or the call and each rob; none while all have passed.
    pub fn factors_of_bids(&self, bids: impl Iterator<Item = Bid>) -> impl Iterator<Item = Factor> {
        let (points, calls) = bids.fold((0, 0usize), |(points, calls), bid| {
            (bid.points().max(points), calls + usize::from(bid == Bid::Call(true)))
        });
        let points = (points > 0).then_some(Factor { reason: Reason::Bid, times: points.into() });
        let call = (calls > 0).then_some(Factor { reason: Reason::Call, times: self.call });
        let rob = Factor { reason: Reason::Rob, times: self.rob };
        points.into_iter().chain(call).chain(std::iter::repeat_n(rob, calls.saturating_sub(1)))
    }
}

/// The public facts that the cards played do not tell. Arrays are by seat.
///
/// The default knows nothing: no bid, no double, no shown hand, and the usual scoring.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// The bids in order, with who made each.
    pub bids: ArrayVec<(Seat, Bid), { Bid::MOST_IN_A_GAME }>,
    /// The factor that each seat chose, 1 for no double, if it has been asked and this seat knows.
    pub doubles: [Option<u8>; 3],
    /// The cards that each seat with a shown hand (明牌) holds now.
    pub shown: [Option<Hand>; 3],
    /// What the room pays for.
    pub scoring: Scoring,
    /// The multiplier now, cap included, if it is known.
    pub multiplier: Option<u64>,
}

impl Opening {
    /// The most that the multiplier can still grow by under the room's cap.
    pub fn headroom(&self) -> f32 {
        match (self.scoring.cap, self.multiplier) {
            (Some(cap), Some(multiplier)) => (cap as f32 / multiplier.max(1) as f32).max(1.0),
            _ => f32::INFINITY,
        }
    }
}

//! What all seats have learned before the first lead.

use arrayvec::ArrayVec;

use super::{Bid, BySeat, Factor, Reason, Scoring, Seat, Shuffle};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Variant;

/// With two players, the bid that so many yeses make.
const TWO_PLAYER_BIDS: [u8; 5] = [0, 2, 4, 5, 6];

impl Scoring {
    /// The points bid, or the call and each rob; none while all have passed.
    pub fn factors_of_bids(
        &self,
        variant: Variant,
        bids: impl Iterator<Item = Bid>,
    ) -> impl Iterator<Item = Factor> {
        let (points, calls) = bids.fold((0, 0usize), |(points, calls), bid| {
            (bid.points().max(points), calls + usize::from(bid == Bid::Call(true)))
        });
        let (points, calls) = match variant {
            Variant::TwoPlayers => (TWO_PLAYER_BIDS[calls.min(TWO_PLAYER_BIDS.len() - 1)], 0),
            _ => (points, calls),
        };
        let points = (points > 0).then_some(Factor { reason: Reason::Bid, times: points.into() });
        let call = (calls > 0).then_some(Factor { reason: Reason::Call, times: self.call });
        let rob = Factor { reason: Reason::Rob, times: self.rob };
        points.into_iter().chain(call).chain(std::iter::repeat_n(rob, calls.saturating_sub(1)))
    }
}

/// The public facts that the cards played do not tell. Arrays are by seat.
///
/// The default knows nothing: no bid, no double, no shown hand, and the standard game's usual scoring.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// The bids in order, with who made each.
    pub bids: ArrayVec<(Seat, Bid), { Bid::MOST_IN_A_GAME }>,
    /// The factor that each seat chose, 1 for no double, if it has been asked and this seat knows.
    pub doubles: BySeat<Option<u8>>,
    /// The cards that each seat with a shown hand (明牌) holds now.
    pub shown: BySeat<Option<Hand>>,
    /// What the room pays for.
    pub scoring: Scoring,
    /// The multiplier now, cap included, if it is known.
    pub multiplier: Option<u64>,
    /// Whether the room lets a peasant show their hand too.
    pub anyone_shows: bool,
    /// Whether the landlord's double counts only against the peasants who doubled.
    pub only_doublers: bool,
    /// How the deck was mixed, if it is known.
    pub shuffle: Option<Shuffle>,
}

impl Opening {
    /// It knows nothing, and has the usual scoring of `variant`.
    pub fn usual_in(variant: Variant) -> Self {
        Self { scoring: Scoring::usual_in(variant), ..Self::default() }
    }

    /// The most that the multiplier can still grow by under the room's cap.
    pub fn headroom(&self) -> f32 {
        match (self.scoring.cap, self.multiplier) {
            (Some(cap), Some(multiplier)) => (cap as f32 / multiplier.max(1) as f32).max(1.0),
            _ => f32::INFINITY,
        }
    }
}

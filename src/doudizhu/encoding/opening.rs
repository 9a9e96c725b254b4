//! The public facts from before the first lead, as the networks are given them.

use super::factors::PlayFactors;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Bid, BySeat, Opening, Seat, Shuffle, View, by_seat};

/// What stays the same from the first lead to the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpeningSummary {
    pub rules: Rules,
    /// `None` without an auction, or where the view does not tell of it.
    pub bids: Option<BySeat<SeatBid>>,
    pub bid_heights: BySeat<BidHeight>,
    /// The factor that each seat chose, 1 if it did not double; `None` if it was not asked.
    pub doubles: BySeat<Option<u8>>,
    /// Whether each seat plays with its hand shown.
    pub shown: BySeat<bool>,
    pub factors: PlayFactors,
    /// Whether the room deals without shuffling; `None` where the view does not tell, or it is half way.
    pub is_clumped: Option<bool>,
}

impl OpeningSummary {
    /// As far as `view` tells it.
    pub fn of(view: &View) -> Self {
        Self::new(view.rules(), view.opening(), view.table().bombs)
    }

    /// The usual room, and no word of the auction.
    pub fn usual(rules: &Rules) -> Self {
        Self::new(rules, &Opening::usual_in(rules.variant()), 0)
    }

    fn new(rules: &Rules, opening: &Opening, bombs_played: u8) -> Self {
        let bids = opening.bids.iter().map(|&(seat, bid)| (seat as usize, bid));
        Self {
            rules: *rules,
            bids: (!opening.bids.is_empty()).then(|| SeatBid::of_auction(bids)),
            bid_heights: by_seat(|seat| BidHeight::of(seat, &opening.bids)),
            doubles: opening.doubles,
            shown: opening.shown.map(|hand| hand.is_some()),
            factors: PlayFactors::new(rules.variant(), opening, bombs_played),
            is_clumped: opening.shuffle.and_then(is_clumped),
        }
    }
}

/// The networks have learned from fair deals and from those of 不洗牌. Between the two, a seat's own
/// hand says more than either would.
pub fn is_clumped(shuffle: Shuffle) -> Option<bool> {
    match shuffle.degree() {
        ..0.55 => Some(true),
        0.85.. => Some(false),
        _ => None,
    }
}

/// All that one seat said in the auction. The order is part of the encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatBid {
    /// The auction ended before its turn.
    Unasked,
    /// It passed while nobody had bid.
    Passed,
    PassedOverOne,
    PassedOverTwo,
    One,
    Two,
    Three,
    Called,
    DidNotRob,
    Robbed,
    /// It called, was robbed, and let that stand.
    Yielded,
    RobbedBack,
}

impl SeatBid {
    pub const COUNT: usize = Self::RobbedBack as usize + 1;

    /// What each player has said in an auction, or in its beginning. Each bid comes with the index
    /// of its player.
    pub fn of_auction(bids: impl Iterator<Item = (usize, Bid)>) -> BySeat<Self> {
        let (mut said, mut standing) = (by_seat(|_| Self::Unasked), None);
        for (player, bid) in bids {
            said[player] = said[player].then(bid, standing);
            standing = if bid.is_pass() { standing } else { Some(bid) };
        }
        said
    }

    /// What a seat has said once it adds `bid`, while another's bid is `standing`.
    pub fn then(self, bid: Bid, standing: Option<Bid>) -> Self {
        match (bid, standing) {
            (Bid::Points(0) | Bid::Call(false), None) => Self::Passed,
            (Bid::Points(0), Some(Bid::Points(1))) => Self::PassedOverOne,
            (Bid::Points(0), _) => Self::PassedOverTwo,
            (Bid::Points(1), _) => Self::One,
            (Bid::Points(2), _) => Self::Two,
            (Bid::Points(_), _) => Self::Three,
            (Bid::Call(true), None) => Self::Called,
            (Bid::Call(true), _) if self == Self::Called => Self::RobbedBack,
            (Bid::Call(true), _) => Self::Robbed,
            (Bid::Call(false), _) if self == Self::Called => Self::Yielded,
            (Bid::Call(false), _) => Self::DidNotRob,
        }
    }
}

/// Roughly how high a seat went in the auction. The order is part of the encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BidHeight {
    Unasked,
    Passed,
    /// 1 or 2 points, or one yes.
    Low,
    /// 3 points, or a second yes.
    High,
}

impl BidHeight {
    pub const COUNT: usize = Self::High as usize + 1;

    fn of(seat: Seat, bids: &[(Seat, Bid)]) -> Self {
        let own = bids.iter().filter(|&&(bidder, _)| bidder == seat);
        own.fold(Self::Unasked, |height, &(_, bid)| match (height, bid) {
            (Self::Unasked, _) if bid.is_pass() => Self::Passed,
            _ if bid.is_pass() => height,
            (Self::Low, _) | (_, Bid::Points(3)) => Self::High,
            _ => Self::Low,
        })
    }
}

//! What one seat knows, as the variants' networks are given it.

use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::game::{Bid, BySeat, Seat, Table, by_seat};
use crate::doudizhu::neural::encode::HistorySummary;
use crate::doudizhu::rules::Rules;

/// What is worth remembering of a variant's history.
pub type History = HistorySummary<{ Deck::MOST_PLAYERS }>;

/// What a seat said in the bidding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Said {
    #[default]
    Nothing,
    Passed,
    /// 1 or 2 points, or one yes.
    Bid,
    /// 3 points, or a second yes.
    BidHigh,
}

impl Said {
    pub const COUNT: usize = 4;

    /// What each seat said in `bids`.
    pub fn by_seat(bids: &[(Seat, Bid)]) -> BySeat<Self> {
        by_seat(|seat| {
            let own = bids.iter().filter(|&&(bidder, _)| bidder == seat);
            own.fold(Self::Nothing, |said, &(_, bid)| match (said, bid) {
                (Self::Nothing, _) if bid.is_pass() => Self::Passed,
                _ if bid.is_pass() => said,
                (Self::Bid, _) | (_, Bid::Points(3)) => Self::BidHigh,
                _ => Self::Bid,
            })
        })
    }
}

/// What one seat knows.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub rules: &'a Rules,
    pub seat: Seat,
    pub hand: Hand,
    pub table: &'a Table,
    /// `None` for a snapshot.
    pub history: Option<&'a History>,
    pub said: BySeat<Said>,
}

impl Sight<'_> {
    /// The other hands and the dead cards.
    #[inline]
    pub fn unseen(&self) -> Hand {
        self.table.deck.ranks() - self.hand - self.table.played
    }

    /// The other seats, from the next.
    #[inline]
    pub fn others(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table.deck.others(self.seat)
    }

    /// The seats of the other side.
    #[inline]
    pub fn enemies(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seat = self.seat;
        self.others().filter(move |other| !other.sides_with(seat))
    }

    /// The most cards that one enemy holds.
    #[inline]
    pub fn longest_enemy_hand(&self) -> usize {
        self.enemies().map(|enemy| self.table.left[enemy]).max().unwrap_or(0).into()
    }

    /// How many cards the seat may still hold when it has won.
    #[inline]
    pub fn kept(&self) -> u8 {
        self.table.handicap.kept_by(self.seat)
    }

    /// The bottom cards that a peasant has seen, and knows the landlord still to hold.
    #[inline]
    pub fn landlord_holds(&self) -> Hand {
        if self.seat == Seat::Landlord || !self.table.deck.has_open_bottom() {
            return Hand::EMPTY;
        }
        let by_landlord = self.history.map(|history| history.by_seat[Seat::Landlord].played);
        let kept = self.table.bottom.saturating_sub(by_landlord.unwrap_or(self.table.played));
        let fits =
            self.unseen().contains(kept) && kept.len() <= self.table.left[Seat::Landlord].into();
        if fits { kept } else { Hand::EMPTY }
    }
}

//! Finding the landlord.

use arrayvec::ArrayVec;

use super::{Bidding, Player, Refusal, Setup};
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::{Bid, Factor, Handicap};

/// The most points that a player can bid.
pub const TOP_BID: u8 = 3;

/// Whether 必叫, where it is in force, forbids `hand` to pass after the `earlier` bids.
pub fn is_too_strong_to_pass(hand: Hand, mut earlier: impl Iterator<Item = Bid>) -> bool {
    (hand.contains(Hand::ROCKET) || hand.count(Rank::TWO) >= 4) && earlier.all(Bid::is_pass)
}

/// The bids so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Auction {
    pub bids: ArrayVec<(Player, Bid), { Bid::MOST_IN_A_GAME }>,
}

impl Auction {
    /// Who bids next, unless the bidding is over.
    pub fn turn(&self, setup: &Setup) -> Option<Player> {
        let (deck, spoken) = (setup.rules.deck(), self.bids.len());
        let in_order = deck.player_after(setup.first_bidder(), spoken);
        match setup.bidding {
            Bidding::None => None,
            Bidding::Points if self.points() == TOP_BID => None,
            Bidding::Call if self.calls() > 0 => None,
            Bidding::Rob if setup.rules.variant() == Variant::TwoPlayers && self.calls() > 0 => {
                let was_yes = self.said().last() == Some(Bid::Call(true));
                (was_yes && self.calls() < Handicap::MOST_OUT_AT).then_some(in_order)
            }
            _ if spoken < deck.player_count() => Some(in_order),
            Bidding::Rob if spoken == deck.player_count() && self.robs() > 0 => {
                self.bidders().next()
            }
            _ => None,
        }
    }

    /// Takes the bid of the player whose turn it is, who holds `hand`.
    pub fn bid(
        &mut self,
        setup: &Setup,
        player: Player,
        hand: Hand,
        bid: Bid,
    ) -> Result<(), Refusal> {
        match (setup.bidding, bid) {
            (Bidding::Points, Bid::Points(points @ 1..=TOP_BID)) if points <= self.points() => {
                return Err(Refusal::BidTooLow(self.points()));
            }
            (Bidding::Points, Bid::Points(0..=TOP_BID))
            | (Bidding::Rob | Bidding::Call, Bid::Call(_)) => {}
            (style, _) => return Err(Refusal::BadBid(style)),
        }
        if setup.must_bid && bid.is_pass() && is_too_strong_to_pass(hand, self.said()) {
            return Err(Refusal::MustBid);
        }
        self.bids.push((player, bid));
        Ok(())
    }

    /// The landlord, once the bidding is over and unless the deal is void.
    pub fn winner(&self, setup: &Setup) -> Option<Player> {
        let winner = self.bidders().last().or(setup.default_landlord());
        winner.filter(|_| self.turn(setup).is_none())
    }

    /// The points bid, or the call and each rob; none while all have passed.
    pub fn factors(&self, setup: &Setup) -> impl Iterator<Item = Factor> {
        setup.scoring.factors_of_bids(setup.rules.variant(), self.said())
    }

    /// The bids without who made them.
    pub fn said(&self) -> impl Iterator<Item = Bid> {
        self.bids.iter().map(|&(_, bid)| bid)
    }

    pub fn robs(&self) -> u8 {
        self.calls().saturating_sub(1)
    }

    fn calls(&self) -> u8 {
        self.said().filter(|&bid| bid == Bid::Call(true)).count() as u8
    }

    fn points(&self) -> u8 {
        self.said().map(Bid::points).max().unwrap_or(0)
    }

    /// Who made each bid that was no pass.
    fn bidders(&self) -> impl Iterator<Item = Player> {
        self.bids.iter().filter(|(_, bid)| !bid.is_pass()).map(|&(player, _)| player)
    }
}

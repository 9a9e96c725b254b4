//! Finding the landlord.

use arrayvec::ArrayVec;

use strum::{IntoStaticStr, VariantArray};

use super::{Player, Refusal, Setup};

/// A style of bidding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Bidding {
    /// 叫分: each player in turn passes or names more points, up to 3.
    #[default]
    Points,
    /// 叫地主, 抢地主: one player calls, each later one may rob, and the caller may rob back.
    Rob,
    /// The first player is the landlord, at a bid of 1.
    None,
}

/// What a player says in the bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bid {
    /// 1 to 3 points, or 0 to pass.
    Points(u8),
    /// Whether to call or, after a call, to rob.
    Call(bool),
}

impl Bid {
    /// Whether the player declines to be the landlord.
    pub const fn is_pass(self) -> bool {
        matches!(self, Self::Points(0) | Self::Call(false))
    }
}

/// The bids so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Auction {
    pub bids: ArrayVec<(Player, Bid), 4>,
}

impl Auction {
    /// Who bids next, unless the bidding is over.
    pub fn turn(&self, setup: &Setup) -> Option<Player> {
        match (setup.bidding, self.bids.len()) {
            (Bidding::None, _) => None,
            (Bidding::Points, _) if self.points() == 3 => None,
            (_, spoken @ 0..3) => Some(setup.first.after(spoken)),
            (Bidding::Rob, 3) if self.robs() > 0 => self.claimants().next(),
            _ => None,
        }
    }

    /// Takes the bid of the player whose turn it is.
    pub fn bid(&mut self, style: Bidding, player: Player, bid: Bid) -> Result<(), Refusal> {
        match (style, bid) {
            (Bidding::Points, Bid::Points(points @ 1..=3)) if points <= self.points() => {
                Err(Refusal::BidTooLow(self.points()))
            }
            (Bidding::Points, Bid::Points(0..=3)) | (Bidding::Rob, Bid::Call(_)) => {
                self.bids.push((player, bid));
                Ok(())
            }
            _ => Err(Refusal::BadBid(style)),
        }
    }

    /// The landlord, once the bidding is over and unless the deal is void.
    pub fn winner(&self, setup: &Setup) -> Option<Player> {
        let forced = setup.force_landlord || setup.bidding == Bidding::None;
        let winner = self.claimants().last().or(forced.then_some(setup.first));
        winner.filter(|_| self.turn(setup).is_none())
    }

    /// The points bid, or 1 for a call and twice as much for each rob; 0 while all have passed.
    pub fn stake(&self) -> u8 {
        self.points().max(u8::from(self.calls() > 0) << self.robs())
    }

    pub fn robs(&self) -> u8 {
        self.calls().saturating_sub(1)
    }

    fn calls(&self) -> u8 {
        self.bids.iter().filter(|(_, bid)| *bid == Bid::Call(true)).count() as u8
    }

    fn points(&self) -> u8 {
        let points = |&(_, bid)| if let Bid::Points(points) = bid { points } else { 0 };
        self.bids.iter().map(points).max().unwrap_or(0)
    }

    fn claimants(&self) -> impl Iterator<Item = Player> {
        self.bids.iter().filter(|(_, bid)| !bid.is_pass()).map(|&(player, _)| player)
    }
}

//! What the bidding changes in the play of the cards: 让牌, and the limit on bombs.

use super::{Bid, Seat};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::rules::{Rules, Switch, Variant};

/// The terms that the bids have set. The default changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// 让牌: a peasant wins on having at most so many cards left.
    pub out_at: u8,
    /// By seat, how many more bombs it may play, or [`Handicap::ANY`].
    bombs_left: [u8; Deck::MOST_PLAYERS],
}

impl Default for Handicap {
    fn default() -> Self {
        Self::NONE
    }
}

impl Handicap {
    /// That of the standard game.
    pub const NONE: Self = Self { out_at: 0, bombs_left: [Self::ANY; Deck::MOST_PLAYERS] };
    /// The most that [`Handicap::out_at`] can be: one card for each yes in the bidding.
    pub const MOST_OUT_AT: u8 = 4;
    /// The most bombs that a limited seat may play.
    pub const MOST_BOMBS: u8 = 2;
    const ANY: u8 = u8::MAX;

    /// What `bids` mean under `rules`, before the first lead.
    pub fn of_bids(rules: &Rules, bids: impl Iterator<Item = (Seat, Bid)>) -> Self {
        let mut handicap = Self::NONE;
        for (seat, bid) in bids {
            if rules.variant() == Variant::TwoPlayers && bid == Bid::Call(true) {
                handicap.out_at = Self::MOST_OUT_AT.min(handicap.out_at + 1);
            }
            if rules.has(Switch::BombLimit) && seat != Seat::Landlord {
                handicap.limit_bombs(seat, bid.points().clamp(1, Self::MOST_BOMBS));
            }
        }
        handicap
    }

    /// How many more bombs and rockets `seat` may play, if there is a limit.
    #[inline]
    pub fn bombs_left(&self, seat: Seat) -> Option<u8> {
        Some(self.bombs_left[seat]).filter(|&left| left != Self::ANY)
    }

    /// Whether `seat` may play a bomb or the rocket.
    #[inline]
    pub fn may_bomb(&self, seat: Seat) -> bool {
        self.bombs_left[seat] > 0
    }

    /// Lets `seat` play only so many `bombs` more.
    pub fn limit_bombs(&mut self, seat: Seat, bombs: u8) {
        self.bombs_left[seat] = bombs.min(Self::MOST_BOMBS);
    }

    /// Notes a bomb that `seat` has played.
    #[inline]
    pub(super) fn spend_bomb(&mut self, seat: Seat) {
        if let Some(left) = self.bombs_left(seat) {
            self.bombs_left[seat] = left.saturating_sub(1);
        }
    }

    /// How many cards `seat` may still hold when it has won.
    #[inline]
    pub fn kept_by(&self, seat: Seat) -> u8 {
        if seat == Seat::Landlord { 0 } else { self.out_at }
    }
}

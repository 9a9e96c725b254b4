//! What one seat knows, as the networks are given it.

use super::history::HistorySummary;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Seat, Table};
use crate::doudizhu::neural::terms::Terms;

/// What one seat knows.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub seat: Seat,
    pub hand: Hand,
    pub table: &'a Table,
    /// `None` for a snapshot.
    pub history: Option<&'a HistorySummary>,
    pub terms: &'a Terms,
    /// What each seat holds, when another seat has shown its hand: the third hand is the rest.
    pub all_hands: Option<[Hand; 3]>,
}

impl<'a> Sight<'a> {
    /// What the seat to move may know of `position`.
    #[inline]
    pub fn of(
        position: &'a Position,
        history: Option<&'a HistorySummary>,
        terms: &'a Terms,
    ) -> Self {
        Self::from_seat(position.table.turn, position, history, terms)
    }

    /// What `seat` may know of `position`.
    #[inline]
    pub fn from_seat(
        seat: Seat,
        position: &'a Position,
        history: Option<&'a HistorySummary>,
        terms: &'a Terms,
    ) -> Self {
        let Position { hands, table } = position;
        let all_hands = seat.others().iter().any(|&other| terms.shown[other]).then_some(*hands);
        Self { seat, hand: hands[seat], table, history, terms, all_hands }
    }

    #[inline]
    pub fn unseen(&self) -> Hand {
        Hand::DECK - self.hand - self.table.played
    }

    /// The bottom cards that a peasant knows the landlord still to hold.
    #[inline]
    pub fn landlord_holds(&self) -> Hand {
        if self.seat == Seat::Landlord {
            return Hand::EMPTY;
        }
        let by_landlord = self.history.map(|history| history.by_seat[Seat::Landlord].played);
        let kept = self.table.bottom.saturating_sub(by_landlord.unwrap_or(self.table.played));
        let possible =
            self.unseen().contains(kept) && kept.len() <= self.table.left[Seat::Landlord].into();
        if possible { kept } else { Hand::EMPTY }
    }

    /// The seat whose cards the judge tells of: the landlord, or in its own view the next.
    #[inline]
    pub fn subject(&self) -> Seat {
        if self.seat == Seat::Landlord { Seat::Down } else { Seat::Landlord }
    }

    /// The unseen cards that could be in either hand.
    #[inline]
    pub fn pool(&self) -> Hand {
        self.unseen() - self.landlord_holds()
    }

    /// How many cards of the pool the subject holds.
    #[inline]
    pub fn drawn(&self) -> usize {
        usize::from(self.table.left[self.subject()]) - self.landlord_holds().len()
    }
}

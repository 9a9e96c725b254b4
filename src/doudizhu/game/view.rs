//! What one seat knows, checked once on the way in.

use super::{Opening, Seat, Table, ViewError};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Play, Rules};

/// All that a robot is told: the rules, one hand and the public facts.
///
/// It comes from [`View::from_history`], [`View::from_snapshot`] or the referee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) seat: Seat,
    pub(super) hand: Hand,
    pub(super) table: Table,
    pub(super) history: Option<Vec<Option<Play>>>,
    pub(super) opening: Opening,
}

impl View {
    /// No game has more turns: 52 single cards, all but the last followed by two passes.
    pub const MAX_HISTORY: usize = 162;

    /// This view with what happened before the first lead, unless a shown hand cannot be right.
    pub fn with_opening(self, opening: Opening) -> Result<Self, ViewError> {
        let mut unseen = self.unseen();
        for seat in Seat::ALL {
            let Some(shown) = opening.shown[seat] else { continue };
            let fits = if seat == self.seat {
                shown == self.hand
            } else {
                shown.len() == self.table.left[seat].into() && unseen.contains(shown)
            };
            if !fits {
                return Err(ViewError::ShownHand { seat, shown });
            }
            if seat != self.seat {
                unseen -= shown;
            }
        }
        Ok(Self { opening, ..self })
    }

    /// The bids, doubles, shown hands and stakes, as far as they are known.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// What may be played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose view this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// That seat's cards.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The public facts. What a snapshot left out is estimated.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every action from the first lead, unless this is a snapshot.
    pub fn history(&self) -> Option<&[Option<Play>]> {
        self.history.as_deref()
    }

    /// The cards neither held nor known to be gone. After a snapshot that lacks some played cards,
    /// these are more than the other seats hold.
    pub fn unseen(&self) -> Hand {
        Hand::DECK - self.hand - self.table.played
    }

    /// Fails unless it is this seat's turn, as it must be for a robot to move.
    pub fn require_turn(&self) -> Result<(), ViewError> {
        let (seat, turn) = (self.seat, self.table.turn);
        if seat == turn { Ok(()) } else { Err(ViewError::NotToMove { seat, turn }) }
    }

    /// Whether the landlord's hand can have all of `cards` in it now.
    pub(super) fn landlord_may_hold(&self, cards: Hand) -> bool {
        let possible = if self.seat == Seat::Landlord { self.hand } else { self.unseen() };
        possible.contains(cards) && cards.len() <= self.table.left[Seat::Landlord].into()
    }
}

//! Puzzles (残局): two or three open hands of any size, from one deck.

use super::{Handicap, Opening, Seat, Table, Trick, VariantPosition, View, ViewError, by_seat};
use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::rules::{Play, Rules};

impl VariantPosition {
    /// The start of a puzzle, unless it is no position. The first of `hands` is the landlord's.
    pub fn of_puzzle(hands: &[Hand]) -> Result<Self, OpenHandsError> {
        // The table's deck serves only to seat the players.
        let seating = match hands.len() {
            2 => Deck::Short,
            3 => Deck::One,
            count => return Err(OpenHandsError::HandCount(count)),
        };
        let mut rest = Hand::DECK;
        for (&hand, number) in hands.iter().zip(1..) {
            if !(1..=Hand::MAX_HELD).contains(&hand.len()) {
                return Err(OpenHandsError::HandSize(number, hand.len()));
            }
            rest =
                rest.checked_sub(hand).ok_or(OpenHandsError::Surplus(hand.saturating_sub(rest)))?;
        }
        let hands = by_seat(|seat| hands.get(seat as usize).copied().unwrap_or_default());
        let left = hands.map(|hand| hand.len() as u8);
        Ok(Self {
            hands,
            table: Table { left, ..Table::with_deck(seating, Hand::EMPTY, Handicap::NONE) },
        })
    }

    /// This start of a puzzle, but with `turn` to move on the `trick`.
    pub fn with_turn(mut self, turn: Seat, trick: Option<Trick>) -> Result<Self, ViewError> {
        let rest = self.hands.into_iter().fold(Hand::DECK, Hand::saturating_sub);
        let last = Play::cards_of(trick.map(|trick| trick.play));
        if !rest.contains(last) {
            return Err(ViewError::Surplus { field: "last", cards: last.saturating_sub(rest) });
        }
        (self.table.turn, self.table.trick) = (turn, trick.filter(|trick| trick.by != turn));
        Ok(self)
    }

    /// What `seat` knows of this position of a puzzle: every hand.
    pub fn view_of_puzzle(&self, seat: Seat, rules: &Rules) -> View {
        let shown = self.hands.map(|hand| Some(hand).filter(|hand| !hand.is_empty()));
        let view = self.view_of(seat, rules, None, Opening { shown, ..Opening::default() });
        View { is_puzzle: true, ..view }
    }
}

/// Why some hands are no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenHandsError {
    /// The number of hands.
    #[error("a puzzle has 2 or 3 hands, not {0}")]
    HandCount(usize),
    /// The hand with this number, counted from 1, is empty or too big.
    #[error("hand {0} must hold 1 to {most} cards, not {1}", most = Hand::MAX_HELD)]
    HandSize(usize, usize),
    /// The hands hold these cards more than a deck does.
    #[error("one deck has no more {0}")]
    Surplus(Hand),
}

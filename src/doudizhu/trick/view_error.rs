//! Why a view cannot have happened.

use super::Seat;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{IllegalPlay, Variant};

/// Each message starts with the field at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its facts are")]
pub enum ViewError {
    #[error("wild: the variant {variant} needs the deal's wild ranks")]
    NoWild { variant: Variant },
    #[error("seat: the variant {variant} has no seat {seat}")]
    NoSuchSeat { variant: Variant, seat: Seat },
    #[error("hand: {seat} holds 1 to {most} cards, not {found}")]
    HandSize { seat: Seat, most: u8, found: usize },
    #[error("hand: has {found} cards, but the history leaves {seat} with {expected}")]
    HandAgainstHistory { seat: Seat, expected: u8, found: usize },
    #[error("bottom: must be {expected} cards, not {found}")]
    BottomSize { expected: usize, found: usize },
    #[error("bottom: the landlord cannot have been given {bottom}")]
    BottomElsewhere { bottom: Hand },
    #[error("players: {seat} cannot hold {shown}")]
    ShownHand { seat: Seat, shown: Hand },
    #[error("{field}: with the hand, the deck has no more {cards}")]
    Surplus { field: &'static str, cards: Hand },
    #[error("left.{seat}: must be 1 to {most}, not {found}")]
    LeftOutOfRange { seat: Seat, most: u8, found: u8 },
    #[error("left.{seat}: is {found}, but the hand has {expected} cards")]
    LeftAgainstHand { seat: Seat, expected: u8, found: u8 },
    #[error("left.{seat}: contradicts the history")]
    LeftAgainstHistory { seat: Seat },
    #[error("{field}: contradicts the history")]
    AgainstHistory { field: &'static str },
    #[error("played: leaves {unseen} unseen cards, but the other seats hold at least {needed}")]
    TooFewUnseen { unseen: u8, needed: u8 },
    #[error("history[{number}]: {fault}")]
    Turn { number: usize, fault: TurnFault },
    #[error("history: the game is over: {winner} has gone out")]
    GameOver { winner: Seat },
    #[error("seat: is {seat}, but the history has {turn} to move")]
    NotToMove { seat: Seat, turn: Seat },
}

/// What is wrong with one entry of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its facts are")]
pub enum TurnFault {
    #[error(transparent)]
    Illegal(#[from] IllegalPlay),
    #[error("comes after {winner} has gone out")]
    AfterTheEnd { winner: Seat },
    #[error("has {found} cards, but {seat} holds {held}")]
    TooManyCards { seat: Seat, held: usize, found: usize },
    #[error("with the hand and the earlier plays, the deck has no more {cards}")]
    Surplus { cards: Hand },
}

//! What one seat knows, checked once on the way in.

use super::{Seat, Table};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Play, Refusal, Rules};

/// One entry of a history, as a server recorded it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The cards played; none for a pass.
    pub cards: Hand,
    /// The reading that the player declared, if the server kept it.
    pub declared: Option<Group>,
}

impl From<Hand> for Turn {
    fn from(cards: Hand) -> Self {
        Self { cards, declared: None }
    }
}

/// Why a view cannot have happened. Each message starts with the field at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ViewError {
    /// An entry of the history, counted from 1, breaks the rules.
    #[error("history[{0}]: {1}")]
    Illegal(usize, Refusal),
    /// Anything else: the field and the cause.
    #[error("{0}: {1}")]
    Impossible(String, String),
}

impl ViewError {
    pub(super) fn at<T>(field: impl Into<String>, cause: impl Into<String>) -> Result<T, Self> {
        Err(Self::Impossible(field.into(), cause.into()))
    }
}

/// All that a robot is told: one hand and the public facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) seat: Seat,
    pub(super) hand: Hand,
    pub(super) table: Table,
    pub(super) history: Option<Vec<Option<Play>>>,
}

impl View {
    /// No game has more turns: 52 single cards, all but the last followed by two passes.
    pub const MAX_HISTORY: usize = 162;

    /// Replays `turns` from the landlord's first lead. `hand` is what `seat` holds now; `seat` is
    /// the one to move unless given. `bottom` is empty when it is not known.
    pub fn from_history(
        rules: &Rules,
        seat: Option<Seat>,
        hand: Hand,
        bottom: Hand,
        turns: &[Turn],
    ) -> Result<Self, ViewError> {
        check_bottom_size(bottom)?;
        let mut table = Table::new(bottom);
        let mut history = Vec::with_capacity(turns.len());
        let mut by_landlord = Hand::EMPTY;
        for (at, turn) in turns.iter().enumerate() {
            let next = turns[at + 1..].iter().take(2).find(|next| !next.cards.is_empty());
            let action = replay(rules, &table, hand, *turn, next, at + 1)?;
            if table.turn == Seat::Landlord {
                by_landlord += turn.cards;
            }
            table.apply(action);
            history.push(action);
        }
        if let Some(winner) = table.winner() {
            return ViewError::at("history", format!("the game is over: {winner} has gone out"));
        }
        let seat = seat.unwrap_or(table.turn);
        if hand.len() != usize::from(table.left[seat]) {
            let (held, left) = (hand.len(), table.left[seat]);
            return ViewError::at(
                "hand",
                format!("has {held} cards, but the history leaves {seat} with {left}"),
            );
        }
        let view = Self { seat, hand, table, history: Some(history) };
        let kept = bottom.saturating_sub(by_landlord);
        let possible = if seat == Seat::Landlord { hand } else { view.unseen() };
        if !possible.contains(kept) || kept.len() > table.left[Seat::Landlord].into() {
            return ViewError::at(
                "bottom",
                format!("the landlord cannot have been given {bottom}"),
            );
        }
        Ok(view)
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
        if seat == turn {
            Ok(())
        } else {
            ViewError::at("seat", format!("is {seat}, but the history has {turn} to move"))
        }
    }
}

pub(super) fn check_bottom_size(bottom: Hand) -> Result<(), ViewError> {
    match bottom.len() {
        0 | 3 => Ok(()),
        size => ViewError::at("bottom", format!("must be 3 cards, not {size}")),
    }
}

/// Checks entry `number` of a history. An undeclared play with several readings takes the first
/// that the `next` play can have answered.
fn replay(
    rules: &Rules,
    table: &Table,
    hand: Hand,
    turn: Turn,
    next: Option<&Turn>,
    number: usize,
) -> Result<Option<Play>, ViewError> {
    let impossible = |cause: String| ViewError::at(format!("history[{number}]"), cause);
    let (seat, left) = (table.turn, usize::from(table.left[table.turn]));
    if let Some(winner) = table.winner() {
        return impossible(format!("comes after {winner} has gone out"));
    }
    if turn.cards.len() > left {
        return impossible(format!("has {} cards, but {seat} holds {left}", turn.cards.len()));
    }
    let available = Hand::DECK - hand - table.played;
    if !available.contains(turn.cards) {
        let surplus = turn.cards.saturating_sub(available);
        return impossible(format!(
            "with the hand and the earlier plays, the deck has no more {surplus}"
        ));
    }
    let held = if turn.cards.len() == left { turn.cards } else { Hand::DECK };
    let check = |declared| rules.check_declared(held, turn.cards, declared, table.last());
    let answered =
        next.filter(|_| turn.declared.is_none() && rules.is_ambiguous()).and_then(|next| {
            rules.readings(turn.cards).into_iter().find(|&reading| {
                check(Some(reading)).is_ok() && rules.reading_over(next.cards, reading).is_some()
            })
        });
    check(turn.declared.or(answered)).map_err(|refusal| ViewError::Illegal(number, refusal))
}

//! What one player knows.

use super::tile::{Face, Tile};
use super::tiles::Tiles;

/// One place in the opponent's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What shows.
    pub face: Face,
    /// The wrong guesses made at this tile.
    pub missed: Tiles,
    /// How many guesses the opponent had made when they drew it; 0 for a tile that was dealt.
    pub drawn_after: usize,
}

/// A tile that was dealt and has not been guessed at.
impl From<Face> for Slot {
    fn from(face: Face) -> Self {
        Self { face, missed: Tiles::EMPTY, drawn_after: 0 }
    }
}

/// A player's own tiles and all that is public.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The player's own tiles, hidden and open.
    pub hand: Tiles,
    /// The opponent's row, ascending.
    pub row: Vec<Slot>,
    /// The opponent's guesses, in order.
    pub named: Vec<Tile>,
    /// Whether the opponent may name a tile that they hold.
    pub bluff: bool,
}

/// Why a view cannot be true. Places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ViewError {
    /// The row has no place.
    #[error("the row is empty")]
    EmptyRow,
    /// A guess was asked for, but the game is won.
    #[error("the row has no hidden tile to guess")]
    NothingHidden,
    /// A place, and its open tile.
    #[error("place {0} of the row shows {1}, which is in the hand")]
    InHand(usize, Tile),
    /// A place, and a guess that nobody could have made at it.
    #[error("place {0} of the row cannot have been guessed as {1}, which is of another suit")]
    OtherSuit(usize, Tile),
    /// A place, its `drawn_after`, and the number of guesses.
    #[error("place {0} of the row was drawn after {1} guesses, but {2} were named")]
    DrawnLater(usize, usize, usize),
    /// The first place that no ascending row reaches.
    #[error("the view contradicts itself: no tile fits place {0} of the row")]
    Contradiction(usize),
    /// As above, but bluffing would explain it.
    #[error(
        "the view contradicts itself at place {0} of the row, unless the opponent bluffs: set bluff"
    )]
    Bluffed(usize),
}

impl View {
    /// The tiles that `slot` could be, whatever its neighbours are and the opponent has said.
    pub(super) fn fitting(&self, slot: &Slot) -> Tiles {
        let shown = match slot.face {
            Face::Hidden(suit) => suit.tiles(),
            Face::Open(tile) => Tiles::of(tile),
        };
        shown - self.hand - slot.missed
    }

    /// What the opponent has named after their first `guesses`.
    pub(super) fn named_after(&self, guesses: usize) -> Tiles {
        self.named.iter().skip(guesses).copied().collect()
    }

    /// Finds the faults that lie within one place.
    pub(super) fn check(&self) -> Result<(), ViewError> {
        for (place, slot) in (1..).zip(&self.row) {
            if let Face::Open(tile) = slot.face
                && self.hand.contains(tile)
            {
                return Err(ViewError::InHand(place, tile));
            }
            if let Some(tile) = (slot.missed - slot.face.suit().tiles()).lowest() {
                return Err(ViewError::OtherSuit(place, tile));
            }
            if slot.drawn_after > self.named.len() {
                return Err(ViewError::DrawnLater(place, slot.drawn_after, self.named.len()));
            }
        }
        if self.row.is_empty() { Err(ViewError::EmptyRow) } else { Ok(()) }
    }
}

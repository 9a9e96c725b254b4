//! The parts of a game.

use strum::VariantArray;

use crate::doudizhu::cards::Deck;
use crate::doudizhu::trick::Table;

/// How far a game has gone, after its opening, by the share of cards still held. Half its turns
/// have been taken at about the start of `Middle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum GameStage {
    Early,
    Middle,
    Late,
}

impl GameStage {
    /// `None` in the opening.
    pub fn of(table: &Table) -> Option<Self> {
        let held = f32::from(table.left.iter().sum::<u8>());
        match held / (held + table.played.len() as f32) {
            ..=0.53 => Some(Self::Late),
            ..=0.67 => Some(Self::Middle),
            // With two decks, little can be read from the play for longer.
            ..=0.78 if table.deck != Deck::Two => Some(Self::Early),
            _ => None,
        }
    }

    pub fn is_in_second_half(self) -> bool {
        self != Self::Early
    }
}

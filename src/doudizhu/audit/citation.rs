//! The moves that a person should look at.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::account::Account;

/// The moves kept for each suspicion.
const KEPT: usize = 3;

/// What a server knows a game by.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameLabel {
    /// Any text, such as a key in its database.
    pub id: Option<String>,
    /// When the game ended, in Unix seconds.
    pub time: Option<i64>,
}

/// A game that has a move to look at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CitedGame {
    /// The saved game.
    pub save: String,
    /// What the server knows it by.
    pub label: GameLabel,
    /// The account at each place, unless it was left out.
    pub accounts: Vec<Option<Account>>,
}

/// A move to look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Citation {
    /// Its game.
    pub game: Arc<CitedGame>,
    /// The number of its player.
    pub player: u8,
    /// Which action of the game it was, counted from 1.
    pub index: u16,
    /// How telling it is, in thousandths of a unit that depends on the suspicion.
    weight: i32,
}

/// The most telling move of one player in one game.
#[derive(Clone, Copy, Debug)]
pub(super) struct TellingMove {
    pub index: u16,
    pub weight: f32,
}

impl TellingMove {
    pub fn cite(self, game: &Arc<CitedGame>, player: u8) -> Citation {
        let weight = (1000.0 * self.weight) as i32;
        Citation { game: Arc::clone(game), player, index: self.index, weight }
    }
}

/// The most telling few, in that order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Citations(Vec<Citation>);

impl Citations {
    pub fn add(&mut self, more: impl IntoIterator<Item = Citation>) {
        self.0.extend(more);
        // Ties go by the game, so that the order of adding does not matter.
        self.0.sort_by(|a, b| {
            (Reverse(a.weight), &a.game, a.index).cmp(&(Reverse(b.weight), &b.game, b.index))
        });
        self.0.truncate(KEPT);
        self.0.shrink_to_fit();
    }

    pub fn to_vec(&self) -> Vec<Citation> {
        self.0.clone()
    }
}

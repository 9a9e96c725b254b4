//! What a strategy decides.

use super::tile::Tile;
use super::tiles::Tiles;

/// A guess, with the tiles that the guesser thought the place could be.
pub(super) struct Choice {
    pub place: usize,
    pub tile: Tile,
    pub could_be: Tiles,
}

//! The contest's two fixed players.

use super::choice::Choice;
use super::player::Player;
use super::tile::{Face, Tile};
use super::tiles::Tiles;
use super::view::{Slot, View};

/// Chen names the largest value of the lowest hidden tile, Lu the smallest of the highest. Each
/// walks the row towards the target, and gives every hidden tile its extreme value on the way.
pub(super) fn choose(player: Player, view: &View) -> Option<Choice> {
    let is_chen = player == Player::Chen;
    let extreme = if is_chen { Tiles::highest } else { Tiles::lowest };
    let onward = if is_chen { Tiles::below } else { Tiles::above };
    let behind = if is_chen { Tiles::above } else { Tiles::below };
    let ruled_out = remembered_denials(view) | open_tiles(view);
    let mut room = Tiles::ALL;
    let mut choice: Option<Choice> = None;
    for step in 0..view.row.len() {
        let index = if is_chen { view.row.len() - 1 - step } else { step };
        let slot = &view.row[index];
        if let Face::Open(tile) = slot.face {
            room = onward(tile);
            if let Some(choice) = &mut choice {
                choice.could_be = choice.could_be & behind(tile);
            }
        } else {
            let could_be = (view.fitting(slot) - ruled_out) & room;
            let tile = extreme(could_be)?;
            room = onward(tile);
            choice = Some(Choice { place: index + 1, tile, could_be });
        }
    }
    choice
}

/// The contest's players forget the denials of a whole suit whenever the opponent draws from it.
fn remembered_denials(view: &View) -> Tiles {
    let mut last_draws = [0; 3];
    for slot in &view.row {
        let last = &mut last_draws[slot.face.suit() as usize];
        *last = slot.drawn_after.max(*last);
    }
    let remembered = |&(at, tile): &(usize, Tile)| at >= last_draws[tile.suit() as usize];
    view.named.iter().copied().enumerate().filter(remembered).map(|(_, tile)| tile).collect()
}

fn open_tiles(view: &View) -> Tiles {
    let open = |slot: &Slot| if let Face::Open(tile) = slot.face { Some(tile) } else { None };
    view.row.iter().filter_map(open).collect()
}

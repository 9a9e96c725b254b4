//! What the reader of a review may see. One player's review is drawn from that player's view alone.

use qipai::doudizhu::cards::Cards;
use qipai::doudizhu::referee::{Game, Player};
use qipai::doudizhu::review::Scope;

/// The cards of `player`, unless they are hidden.
pub fn hand(game: &Game, scope: Scope, player: Player) -> Option<Cards> {
    (scope.covers(player) || game.is_shown(player)).then(|| game.hand(player))
}

/// The bottom that `landlord` took; no cards if they are hidden.
pub fn bottom(game: &Game, scope: Scope, landlord: Player) -> Cards {
    match scope {
        Scope::All => game.view(landlord).bottom,
        Scope::One(reader) => game.view(reader).bottom,
    }
}

/// Whether the double of `player` is known by the end of `game`.
pub fn knows_double(game: &Game, scope: Scope, player: Player) -> bool {
    match scope {
        Scope::All => true,
        Scope::One(reader) => game.view(reader).doubles[player].is_some(),
    }
}

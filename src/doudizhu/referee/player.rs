//! The places at a table, before and after the roles are known.

use std::ops::{Index, IndexMut};

use crate::doudizhu::cards::Deck;
use crate::doudizhu::trick::Seat;

/// A place at the table, in playing order. It indexes any list that is by player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// Players 1, 2 and 3: those of the standard game.
    pub const STANDARD: [Self; 3] = [Self(0), Self(1), Self(2)];

    /// The public number: 1 to 4.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

impl Deck {
    /// Everybody at a table with this deck, from player 1.
    pub fn players(self) -> &'static [Player] {
        &[Player(0), Player(1), Player(2), Player(3)][..self.player_count()]
    }

    /// The player with the public `number`.
    pub fn player(self, number: i64) -> Option<Player> {
        self.players().iter().copied().find(|player| i64::from(player.number()) == number)
    }

    /// The player who acts `turns` turns after `player`.
    pub fn player_after(self, player: Player, turns: usize) -> Player {
        Player(((usize::from(player.0) + turns) % self.player_count()) as u8)
    }

    /// The role of `player` when `landlord` has the bottom cards.
    pub fn seat_of(self, player: Player, landlord: Player) -> Seat {
        let count = self.player_count();
        self.seats()[(count + usize::from(player.0) - usize::from(landlord.0)) % count]
    }

    /// The player in `seat` when `landlord` has the bottom cards.
    #[inline]
    pub fn player_in(self, seat: Seat, landlord: Player) -> Player {
        let place = usize::from(landlord.0) + self.turns_between(Seat::Landlord, seat);
        // The referee asks this several times a move, and a remainder would need a division.
        Player(place.checked_sub(self.player_count()).unwrap_or(place) as u8)
    }

    /// One of something for each player.
    pub fn by_player<T>(self, of: impl FnMut(Player) -> T) -> Vec<T> {
        self.players().iter().copied().map(of).collect()
    }
}

impl std::fmt::Display for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "player {}", self.number())
    }
}

impl<T> Index<Player> for [T] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[usize::from(player.0)]
    }
}

impl<T> IndexMut<Player> for [T] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[usize::from(player.0)]
    }
}

impl<T> Index<Player> for Vec<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.as_slice()[player]
    }
}

impl<T> IndexMut<Player> for Vec<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.as_mut_slice()[player]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_follow_the_landlord_in_playing_order() {
        for deck in [Deck::One, Deck::Short, Deck::Two] {
            for (turns, &seat) in deck.seats().iter().enumerate() {
                for &landlord in deck.players() {
                    assert_eq!(deck.player_in(seat, landlord), deck.player_after(landlord, turns));
                }
                let later: Vec<_> =
                    deck.others(seat).map(|to| deck.turns_between(seat, to)).collect();
                assert_eq!(later, Vec::from_iter(1..deck.player_count()));
            }
        }
    }
}

//! The three places at a table, before and after the roles are known.

use std::ops::{Index, IndexMut};

use crate::doudizhu::game::Seat;

/// A place at the table, in playing order. It indexes any array of three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// Players 1, 2 and 3.
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    /// The player with the public `number`: 1 to 3.
    pub fn from_number(number: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|player| i64::from(player.number()) == number)
    }

    /// The public number: 1 to 3.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The player who acts after this one.
    pub const fn next(self) -> Self {
        self.after(1)
    }

    /// The player who acts `turns` turns after this one.
    pub const fn after(self, turns: usize) -> Self {
        Self(((self.0 as usize + turns % 3) % 3) as u8)
    }

    /// This player's role when `landlord` has the bottom cards.
    pub const fn seat(self, landlord: Self) -> Seat {
        Seat::ALL[((3 + self.0 - landlord.0) % 3) as usize]
    }

    /// The player in `seat` when `landlord` has the bottom cards.
    pub const fn in_seat(seat: Seat, landlord: Self) -> Self {
        landlord.after(seat as usize)
    }
}

impl std::fmt::Display for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "player {}", self.number())
    }
}

impl<T> Index<Player> for [T; 3] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[usize::from(player.0)]
    }
}

impl<T> IndexMut<Player> for [T; 3] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[usize::from(player.0)]
    }
}

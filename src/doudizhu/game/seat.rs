//! The three roles.

use std::ops::{Index, IndexMut};

use strum::{Display, IntoStaticStr, VariantArray};

/// A role at the table, in playing order. It indexes any array of three.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Seat {
    /// Takes the bottom cards and leads first.
    Landlord,
    /// The peasant who plays after the landlord.
    Down,
    /// The peasant who plays before the landlord.
    Up,
}

impl Seat {
    /// The seats in playing order, as an array to map over.
    pub const ALL: [Self; 3] = [Self::Landlord, Self::Down, Self::Up];

    /// The seat that plays after this one.
    #[inline]
    pub const fn next(self) -> Self {
        [Self::Down, Self::Up, Self::Landlord][self as usize]
    }

    /// The seat that plays before this one.
    #[inline]
    pub const fn previous(self) -> Self {
        [Self::Up, Self::Landlord, Self::Down][self as usize]
    }

    /// The next seat and the one after it.
    #[inline]
    pub const fn others(self) -> [Self; 2] {
        [self.next(), self.previous()]
    }

    /// Whether the two win and lose together.
    #[inline]
    pub fn sides_with(self, other: Self) -> bool {
        (self == Self::Landlord) == (other == Self::Landlord)
    }

    /// The number of cards that the seat starts with.
    #[inline]
    pub const fn dealt(self) -> u8 {
        [20, 17, 17][self as usize]
    }
}

impl<T> Index<Seat> for [T; 3] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 3] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

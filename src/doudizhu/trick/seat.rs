//! The roles.

use std::ops::{Index, IndexMut};

use strum::{Display, IntoStaticStr, VariantArray};

use crate::doudizhu::cards::Deck;

/// A role at the table. It indexes any array that is by seat: of three in the standard game, or of
/// four.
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
    /// With four players, the peasant who plays between those two.
    Across,
}

/// The order of three seats. [`Deck::seats`] and its neighbours serve every variant.
impl Seat {
    /// The seats of the standard game in playing order, as an array to map over.
    pub const STANDARD: [Self; 3] = [Self::Landlord, Self::Down, Self::Up];

    /// The seat that plays after this one.
    #[inline]
    pub const fn next(self) -> Self {
        [Self::Down, Self::Up, Self::Landlord, Self::Up][self as usize]
    }

    /// The seat that plays before this one.
    #[inline]
    pub const fn previous(self) -> Self {
        [Self::Up, Self::Landlord, Self::Down, Self::Down][self as usize]
    }

    /// The next seat and the one after it.
    #[inline]
    pub const fn others(self) -> [Self; 2] {
        [self.next(), self.previous()]
    }

    /// The number of cards that the seat starts the standard game with.
    #[inline]
    pub const fn dealt(self) -> u8 {
        Deck::One.dealt(self)
    }
}

impl Seat {
    /// Whether the two win and lose together.
    #[inline]
    pub fn sides_with(self, other: Self) -> bool {
        (self == Self::Landlord) == (other == Self::Landlord)
    }
}

impl Deck {
    /// The seats at a table with this deck, in playing order.
    #[inline]
    pub const fn seats(self) -> &'static [Seat] {
        match self {
            Self::One => &Seat::STANDARD,
            Self::Short => &[Seat::Landlord, Seat::Down],
            Self::Two => &[Seat::Landlord, Seat::Down, Seat::Across, Seat::Up],
        }
    }

    /// All but the landlord.
    #[inline]
    pub fn peasants(self) -> &'static [Seat] {
        &self.seats()[1..]
    }

    /// The seat that plays after `seat`.
    #[inline]
    pub const fn seat_after(self, seat: Seat) -> Seat {
        use Seat::*;
        const NEXT: [[Seat; Deck::MOST_PLAYERS]; 3] = [
            [Down, Up, Landlord, Landlord],
            [Down, Landlord, Landlord, Landlord],
            [Down, Across, Landlord, Up],
        ];
        NEXT[self as usize][seat as usize]
    }

    /// The other seats, from the one that plays after `seat`.
    #[inline]
    pub fn others(self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        let after = move |&seat: &Seat| Some(self.seat_after(seat));
        std::iter::successors(after(&seat), after).take(self.player_count() - 1)
    }

    /// How many turns after `first` the `second` seat plays.
    #[inline]
    pub fn turns_between(self, first: Seat, second: Seat) -> usize {
        let (from, to) = (self.turns_after_landlord(first), self.turns_after_landlord(second));
        if from <= to { to - from } else { self.player_count() + to - from }
    }

    /// The place of `seat` in [`Deck::seats`].
    #[inline]
    const fn turns_after_landlord(self, seat: Seat) -> usize {
        match seat {
            Seat::Landlord => 0,
            Seat::Down => 1,
            Seat::Across => 2,
            Seat::Up => self.player_count() - 1,
        }
    }

    /// The number of cards that `seat` starts with; none if the table has no such seat.
    #[inline]
    pub const fn dealt(self, seat: Seat) -> u8 {
        match seat {
            Seat::Landlord => self.most_held() as u8,
            _ if (seat as usize) < self.player_count() => self.hand_size() as u8,
            _ => 0,
        }
    }
}

/// One of something for each seat that any variant has.
pub type BySeat<T> = [T; Deck::MOST_PLAYERS];

/// Makes a [`BySeat`].
#[inline]
pub fn by_seat<T>(of: impl FnMut(Seat) -> T) -> BySeat<T> {
    [Seat::Landlord, Seat::Down, Seat::Up, Seat::Across].map(of)
}

impl<T> Index<Seat> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

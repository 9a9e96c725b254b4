//! What a position is worth, for each goal.

use std::ops::Index;

use crate::doudizhu::trick::{Goal, Seat};
#[cfg(feature = "train")]
use {super::factors::PlayFactors, crate::doudizhu::trick::Table};

/// One of something for each goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByGoal<T> {
    pub win: T,
    pub points: T,
}

impl<T> ByGoal<T> {
    #[cfg(feature = "train")]
    #[inline]
    pub fn from_fn(mut of: impl FnMut(Goal) -> T) -> Self {
        Self { win: of(Goal::Win), points: of(Goal::Score) }
    }

    /// In the order of a network's outputs.
    #[inline]
    #[cfg(feature = "train")]
    pub fn into_array(self) -> [T; 2] {
        [self.win, self.points]
    }
}

impl<T> Index<Goal> for ByGoal<T> {
    type Output = T;

    #[inline]
    fn index(&self, goal: Goal) -> &T {
        match goal {
            Goal::Win => &self.win,
            Goal::Score => &self.points,
        }
    }
}

/// The landlord's expected result: ±1 for the win, and the points in units of the stake before the
/// move.
pub type Value = ByGoal<f32>;

impl Value {
    /// The value of a finished game, in units of its stake with the bombs played.
    #[cfg(feature = "train")]
    pub fn of_result(table: &Table, winner: Seat, factors: &PlayFactors) -> Self {
        let win = Self::sign(winner);
        Self { win, points: win * factors.spring_factor(table, winner) }
    }

    /// What turns the landlord's result into that of `seat`.
    #[inline]
    pub fn sign(seat: Seat) -> f32 {
        if seat == Seat::Landlord { 1.0 } else { -1.0 }
    }
}

//! What a position is worth, for each goal.

use std::ops::Index;

use super::terms::Stakes;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Goal, Seat, Table};

/// One of something for each goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByGoal<T> {
    pub win: T,
    pub points: T,
}

impl<T> ByGoal<T> {
    #[inline]
    pub fn from_fn(mut of: impl FnMut(Goal) -> T) -> Self {
        Self { win: of(Goal::Win), points: of(Goal::Score) }
    }

    /// In the order of a network's outputs.
    #[inline]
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
    pub fn of_result(table: &Table, winner: Seat, stakes: &Stakes) -> Self {
        let win = Self::sign(winner);
        Self { win, points: win * stakes.spring_factor(table, winner) }
    }

    /// What turns the landlord's result into that of `seat`.
    #[inline]
    pub fn sign(seat: Seat) -> f32 {
        if seat == Seat::Landlord { 1.0 } else { -1.0 }
    }

    /// Roughly what the bombs in `hand` will multiply the stake by. Points are learned relative to
    /// this, so that rare rich deals do not outweigh the rest.
    #[inline]
    pub fn bomb_factor(hand: Hand, stakes: &Stakes) -> f32 {
        const BY_BOMBS: [f32; 7] = [1.0, 1.6, 2.6, 4.1, 6.6, 10.5, 16.8];
        /// The share of the bombs held that are played as bombs.
        const PLAYED: f32 = 0.6;
        if stakes.bomb == Stakes::STANDARD.bomb {
            return BY_BOMBS[hand.bombs().min(6)];
        }
        (0..hand.bombs()).map(|_| 1.0 + PLAYED * (stakes.bomb - 1.0)).product()
    }
}

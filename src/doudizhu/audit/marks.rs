//! How thrown some games look, in whole numbers that add up.

use serde::{Deserialize, Serialize};

use super::tails::Lot;
use super::thrown::ByTest;

/// A mark is the logarithm of one more than the odds that a game was thrown, in this unit.
const UNIT: f32 = 0.1;
/// So that a few odd games do not decide alone.
const HIGHEST_MARK: f32 = 4.7;

/// One game's.
#[derive(Clone, Copy, Debug)]
pub struct GameMarks {
    marks: ByTest<u32>,
    looks_thrown: bool,
}

impl GameMarks {
    pub fn of(log_odds: ByTest<f32>, looks_thrown: bool) -> Self {
        let mark = |log_odds: f32| (log_odds.exp().ln_1p().min(HIGHEST_MARK) / UNIT).round() as u32;
        Self { marks: log_odds.map(mark), looks_thrown }
    }

    /// So many such games.
    pub fn times(self, count: u32) -> MarkedGames {
        let marks = self.marks.map(|mark| mark.saturating_mul(count));
        MarkedGames { count, thrown: if self.looks_thrown { count } else { 0 }, marks }
    }

    pub fn powers_times(self, count: u32) -> ByTest<Powers> {
        let power = |mark: u32, exponent| u64::from(mark.pow(exponent)) * u64::from(count);
        self.marks.map(|mark| Powers { squares: power(mark, 2), cubes: power(mark, 3) })
    }
}

/// Some games, those of them that look thrown, and the sums of their marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MarkedGames {
    pub count: u32,
    pub thrown: u32,
    pub marks: ByTest<u32>,
}

impl MarkedGames {
    pub fn add(&mut self, other: &Self) {
        self.count = self.count.saturating_add(other.count);
        self.thrown = self.thrown.saturating_add(other.thrown);
        for (own, more) in self.marks.iter_mut().zip(other.marks) {
            *own = own.saturating_add(more);
        }
    }

    pub fn is_part_of(&self, all: &Self) -> bool {
        self.count <= all.count
            && self.thrown <= all.thrown
            && self.marks.iter().zip(&all.marks).all(|(own, all)| own <= all)
    }

    /// Their marks by one test.
    pub fn lot(&self, test: usize, powers: &ByTest<Powers>) -> Lot {
        let Powers { squares, cubes } = powers[test];
        let (size, sum) = (self.count.into(), self.marks[test].into());
        Lot { size, sum, squares: squares as f64, cubes: cubes as f64 }
    }
}

/// The sums of the squares and the cubes of some marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Powers {
    squares: u64,
    cubes: u64,
}

impl Powers {
    pub fn add(&mut self, other: &Self) {
        self.squares = self.squares.saturating_add(other.squares);
        self.cubes = self.cubes.saturating_add(other.cubes);
    }
}

//! Exact odds: every ascending row that fits the evidence is equally likely.

use std::cmp::Reverse;

use super::tile::{Face, Tile};
use super::tiles::Tiles;
use super::view::{Slot, View, ViewError};

/// A number of rows for each tile. No view allows more than C(27, 13) rows.
type ByTile = [u32; Tile::COUNT];

/// How many rows put each tile at each hidden place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    total: u32,
    /// Zero throughout at an open place.
    counts: Vec<ByTile>,
}

/// A tile at a hidden place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The place in the row, counted from 1.
    pub place: usize,
    /// The tile.
    pub tile: Tile,
    /// The rows in which the guess is right, out of [`Odds::total`].
    pub count: u32,
}

impl View {
    /// The odds of every hidden tile.
    ///
    /// ```
    /// use qipai::mahjong::{Face, Slot, View};
    ///
    /// let row = Face::read_all("T W B T")?.into_iter().map(Slot::from).collect();
    /// let odds = View { hand: "2W5T7B9W4B".parse()?, row, ..View::default() }.odds()?;
    /// let best = odds.best()?;
    /// assert_eq!((best.place, best.tile.to_string()), (4, "9T".into()));
    /// assert_eq!((best.count, odds.total()), (48, 109));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn odds(&self) -> Result<Odds, ViewError> {
        self.check()?;
        let candidates = self.candidates(self.bluff);
        let mut counts = rows_ending(&candidates).map_err(|place| self.contradiction(place))?;
        let total = counts.last().map_or(0, |rows| rows.iter().sum());
        multiply_by_endings(&mut counts, &candidates);
        for (rows, slot) in counts.iter_mut().zip(&self.row) {
            if matches!(slot.face, Face::Open(_)) {
                rows.fill(0);
            }
        }
        Ok(Odds { total, counts })
    }

    /// Why no row reaches `place`.
    fn contradiction(&self, place: usize) -> ViewError {
        match rows_ending(&self.candidates(true)) {
            Ok(_) => ViewError::Bluffed(place),
            Err(place) => ViewError::Contradiction(place),
        }
    }

    /// For each place, which tiles it could be on its own. An honest guess denies the tile for
    /// the places held at the time, but not for one drawn since.
    fn candidates(&self, bluff: bool) -> Vec<[bool; Tile::COUNT]> {
        let of = |slot: &Slot| {
            let denied = if bluff { Tiles::EMPTY } else { self.named_after(slot.drawn_after) };
            let mut fits = [false; Tile::COUNT];
            (self.fitting(slot) - denied).for_each(|tile| fits[tile.index()] = true);
            fits
        };
        self.row.iter().map(of).collect()
    }
}

/// For each place and tile, the ascending beginnings of the row that end so; or else the first
/// place that has none.
fn rows_ending(candidates: &[[bool; Tile::COUNT]]) -> Result<Vec<ByTile>, usize> {
    let mut beginnings_below = [1; Tile::COUNT];
    let mut ending = Vec::with_capacity(Tile::COUNT);
    for (place, tiles) in (1..).zip(candidates) {
        let mut lower = 0;
        ending.push(std::array::from_fn(|tile| {
            let beginnings = std::mem::replace(&mut beginnings_below[tile], lower);
            let rows = if tiles[tile] { beginnings } else { 0 };
            lower += rows;
            rows
        }));
        if lower == 0 {
            return Err(place);
        }
    }
    Ok(ending)
}

/// Turns the counts of beginnings into counts of whole rows, by the ways in which each can go on.
fn multiply_by_endings(counts: &mut [ByTile], candidates: &[[bool; Tile::COUNT]]) {
    let mut endings_above = [1; Tile::COUNT];
    for (rows, tiles) in counts.iter_mut().zip(candidates).rev() {
        let mut higher = 0;
        for tile in (0..Tile::COUNT).rev() {
            let endings = std::mem::replace(&mut endings_above[tile], higher);
            rows[tile] *= endings;
            higher += if tiles[tile] { endings } else { 0 };
        }
    }
}

impl Odds {
    /// How many rows fit the view.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The chance that `guess` is right.
    pub fn chance(&self, guess: Guess) -> f64 {
        f64::from(guess.count) / f64::from(self.total)
    }

    /// Every tile that the hidden `place`, counted from 1, could be, ascending.
    pub fn at(&self, place: usize) -> impl Iterator<Item = Guess> {
        let counts = self.counts.get(place.wrapping_sub(1)).into_iter().flatten();
        let guesses =
            Tiles::ALL.zip(counts).map(move |(tile, &count)| Guess { place, tile, count });
        guesses.filter(|guess| guess.count > 0)
    }

    /// The likeliest guess; of equals, the lowest place and then the lowest tile.
    pub fn best(&self) -> Result<Guess, ViewError> {
        let guesses = (1..=self.counts.len()).flat_map(|place| self.at(place));
        guesses.min_by_key(|guess| Reverse(guess.count)).ok_or(ViewError::NothingHidden)
    }
}

//! Totals for the training log.

/// Totals over some games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    games: u64,
    landlord_wins: u64,
    estimates: u64,
    squared_error: f64,
}

impl Report {
    /// The share of games that the landlord won.
    pub fn landlord_wins(&self) -> f64 {
        self.landlord_wins as f64 / self.games.max(1) as f64
    }

    /// The mean squared error, against the ±1 result, of the critic or else of the judge.
    pub fn error(&self) -> f64 {
        self.squared_error / self.estimates.max(1) as f64
    }

    pub(super) fn add_game(&mut self, landlord_won: bool) {
        self.games += 1;
        self.landlord_wins += u64::from(landlord_won);
    }

    pub(super) fn add_estimate(&mut self, error: f32) {
        self.estimates += 1;
        self.squared_error += f64::from(error * error);
    }

    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            landlord_wins: self.landlord_wins + other.landlord_wins,
            estimates: self.estimates + other.estimates,
            squared_error: self.squared_error + other.squared_error,
        }
    }
}

//! Means and their standard errors. Sums are whole numbers, so their order makes no difference.

/// One game, for the first entrant.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameResult {
    pub is_landlord: bool,
    /// Above zero for a win; zero for a void deal.
    pub points: i64,
}

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Its standard error.
    pub error: f64,
}

/// The sums behind one estimate. Each sample is the total of the same number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    samples: i128,
    games: i128,
    total: i128,
    squares: i128,
}

impl Sums {
    fn of(games: usize, total: i64) -> Self {
        Self {
            samples: 1,
            games: games as i128,
            total: total.into(),
            squares: i128::from(total).pow(2),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            samples: self.samples + other.samples,
            games: self.games + other.games,
            total: self.total + other.total,
            squares: self.squares + other.squares,
        }
    }

    fn estimate(self) -> Estimate {
        let [samples, games, total, squares] =
            [self.samples.max(1), self.games.max(1), self.total, self.squares]
                .map(|sum| sum as f64);
        let variance = (squares - total * total / samples).max(0.0) / (samples - 1.0).max(1.0);
        Estimate { mean: total / games, error: (variance * samples).sqrt() / games }
    }
}

/// The first entrant's results. Each call gives them overall, where a deal is one sample, then as
/// the landlord and as the peasants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: [Sums; 3],
    points: [Sums; 3],
}

impl Tally {
    /// The share of games won (WP).
    pub fn wins(&self) -> [Estimate; 3] {
        self.wins.map(Sums::estimate)
    }

    /// The points a game (ADP).
    pub fn points(&self) -> [Estimate; 3] {
        self.points.map(Sums::estimate)
    }

    /// Adds the games of one deal.
    pub(super) fn add(&mut self, games: &[GameResult]) {
        self.add_sample(0, games);
        for game in games.iter().filter(|game| game.points != 0) {
            self.add_sample(if game.is_landlord { 1 } else { 2 }, &[*game]);
        }
    }

    pub(super) fn merged(self, other: Self) -> Self {
        let plus =
            |own: [Sums; 3], other: [Sums; 3]| [0, 1, 2].map(|part| own[part].plus(other[part]));
        Self { wins: plus(self.wins, other.wins), points: plus(self.points, other.points) }
    }

    fn add_sample(&mut self, part: usize, games: &[GameResult]) {
        let sums = |of: fn(&GameResult) -> i64| Sums::of(games.len(), games.iter().map(of).sum());
        self.wins[part] = self.wins[part].plus(sums(|game| (game.points > 0).into()));
        self.points[part] = self.points[part].plus(sums(|game| game.points));
    }
}

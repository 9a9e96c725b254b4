//! Means and their standard errors. The sums are whole numbers, so their order makes no difference.

use super::faults::Faults;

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
struct Moments {
    samples: i128,
    games: i128,
    total: i128,
    squares: i128,
}

impl Moments {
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

/// One measure of the first entrant's games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Results {
    /// Over all games, where a deal is one sample.
    pub overall: Estimate,
    /// Over its games as the landlord.
    pub landlord: Estimate,
    /// Over its games as the peasants.
    pub peasants: Estimate,
}

/// The sums behind [`Results`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Measure {
    overall: Moments,
    landlord: Moments,
    peasants: Moments,
}

impl Measure {
    fn of_deal(games: &[GameResult], value: fn(&GameResult) -> i64) -> Self {
        let in_role = |is_landlord: bool| {
            let played =
                games.iter().filter(|game| game.points != 0 && game.is_landlord == is_landlord);
            played.map(|game| Moments::of(1, value(game))).fold(Moments::default(), Moments::plus)
        };
        Self {
            overall: Moments::of(games.len(), games.iter().map(value).sum()),
            landlord: in_role(true),
            peasants: in_role(false),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            overall: self.overall.plus(other.overall),
            landlord: self.landlord.plus(other.landlord),
            peasants: self.peasants.plus(other.peasants),
        }
    }

    fn results(self) -> Results {
        Results {
            overall: self.overall.estimate(),
            landlord: self.landlord.estimate(),
            peasants: self.peasants.estimate(),
        }
    }
}

/// The first entrant's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: Measure,
    points: Measure,
    faults: Faults,
}

impl Tally {
    /// The share of games won (WP).
    pub fn wins(&self) -> Results {
        self.wins.results()
    }

    /// The points a game (ADP).
    pub fn points(&self) -> Results {
        self.points.results()
    }

    /// The plays that people hold against a robot; none are counted where only the bidding is matched.
    pub fn faults(&self) -> Faults {
        self.faults
    }

    /// The tally of the games of one deal.
    pub(super) fn of_deal(games: &[GameResult], faults: Faults) -> Self {
        Self {
            faults,
            wins: Measure::of_deal(games, |game| (game.points > 0).into()),
            points: Measure::of_deal(games, |game| game.points),
        }
    }

    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            wins: self.wins.plus(other.wins),
            points: self.points.plus(other.points),
            faults: self.faults.plus(other.faults),
        }
    }
}

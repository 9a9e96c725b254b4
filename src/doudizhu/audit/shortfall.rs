//! Fewer lapses than a person has.

use super::lapses::{LapseCount, Lapses};
use super::sign::Sign;
use super::suspicion::SignTally;
use super::tails::binomial_at_most;

/// The shares of slips that are looked for in the latest games: a plain copy's, and a search's.
const ASSISTED_SLIPS: [f64; 2] = [0.0005, 0.006];
/// A sudden rise in skill needs so many choices since, and so many times their share of lapses before.
const LEAST_CHOICES_SINCE: u32 = 150;
const LEAST_RISE: f64 = 3.0;
/// A smaller share since then counts as this one.
const LEAST_SHARE_SINCE: f64 = 0.006;
/// Runs of about the same length mostly agree, so all count as six tries, for each sort of lapse.
const TRIES_OF_RISE: f64 = 6.0 * LAPSE_SORTS.len() as f64;

/// One sort of lapse.
pub struct LapseSort {
    sign: Sign,
    of: fn(Lapses) -> LapseCount,
    /// The choices in the games in which it was counted, or 0 where it tells nothing.
    choices: fn(Lapses) -> u32,
    /// The least share that a person is taken to have.
    honest: f64,
    /// However many games show it, a share above this is no finding.
    most: f64,
}

const SLIPS: LapseSort = LapseSort {
    sign: Sign::FewSlips,
    of: |all| all.slips,
    choices: |all| all.slips.choices,
    honest: 0.025,
    most: 0.015,
};

const DEPARTURES: LapseSort = LapseSort {
    sign: Sign::FewDepartures,
    of: |all| all.departures,
    choices: |all| all.departures.choices,
    honest: 0.048,
    most: 0.027,
};

const ODDITIES: LapseSort = LapseSort {
    sign: Sign::FewOddities,
    of: |all| all.oddities,
    choices: |all| if all.is_casual_play() { 0 } else { all.oddities.choices },
    honest: 0.022,
    most: 0.009,
};

const OUTLIERS: LapseSort = LapseSort {
    sign: Sign::FewOutliers,
    of: |all| all.outliers,
    choices: |all| all.oddities.choices,
    honest: 0.105,
    most: 0.03,
};

pub const LAPSE_SORTS: [LapseSort; 4] = [SLIPS, DEPARTURES, ODDITIES, OUTLIERS];

/// How much likelier the slips of a `run` are from a person than from a program. By Ville's inequality, that
/// also bounds the chance of a person's having any so clean a run of latest games.
pub fn shortfall_in_clean_run(run: Lapses) -> Option<SignTally> {
    let count = f64::from(run.slips.halves) / 2.0;
    let others = f64::from(run.slips.choices) - count;
    let log_chance = |share: f64| count * share.ln() + others * (1.0 - share).ln();
    let odds = ASSISTED_SLIPS.map(|share| (log_chance(share) - log_chance(SLIPS.honest)).exp());
    let chance = odds.len() as f64 / odds.iter().sum::<f64>();
    (run.slips.share() < SLIPS.most)
        .then(|| SLIPS.tally(chance, run.slips, SLIPS.honest, run.slips.choices))
}

impl LapseSort {
    fn tally(&self, chance: f64, lapses: LapseCount, honest: f64, out_of: u32) -> SignTally {
        let (count, expected) = (lapses.count(), honest * f64::from(lapses.choices));
        SignTally { sign: self.sign, part: None, chance, count, expected, out_of }
    }

    /// How the best person would come to so few.
    pub fn in_all(&self, all: Lapses) -> Option<SignTally> {
        let (lapses, choices) = ((self.of)(all), (self.choices)(all));
        (choices > 0 && lapses.share() < self.most).then(|| {
            let chance = binomial_at_most(lapses.count(), lapses.choices, self.honest);
            self.tally(chance, lapses, self.honest, choices)
        })
    }

    /// How the `latest` of `all` would come to be so few if the player had not changed. They must be
    /// fewer than the best person's.
    pub fn since_a_rise(&self, latest: Lapses, all: Lapses) -> Option<SignTally> {
        let (choices, [latest, all]) = ((self.choices)(latest), [latest, all].map(self.of));
        let earlier = all.without(latest)?.share();
        let has_risen = earlier > LEAST_RISE * latest.share().max(LEAST_SHARE_SINCE);
        (choices >= LEAST_CHOICES_SINCE && latest.share() < self.honest && has_risen).then(|| {
            let part = f64::from(latest.choices) / f64::from(all.choices);
            let chance = TRIES_OF_RISE * binomial_at_most(latest.count(), all.count(), part);
            self.tally(chance, latest, earlier, choices)
        })
    }
}

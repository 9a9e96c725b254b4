//! Fewer departures than any kind of very good player has.
//!
//! Such a player may have hardly any of one sort, but then has many of another. So an account is set against
//! each kind of player, by all the sorts that the kind has.

use super::lapses::LapseCount;
use super::oversights::Oversights;
use super::sign::Sign;
use super::suspicion::SignTally;
use super::tails::{binomial_at_most, chance_of_all};

#[derive(Clone, Copy)]
enum DepartureSort {
    /// These two are shares of the choices.
    WithinTaste,
    BeyondTaste,
    /// This is a share of the departures.
    Outlier,
}

/// A sort of departure that a kind of player has.
struct Habit {
    sort: DepartureSort,
    /// The share that such a player is taken to have.
    honest: f64,
    /// However many games show it, a share above this does not set an account apart from such a player.
    most: f64,
}

const WITH_A_TASTE: &[Habit] = &[
    Habit { sort: DepartureSort::WithinTaste, honest: 0.055, most: 0.032 },
    Habit { sort: DepartureSort::Outlier, honest: 0.1, most: 0.03 },
];

const WITH_RARE_MISTAKES: &[Habit] = &[
    Habit { sort: DepartureSort::BeyondTaste, honest: 0.045, most: 0.025 },
    Habit { sort: DepartureSort::Outlier, honest: 0.5, most: 0.38 },
];

/// The weights of another run play so.
const WITH_OWN_JUDGEMENT: &[Habit] = &[
    Habit { sort: DepartureSort::WithinTaste, honest: 0.045, most: 0.024 },
    Habit { sort: DepartureSort::BeyondTaste, honest: 0.033, most: 0.016 },
    Habit { sort: DepartureSort::Outlier, honest: 0.18, most: 0.05 },
];

/// A taste may happen to agree with the robot at all but this share of the choices. It still shows, by having at most
/// the next share of its departures beyond taste, and at least the last among the outliers.
const FAINTEST_TASTE: f64 = 0.01;
const MOST_BEYOND_A_TASTE: f64 = 0.15;
const LEAST_OUTLIERS_OF_A_TASTE: f64 = 0.03;

/// One account's departures, by sort.
pub struct Departures {
    choices: u32,
    all: u32,
    beyond_taste: u32,
    outliers: u32,
}

impl Departures {
    /// Games from a saved audit of version 4 have only the `outliers`, which errs in the account's favour.
    pub fn new(outliers: LapseCount, oversights: Oversights) -> Self {
        let Oversights { choices, beyond_taste, .. } = oversights;
        Self { choices, all: outliers.choices, beyond_taste, outliers: outliers.count() }
    }

    /// Whether they are those of a player with a taste and nothing else, however few they are.
    pub fn show_a_taste(&self) -> bool {
        let (all, choices) = (f64::from(self.all), f64::from(self.choices));
        all >= FAINTEST_TASTE * choices
            && f64::from(self.beyond_taste) <= MOST_BEYOND_A_TASTE * all
            && f64::from(self.outliers) >= LEAST_OUTLIERS_OF_A_TASTE * all
    }

    /// How the kind of player that explains them best would come to so few.
    pub fn shortfall(&self) -> Option<SignTally> {
        let by_kind = [WITH_A_TASTE, WITH_RARE_MISTAKES, WITH_OWN_JUDGEMENT]
            .map(|habits| self.shortfall_from(habits));
        let by_kind: Vec<SignTally> = by_kind.into_iter().collect::<Option<_>>()?;
        by_kind.into_iter().max_by(SignTally::by_chance)
    }

    /// The chance is that of all the `habits` together, and the counts are those of the clearest.
    fn shortfall_from(&self, habits: &[Habit]) -> Option<SignTally> {
        let is_clearly_lacking = |habit: &Habit| {
            let (count, among) = self.count_of(habit.sort);
            f64::from(count) < habit.most * f64::from(among)
        };
        if self.choices == 0 || !habits.iter().any(is_clearly_lacking) {
            return None;
        }
        let tallies = Vec::from_iter(habits.iter().map(|habit| self.tally_of(habit)));
        let chance = chance_of_all(tallies.iter().map(|each| each.chance));
        tallies
            .into_iter()
            .min_by(SignTally::by_chance)
            .map(|clearest| SignTally { chance, ..clearest })
    }

    fn tally_of(&self, habit: &Habit) -> SignTally {
        let (count, among) = self.count_of(habit.sort);
        let expected = habit.honest * f64::from(among);
        let chance = match f64::from(count) < expected {
            true => binomial_at_most(count, among, habit.honest).min(1.0),
            false => 1.0,
        };
        let sign = match habit.sort {
            DepartureSort::WithinTaste => Sign::FewWithinTaste,
            DepartureSort::BeyondTaste => Sign::FewBeyondTaste,
            DepartureSort::Outlier => Sign::FewOutliers,
        };
        SignTally { sign, part: None, chance, count, expected, out_of: self.choices }
    }

    /// So many, among so many.
    fn count_of(&self, sort: DepartureSort) -> (u32, u32) {
        match sort {
            DepartureSort::WithinTaste => {
                (self.all.saturating_sub(self.beyond_taste), self.choices)
            }
            DepartureSort::BeyondTaste => (self.beyond_taste, self.choices),
            DepartureSort::Outlier => (self.outliers, self.all),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each count is of a thousand choices.
    fn is_unlikely([within_taste, beyond_taste, outliers]: [u32; 3], thousands: u32) -> bool {
        let departures = Departures {
            choices: 1000 * thousands,
            all: (within_taste + beyond_taste) * thousands,
            beyond_taste: beyond_taste * thousands,
            outliers: outliers * thousands,
        };
        departures.shortfall().is_some_and(|tally| tally.chance < 1e-3)
    }

    #[test]
    fn as_many_departures_are_a_finding_only_if_no_kind_of_player_has_those_sorts() {
        assert!(is_unlikely([22, 13, 0], 1));
        assert!(!is_unlikely([35, 0, 4], 1));
        assert!(!is_unlikely([4, 31, 18], 1));
    }

    #[test]
    fn a_faint_taste_shows_but_not_in_a_copy_a_mistyped_one_or_one_that_keeps_to_the_first_moves() {
        let shows = |[all, beyond_taste, outliers]: [u32; 3]| {
            Departures { choices: 1000, all, beyond_taste, outliers }.show_a_taste()
        };
        assert_eq!(
            [[14, 2, 3], [5, 0, 1], [20, 15, 12], [20, 1, 0]].map(shows),
            [true, false, false, false]
        );
    }

    #[test]
    fn a_player_who_is_only_somewhat_better_than_the_kind_is_never_a_finding() {
        for counts in [[35, 0, 4], [4, 31, 18], [28, 25, 6]] {
            assert!(!is_unlikely(counts, 1000), "{counts:?}");
        }
    }
}

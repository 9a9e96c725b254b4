//! A part of an account's play that is far better than the rest, and than a person's.
//!
//! Whoever asks a program only now and then, or looks at the cards only late, shows their own skill in the rest.

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use super::hints::Hint;
use super::sign::{PartOfPlay, Sign};
use super::stage::GameStage;
use super::suspicion::SignTally;
use super::tails::binomial_at_most;

type IsInPart = fn(&JudgedMove) -> bool;

/// Saved audits hold them in this order.
const PARTS: [(PartOfPlay, IsInPart); 6] = [
    (PartOfPlay::FirstHalf, |each| !each.stage.is_some_and(GameStage::is_in_second_half)),
    (PartOfPlay::SecondHalf, |each| each.stage.is_some_and(GameStage::is_in_second_half)),
    (PartOfPlay::AfterFirstTurn, |each| !each.is_first_turn),
    (PartOfPlay::Leads, |each| each.is_lead),
    (PartOfPlay::AsLandlord, |each| each.is_landlord),
    (PartOfPlay::AsPeasant, |each| !each.is_landlord),
];
/// A misplay is a departure beyond taste that gives away this much chance of winning in the true deal.
const LOSS_OF_MISPLAY: f32 = 0.1;

/// How rare something may be in a part of a person's play.
struct Limits {
    /// The least that its share is taken to be, against that in the rest.
    honest_ratio: f64,
    /// However many games show it, a ratio or a share above these is no finding.
    most_ratio: f64,
    most_share: f64,
}

/// All departures in the part are set against only those beyond taste in the rest, as a taste shows unevenly.
const DEPARTURES: Limits = Limits { honest_ratio: 0.5, most_ratio: 0.33, most_share: 0.048 };
const MISPLAYS: Limits = Limits { honest_ratio: 0.7, most_ratio: 0.3, most_share: 0.02 };
/// Misplays are a hint below this ratio and this share. A very weak player has lost most games by their second half,
/// and so has few chances left to give away.
const RATIO_OF_HINT: f64 = 0.4;
const SHARE_OF_HINT: f64 = 0.05;
/// It counts for no more, so that it never decides alone.
const MOST_DEVIATIONS_OF_HINT: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct MoveCounts {
    choices: u32,
    departures: u32,
    beyond_taste: u32,
    misplays: u32,
}

impl MoveCounts {
    fn of_move(chosen: &JudgedMove) -> Self {
        let is_beyond_taste = chosen.is_departure && chosen.appraisal.is_beyond_taste;
        Self {
            choices: 1,
            departures: chosen.is_departure.into(),
            beyond_taste: is_beyond_taste.into(),
            misplays: (is_beyond_taste && chosen.true_chances.loss() > LOSS_OF_MISPLAY).into(),
        }
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            choices: combine(self.choices, other.choices),
            departures: combine(self.departures, other.departures),
            beyond_taste: combine(self.beyond_taste, other.beyond_taste),
            misplays: combine(self.misplays, other.misplays),
        }
    }

    fn plus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_add)
    }

    fn share_of_misplays(self) -> f64 {
        f64::from(self.misplays) / f64::from(self.choices)
    }
}

/// The moves of any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CountsByPart {
    all: MoveCounts,
    by_part: [MoveCounts; PARTS.len()],
}

impl CountsByPart {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let sum_of = |is_in: IsInPart| {
            let counts = moves.iter().filter(|each| is_in(each)).map(MoveCounts::of_move);
            counts.fold(MoveCounts::default(), MoveCounts::plus)
        };
        Self { all: sum_of(|_| true), by_part: PARTS.map(|(_, is_in)| sum_of(is_in)) }
    }

    pub fn add(&mut self, other: &Self) {
        self.all = self.all.plus(other.all);
        for (own, &more) in self.by_part.iter_mut().zip(&other.by_part) {
            *own = own.plus(more);
        }
    }

    /// The part that is most clearly a program's.
    pub fn few_departures(&self) -> Option<SignTally> {
        let tallies = self.each_with_rest().filter_map(|(part, within, rest)| {
            let counts = [within.departures, rest.beyond_taste];
            let choices = [within.choices, rest.choices];
            let chance = DEPARTURES.shortfall(counts, choices)?;
            let expected = DEPARTURES.expected(rest.beyond_taste, choices);
            let (sign, count, out_of) = (Sign::FewDepartures, within.departures, within.choices);
            Some(SignTally { sign, part: Some(part), chance, count, expected, out_of })
        });
        tallies.min_by(SignTally::by_chance)
    }

    /// A second half with many moves of the player's own, which hardly ever turn out badly.
    pub fn few_misplays(&self) -> Option<SignTally> {
        let [second, first] = self.halves_with_own_moves()?;
        let (counts, choices) =
            ([second.misplays, first.misplays], [second.choices, first.choices]);
        let chance = MISPLAYS.shortfall(counts, choices)?;
        Some(harmless_departures(second, first, chance))
    }

    /// The same, however faintly it shows.
    pub fn hint_by_misplays(&self) -> Option<Hint> {
        let [second, first] = self.halves_with_own_moves()?;
        let [late, early] = [second.misplays, first.misplays].map(f64::from);
        let honest_part = MISPLAYS.honest_part([second.choices, first.choices]);
        let variance = (late + early) * honest_part * (1.0 - honest_part);
        // The half stands for the step from one count to the next.
        let deviations = (honest_part * (late + early) - late - 0.5) / variance.sqrt();
        let is_large = second.share_of_misplays()
            < SHARE_OF_HINT.min(RATIO_OF_HINT * first.share_of_misplays());
        (variance > 0.0).then(|| {
            let deviations = deviations.clamp(-MOST_DEVIATIONS_OF_HINT, MOST_DEVIATIONS_OF_HINT);
            Hint::new(deviations, is_large, harmless_departures(second, first, 1.0))
        })
    }

    /// The second half and the first, unless the second is a copy's.
    fn halves_with_own_moves(&self) -> Option<[MoveCounts; 2]> {
        let (_, second, first) =
            self.each_with_rest().find(|each| each.0 == PartOfPlay::SecondHalf)?;
        (f64::from(second.departures) >= DEPARTURES.most_share * f64::from(second.choices))
            .then_some([second, first])
    }

    fn each_with_rest(&self) -> impl Iterator<Item = (PartOfPlay, MoveCounts, MoveCounts)> {
        let rest = |within| self.all.combined(within, u32::saturating_sub);
        PARTS
            .into_iter()
            .zip(self.by_part)
            .map(move |((part, _), within)| (part, within, rest(within)))
    }
}

/// The departures of the `second` half that are no misplays, and how many the `first` suggests.
fn harmless_departures(second: MoveCounts, first: MoveCounts, chance: f64) -> SignTally {
    let misplays = MISPLAYS.expected(first.misplays, [second.choices, first.choices]);
    SignTally {
        sign: Sign::FewMisplays,
        part: Some(PartOfPlay::SecondHalf),
        chance,
        count: second.departures.saturating_sub(second.misplays),
        expected: (f64::from(second.departures) - misplays).max(0.0),
        out_of: second.departures,
    }
}

/// Each pair is of the part, and of the rest.
impl Limits {
    /// The chance of so few in the part.
    fn shortfall(&self, counts: [u32; 2], choices: [u32; 2]) -> Option<f64> {
        let [within, rest] = choices.map(f64::from);
        let (share, share_in_rest) = (f64::from(counts[0]) / within, f64::from(counts[1]) / rest);
        let is_clear = share < self.most_share && share < self.most_ratio * share_in_rest;
        let both = counts[0].saturating_add(counts[1]);
        (is_clear && rest > 0.0)
            .then(|| binomial_at_most(counts[0], both, self.honest_part(choices)))
    }

    /// The share of all of a person's that lie in the part.
    fn honest_part(&self, [within, rest]: [u32; 2]) -> f64 {
        let weight = self.honest_ratio * f64::from(within);
        weight / (weight + f64::from(rest))
    }

    /// How many a person would have in the part, with so many `in_rest`.
    fn expected(&self, in_rest: u32, [within, rest]: [u32; 2]) -> f64 {
        self.honest_ratio * f64::from(within) * (f64::from(in_rest) / f64::from(rest))
    }
}

#[cfg(test)]
mod tests {
    use super::super::hints::together;
    use super::*;

    /// Each half has 500 choices, and so many departures, of those beyond taste, and misplays.
    fn by_half(first: [u32; 3], second: [u32; 3]) -> CountsByPart {
        let [first, second] = [first, second].map(|[departures, beyond_taste, misplays]| {
            MoveCounts { choices: 500, departures, beyond_taste, misplays }
        });
        let mut counts = CountsByPart { all: first.plus(second), ..CountsByPart::default() };
        (counts.by_part[0], counts.by_part[1]) = (first, second);
        counts
    }

    fn signs(first: [u32; 3], second: [u32; 3]) -> Vec<Sign> {
        let counts = by_half(first, second);
        let tallies = [counts.few_departures(), counts.few_misplays()].into_iter().flatten();
        tallies.filter(|tally| tally.chance < 1e-3).map(|tally| tally.sign).collect()
    }

    #[test]
    fn a_weak_player_who_stops_departing_has_help_and_one_who_only_stops_losing_by_it_sees() {
        let weak = [150, 120, 40];
        assert_eq!(signs(weak, [10, 5, 1]), [Sign::FewDepartures]);
        assert_eq!(signs([10, 5, 1], weak), [Sign::FewDepartures]);
        assert_eq!(signs(weak, [80, 50, 3]), [Sign::FewMisplays]);
        assert_eq!(signs(weak, [100, 80, 24]), []);
    }

    #[test]
    fn fewer_misplays_are_no_hint_while_they_are_still_many() {
        let is_hint = |misplays| {
            let hint = by_half([300, 280, 120], [250, 200, misplays]).hint_by_misplays();
            together([None, None, hint]).unwrap().chance < 0.1
        };
        assert_eq!([20, 40].map(is_hint), [true, false]);
    }

    #[test]
    fn a_taste_that_shows_only_early_is_no_finding_and_neither_is_play_that_is_still_a_persons() {
        assert_eq!(signs([80, 0, 0], [5, 0, 0]), []);
        assert_eq!(signs([300, 280, 100], [60, 50, 15]), []);
    }
}

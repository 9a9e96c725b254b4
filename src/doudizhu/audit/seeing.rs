//! Choices that suit the hidden cards better than anything in the player's view explains.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::choices::{JudgedMove, RealChoices};
use super::citation::{Citation, Citations, TellingMove};
use super::contrast::Contrast;
use super::runs::OverlookedRuns;
use super::stage::GameStage;
use super::suspicion::{Grounds, Tally};

/// The tries that each test counts as: of the moves from the late, the middle and the early stage on, and of
/// the calls. The second half of a game shows most, whenever the player began to look.
const TRIES: [f64; 4] = [6.0, 1.5, 6.0, 6.0];
const TRIES_OF_RUNS: f64 = 2.5;
const TRIES_OF_GLANCES: f64 = 2.5;
/// As in [`Contrast::tally`]. An enemy's high cards last for longer than a chance of winning does.
const INFLATION: f64 = 1.15;
const INFLATION_OF_GLANCES: f64 = 1.25;
const NAMED_BELOW: f64 = 2.5e-3;

/// The surprises of one player, in any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Surprises {
    by_stage: [Contrast; GameStage::VARIANTS.len()],
    calls: Contrast,
}

impl Surprises {
    pub fn of_game(RealChoices { moves, calls }: &RealChoices) -> Self {
        let mut sums = Self::default();
        for each in moves {
            if let Some((stage, surprise)) = each.stage.zip(each.sight.by_critic) {
                sums.by_stage[stage as usize].add_choice(each.appraisal.is_robots, surprise);
            }
        }
        for surprise in calls.iter().filter_map(|each| each.surprise) {
            sums.calls.add_choice(false, surprise);
        }
        sums
    }
}

/// The signs that a player reads the hidden cards as a person would, and not by the chance of winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardReading {
    runs: OverlookedRuns,
    /// The surprises by what a glance at the hands shows.
    glances: Contrast,
}

impl CardReading {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let runs = OverlookedRuns::of_game(moves.iter().map(|each| each.sight.runs));
        let mut reading = Self { runs, ..Self::default() };
        for each in moves {
            if let Some(surprise) = each.sight.at_a_glance {
                reading.glances.add_choice(each.appraisal.is_robots, surprise);
            }
        }
        reading
    }

    pub fn add(&mut self, other: &Self) {
        self.runs = self.runs.plus(other.runs);
        self.glances.add(&other.glances);
    }
}

/// The player's own choice that the hidden cards rewarded most.
pub fn luckiest_choice(RealChoices { moves, calls }: &RealChoices) -> Option<TellingMove> {
    let own_moves = moves.iter().filter(|each| !each.appraisal.is_robots).flat_map(|each| {
        [each.sight.by_critic, each.sight.at_a_glance].map(|surprise| (each.index, surprise))
    });
    let own = own_moves.chain(calls.iter().map(|each| (each.index, each.surprise)));
    let telling =
        own.filter_map(|(index, surprise)| Some(TellingMove { index, weight: surprise?.size }));
    telling.filter(|each| each.weight > 0.0).max_by(|a, b| a.weight.total_cmp(&b.weight))
}

/// One account's surprises.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SurpriseRecord {
    sums: Surprises,
    citations: Citations,
}

impl SurpriseRecord {
    pub fn add(&mut self, sums: &Surprises, citations: impl IntoIterator<Item = Citation>) {
        self.sums.by_stage.iter_mut().zip(&sums.by_stage).for_each(|(own, more)| own.add(more));
        self.sums.calls.add(&sums.calls);
        self.citations.add(citations);
    }

    pub fn merge(&mut self, other: &Self) {
        self.add(&other.sums, other.citations.to_vec());
    }

    /// Nobody knows from when a cheat looks, so the moves from each stage on are tried, and the calls.
    fn tests(&self) -> impl Iterator<Item = Contrast> {
        let from_each_stage =
            self.sums.by_stage.iter().rev().scan(Contrast::default(), |later, stage| {
                later.add(stage);
                Some(*later)
            });
        from_each_stage.chain([self.sums.calls])
    }

    /// The clearest of those tests, and of those of the account's `reading`.
    pub fn grounds(&self, reading: &CardReading) -> Option<Grounds> {
        let all = self.tests().map(|each| each.tally(INFLATION)).zip(TRIES).chain([
            (reading.runs.tally(), TRIES_OF_RUNS),
            (reading.glances.tally(INFLATION_OF_GLANCES), TRIES_OF_GLANCES),
        ]);
        let tried = all.filter_map(|(tally, tries)| {
            tally.map(|tally| Tally { chance: tries * tally.chance, ..tally })
        });
        let clearest = tried.min_by(Tally::by_chance)?;
        (clearest.chance < NAMED_BELOW).then(|| clearest.citing(self.citations.to_vec()))
    }
}

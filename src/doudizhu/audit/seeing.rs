//! Choices that suit the hidden cards better than anything in the player's view explains.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::choices::{JudgedMove, RealChoices, surprises_of};
use super::citation::{Citation, Citations, TellingMove};
use super::contrast::{Contrast, HonestSum, weight_in_game};
use super::hints::together;
use super::likeness::LikenessToSeers;
use super::parts::CountsByPart;
use super::runs::OverlookedRuns;
use super::sight::SignsOfSight;
use super::sign::{PartOfPlay, Sign};
use super::stage::GameStage;
use super::surprise::Surprise;
use super::suspicion::{Grounds, SignTally};

/// The tries that each test counts as. Nobody knows from when a cheat looks, so the moves from each stage on are
/// tried. The second half of a game shows most, whenever the player began.
const TRIES_BY_STAGE: [(GameStage, f64); 3] =
    [(GameStage::Late, 6.0), (GameStage::Middle, 1.2), (GameStage::Early, 8.0)];
const TRIES_OF_CALLS: f64 = 6.0;
const TRIES_OF_MISPLAYS: f64 = 1.5;
const TRIES_OF_RUNS: f64 = 1.2;
const TRIES_OF_STANDING: f64 = 8.0;
const TRIES_OF_ANSWERS: f64 = 6.0;
const TRIES_OF_PLAYS_SAVED: f64 = 3.0;
const TRIES_OF_NEXT_SEAT: f64 = 2.0;
/// There is a test for each, and many of them agree.
const TRIES_OF_SEERS: f64 = 24.0;
/// This one mostly agrees with the others.
const TRIES_OF_HINTS: f64 = 1.0;
const BY_CRITIC: HonestSum =
    HonestSum { inflation: 1.05, lead: 0.0, lead_of_the_best: 0.7, skew: 0.3 };
/// An enemy's high cards last for longer than a chance of winning does.
const AT_A_GLANCE: HonestSum =
    HonestSum { inflation: 1.1, lead: 0.15, lead_of_the_best: 0.0, skew: 0.3 };
const NAMED_BELOW: f64 = 1.5e-3;

/// The surprises of one player, in any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Surprises {
    by_stage: [Contrast; GameStage::VARIANTS.len()],
    calls: Contrast,
}

impl Surprises {
    pub fn of_game(RealChoices { moves, calls }: &RealChoices) -> Self {
        let weight = weight_in_game(&surprises_of(moves, |sight| sight.by_critic));
        let by_stage = std::array::from_fn(|stage| {
            let in_stage =
                moves.iter().filter(|each| each.stage == Some(GameStage::VARIANTS[stage]));
            Contrast::of_game(&surprises_of(in_stage, |sight| sight.by_critic), weight)
        });
        let calls = Vec::from_iter(calls.iter().filter_map(|each| Some((false, each.surprise?))));
        Self { by_stage, calls: Contrast::of_game(&calls, weight_in_game(&calls)) }
    }
}

/// The signs that a player reads the hidden cards as a person would, and not by the chance of winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardReading {
    pub runs: OverlookedRuns,
    /// The surprises by which plays stand, by who has an answer, by who is saved a play, and by how the next seat stands.
    pub standing: Contrast,
    pub answers: Contrast,
    pub plays_saved: Contrast,
    pub next_seat: Contrast,
}

impl CardReading {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let contrast = |by: fn(&SignsOfSight) -> Option<Surprise>| {
            let surprises = surprises_of(moves, by);
            Contrast::of_game(&surprises, weight_in_game(&surprises))
        };
        Self {
            runs: OverlookedRuns::of_game(moves.iter().map(|each| each.sight.runs)),
            standing: contrast(|sight| sight.by_standing),
            answers: contrast(|sight| sight.by_answers),
            plays_saved: contrast(|sight| sight.by_plays_saved),
            next_seat: contrast(|sight| sight.by_next_seat),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.runs = self.runs.plus(other.runs);
        self.standing.add(&other.standing);
        self.answers.add(&other.answers);
        self.plays_saved.add(&other.plays_saved);
        self.next_seat.add(&other.next_seat);
    }
}

/// The player's own choice that the hidden cards rewarded most.
pub fn luckiest_choice(RealChoices { moves, calls }: &RealChoices) -> Option<TellingMove> {
    let own_moves = moves.iter().filter(|each| !each.appraisal.is_robots).flat_map(|each| {
        let SignsOfSight {
            by_critic, by_standing, by_answers, by_plays_saved, by_next_seat, ..
        } = each.sight;
        let by_seers =
            each.sight.by_seers.into_iter().flatten().max_by(|a, b| a.size.total_cmp(&b.size));
        [by_critic, by_standing, by_answers, by_plays_saved, by_next_seat, by_seers]
            .map(|surprise| (each.index, surprise))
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

    /// The surprises of the moves from `stage` on.
    fn since(&self, stage: GameStage) -> Contrast {
        let mut sum = Contrast::default();
        self.sums.by_stage[stage as usize..].iter().for_each(|later| sum.add(later));
        sum
    }

    /// The clearest test of the moves and the calls, of the account's `reading`, its `likeness` and its `parts`.
    pub fn grounds(
        &self,
        reading: &CardReading,
        likeness: &LikenessToSeers,
        parts: &CountsByPart,
    ) -> Option<Grounds> {
        let at_a_glance = |contrast: &Contrast| {
            contrast
                .tally(Sign::LuckyAnswers, AT_A_GLANCE)
                .map(|tally| tally.within(PartOfPlay::SecondHalf))
        };
        let of_moves = TRIES_BY_STAGE
            .map(|(stage, tries)| (self.since(stage).tally(Sign::LuckyMoves, BY_CRITIC), tries));
        let of_hints = together([
            self.since(GameStage::Middle).hint(Sign::LuckyMoves, BY_CRITIC),
            reading.plays_saved.hint(Sign::LuckyAnswers, AT_A_GLANCE),
            parts.hint_by_misplays(),
        ]);
        let all = of_moves.into_iter().chain([
            (self.sums.calls.tally(Sign::LuckyCalls, BY_CRITIC), TRIES_OF_CALLS),
            (reading.runs.tally(), TRIES_OF_RUNS),
            (at_a_glance(&reading.standing), TRIES_OF_STANDING),
            (at_a_glance(&reading.answers), TRIES_OF_ANSWERS),
            (at_a_glance(&reading.plays_saved), TRIES_OF_PLAYS_SAVED),
            (at_a_glance(&reading.next_seat), TRIES_OF_NEXT_SEAT),
            (likeness.tally(), TRIES_OF_SEERS),
            (parts.few_misplays(), TRIES_OF_MISPLAYS),
            (of_hints.map(|tally| tally.within(PartOfPlay::SecondHalf)), TRIES_OF_HINTS),
        ]);
        let tried = all.filter_map(|(tally, tries)| {
            tally.map(|tally| SignTally { chance: tries * tally.chance, ..tally })
        });
        let clearest = tried.min_by(SignTally::by_chance)?;
        (clearest.chance < NAMED_BELOW).then(|| clearest.citing(self.citations.to_vec()))
    }
}

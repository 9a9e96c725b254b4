//! Growing a puzzle: change a few cards, and keep the change if the puzzle stays sound and is harder.

use super::draft::Draft;
use super::grade::{GRADES, GradeLimits};
use super::hardness::Hardness;
use super::line::{LineStep, only_line};
use super::order::{PuzzleError, PuzzleOrder};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::endgame::{Search, natural_moves};
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

const MOST_DRAFTS: u32 = 1_000_000;
/// After so many changes without progress, it starts from new hands.
const PATIENCE: u32 = 200;
const TABLE_BYTES: usize = 8 << 20;

/// Open hands in which the first leads and wins, by exactly one move at each of its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradedPuzzle {
    /// In playing order. The first is the landlord's.
    pub hands: Vec<Hand>,
    /// Every play and pass to the end, against the best defence.
    pub line: Vec<Option<Play>>,
    /// What gave it its grade.
    pub hardness: Hardness,
}

/// A draft that is a puzzle, of whatever grade.
struct SoundDraft {
    draft: Draft,
    line: Vec<LineStep>,
    hardness: Hardness,
}

impl SoundDraft {
    fn of(search: &mut Search, draft: Draft) -> Option<Self> {
        let state = draft.state();
        if search.wins_by(&state, natural_moves(&search.rules, &state)[0].action)? {
            return None;
        }
        let line = only_line(search, state)?;
        let mut hardness = Hardness::default();
        for step in line.iter().filter(|step| step.state.landlord_to_move()) {
            hardness.add_turn(search, &step.state, step.action)?;
        }
        Some(Self { draft, line, hardness })
    }

    fn merit(&self) -> i32 {
        let cards: usize = self.draft.hands.iter().map(|hand| hand.len()).sum();
        (self.hardness.points + 2 * self.hardness.traps) as i32 - cards as i32
    }

    fn meets(&self, grade: &GradeLimits) -> bool {
        grade.points.contains(&self.hardness.points) && self.hardness.traps >= grade.fewest_traps
    }
}

/// The puzzle of `order` under `rules`, which are the standard game's with any switches.
pub fn compose(rules: &Rules, order: PuzzleOrder) -> Result<GradedPuzzle, PuzzleError> {
    let PuzzleOrder { seed, difficulty, players } = order;
    if !PuzzleOrder::DIFFICULTIES.contains(&difficulty) {
        return Err(PuzzleError::Difficulty(difficulty));
    }
    if !PuzzleOrder::PLAYERS.contains(&players) {
        return Err(PuzzleError::Players(players));
    }
    let grade = &GRADES[difficulty - 1];
    let mut rng = Rng::stream(seed, (10 * players + difficulty) as u64);
    let mut search = Search::new(*rules, TABLE_BYTES);
    let (mut best, mut idle) = (None::<SoundDraft>, 0);
    for _ in 0..MOST_DRAFTS {
        idle += 1;
        best = best.filter(|_| idle <= PATIENCE);
        let draft = match &best {
            Some(best) => best.draft.changed(&mut rng),
            None => Draft::random(&mut rng, players),
        };
        if !draft.fits(grade.most_cards) || best.as_ref().is_some_and(|best| best.draft == draft) {
            continue;
        }
        let Some(found) = SoundDraft::of(&mut search, draft) else { continue };
        if found.meets(grade) {
            let line = found.line.iter().map(|step| step.action).collect();
            return Ok(GradedPuzzle {
                hands: draft.hands[..players].into(),
                line,
                hardness: found.hardness,
            });
        }
        let old = best.as_ref().map(SoundDraft::merit);
        if found.hardness.points <= *grade.points.end() && Some(found.merit()) >= old {
            if Some(found.merit()) > old {
                idle = 0;
            }
            best = Some(found);
        }
    }
    Err(PuzzleError::NotFound(MOST_DRAFTS))
}

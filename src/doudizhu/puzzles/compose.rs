//! From an order to a puzzle.

use super::climb::Climb;
use super::grade::GradeLimits;
use super::hardness::Hardness;
use super::order::{PuzzleError, PuzzleOrder};
use super::sound::SoundDraft;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::endgame::Search;
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

const TABLE_BYTES: usize = 4 << 20;
/// How many third hands are tried with one puzzle of two, and with how many such puzzles.
const PARTNERS: usize = 24;
const MOST_PUZZLES_OF_TWO: usize = 400;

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

/// The puzzle of `order` under `rules`, which are the standard game's with any switches.
///
/// ```
/// use qipai::doudizhu::puzzles::{PuzzleOrder, compose};
/// use qipai::doudizhu::rules::Rules;
///
/// let puzzle = compose(&Rules::TOURNAMENT, PuzzleOrder { seed: 7, difficulty: 2, players: 3 })?;
/// assert_eq!(puzzle.hands.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compose(rules: &Rules, order: PuzzleOrder) -> Result<GradedPuzzle, PuzzleError> {
    let PuzzleOrder { seed, difficulty, players } = order;
    if !PuzzleOrder::DIFFICULTIES.contains(&difficulty) {
        return Err(PuzzleError::Difficulty(difficulty));
    }
    if !PuzzleOrder::PLAYERS.contains(&players) {
        return Err(PuzzleError::Players(players));
    }
    let rng = Rng::stream(seed, (10 * players + difficulty) as u64);
    let grade = GradeLimits::of(players, difficulty);
    let mut climb = Climb::new(Search::new(*rules, TABLE_BYTES), rng, grade);
    let found = if grade.grown_hands == players {
        climb.next_puzzle()
    } else {
        puzzle_with_a_partner(&mut climb)
    };
    let SoundDraft { draft, line, hardness } = found.ok_or(PuzzleError::NotFound)?;
    let line = line.iter().map(|step| step.action).collect();
    Ok(GradedPuzzle { hands: draft.0[..players].into(), line, hardness })
}

/// A puzzle of two hands, with a third that keeps it in its grade.
fn puzzle_with_a_partner(climb: &mut Climb) -> Option<SoundDraft> {
    for _ in 0..MOST_PUZZLES_OF_TWO {
        let two_hands = climb.next_puzzle()?;
        // A play that is beaten anyway can be followed by one more hand without harm.
        for play in two_hands.beaten_plays().cycle().take(PARTNERS) {
            let draft = two_hands.draft.with_a_partner(&mut climb.rng, play.group);
            if climb.search.wins_by(&draft.state(), two_hands.line[0].action)?
                && let Some(sound) = SoundDraft::of(&mut climb.search, draft)
                && climb.admits(&sound)
            {
                return Some(sound);
            }
        }
    }
    None
}

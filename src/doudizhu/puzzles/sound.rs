//! Drafts that are puzzles, of whatever grade.

use super::draft::Draft;
use super::hardness::Hardness;
use super::line::{LineStep, only_line};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::endgame::{Search, natural_moves};
use crate::doudizhu::rules::{Play, Rules};

const FEWEST_OWN_PLAYS: usize = 3;

/// A draft in which the natural lead loses, and exactly one move wins at each of the landlord's turns.
pub(super) struct SoundDraft {
    pub draft: Draft,
    pub line: Vec<LineStep>,
    pub hardness: Hardness,
}

impl SoundDraft {
    pub fn of(search: &mut Search, draft: Draft) -> Option<Self> {
        let state = draft.state();
        if search.wins_by(&state, natural_moves(search.rules(), &state)[0].action)? {
            return None;
        }
        let line = only_line(search, state)?;
        let hardness = Hardness::of_line(search, &line)?;
        Some(Self { draft, line, hardness })
    }

    /// How good a start it is for a harder one. Each card makes later drafts slower to solve.
    pub fn merit(&self) -> isize {
        let Hardness { traps, points } = self.hardness;
        (points + 5 * traps) as isize - self.draft.state().cards_left() as isize
    }

    /// The landlord's plays that the next player beats.
    pub fn beaten_plays(&self) -> impl Iterator<Item = Play> + Clone {
        let beaten =
            |steps: &&[LineStep]| steps[0].state.landlord_to_move() && steps[1].action.is_some();
        self.line.windows(2).filter(beaten).filter_map(|steps| steps[0].action)
    }

    /// Whether the landlord only trades singles, and ends on a pair that was never in play. Left to
    /// itself, the climb makes most hard puzzles on this one idea.
    pub fn is_a_trade_of_singles(&self) -> bool {
        let own_steps = self.line.iter().filter(|step| step.state.landlord_to_move());
        let mut sizes = own_steps.filter_map(|step| step.action).map(|play| play.cards.len());
        sizes.next_back() == Some(2) && sizes.all(|size| size == 1)
    }

    /// Whether it is over at once, some hand only looks on, or a play needs its reading declared.
    pub fn is_dull(&self, rules: &Rules) -> bool {
        let plays = || self.line.iter().filter_map(|step| Some((step.state.turn, step.action?)));
        let plays_by = |player| plays().filter(|&(turn, _)| turn == player).count();
        let looks_on = |(hand, player): (_, u8)| !Hand::is_empty(hand) && plays_by(player) == 0;
        plays_by(0) < FEWEST_OWN_PLAYS
            || self.draft.0.into_iter().zip(0..).any(looks_on)
            || plays().any(|(_, play)| rules.readings(play.cards).len() > 1)
    }
}

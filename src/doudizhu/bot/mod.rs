//! The robots. Each is given one seat's [`View`], and nothing else of the game.

mod analysis;
mod belief;
mod bidding;
mod clues;
mod count;
mod habit;
mod hints;
mod imagine;
mod knowledge;
mod mistakes;
mod options;
mod playout;
mod race;
mod ranking;
mod search;
mod style;
mod sure;

use std::cell::Cell;

pub use analysis::Candidate;
pub use count::{Count, Holding};
use knowledge::Knowledge;
pub use options::{Level, Options};

use super::classic;
pub use super::game::Goal;
use super::game::View;
use super::neural::{Policy, Weights};
use super::rules::Play;

/// A player of every level. It keeps nothing from one call to the next.
#[derive(Clone, Copy, Debug)]
pub struct Robot<'w> {
    /// What it has learned.
    pub weights: &'w Weights,
}

/// A robot with the built-in weights.
impl Default for Robot<'_> {
    fn default() -> Self {
        Self { weights: Weights::builtin() }
    }
}

impl Robot<'_> {
    /// A legal play, or a pass, for the seat to move.
    pub fn choose(&self, view: &View, options: &Options) -> Option<Play> {
        if options.level == Level::Classic {
            return classic::choose(view.rules(), view.hand(), view.table().last());
        }
        let knowledge = Knowledge::of(view);
        let rng = &mut knowledge.rng(options.seed);
        with_policy(|policy| {
            let ranked = self.rank(&knowledge, options.goal, policy, rng);
            match options.level {
                Level::Easy => {
                    mistakes::stray(view, &ranked, mistakes::EASY, &mut policy.splitter, rng)
                }
                Level::Normal => {
                    mistakes::stray(view, &ranked, mistakes::NORMAL, &mut policy.splitter, rng)
                }
                Level::Classic | Level::Strong => ranked[0].action,
                Level::Master => {
                    let findings = self.search(&knowledge, &ranked, options, policy, rng);
                    ranked[findings.first().map_or(0, |best| best.index)].action
                }
            }
        })
    }
}

/// Lends this thread's working memory, which is bounded and changes no answer.
fn with_policy<T>(work: impl FnOnce(&mut Policy) -> T) -> T {
    thread_local!(static POLICY: Cell<Option<Box<Policy>>> = const { Cell::new(None) });
    let mut policy = POLICY.take().unwrap_or_default();
    let result = work(&mut policy);
    POLICY.set(Some(policy));
    result
}

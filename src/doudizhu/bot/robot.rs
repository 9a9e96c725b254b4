//! The robot, and the working memory that its calls borrow.

use std::cell::Cell;

use crate::doudizhu::neural::{Policy, Weights};
use crate::doudizhu::rules::Variant;

/// A player of every level. It keeps nothing from one call to the next.
///
/// ```
/// use qipai::doudizhu::bot::{Options, Robot};
/// use qipai::doudizhu::referee::{Deal, Game, Setup, Shuffle};
///
/// let setup = Setup { force_landlord: true, ..Setup::default() };
/// let mut game = Game::new(setup, Deal::seeded(1, Shuffle::Fair));
/// while let Some(player) = game.turn() {
///     let action = Robot::default().act(&game.question(player)?, &Options::default());
///     game.act(player, action)?;
/// }
/// assert_eq!(game.outcome().unwrap().scores.iter().sum::<i64>(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Robot<'w> {
    /// What it has learned. In another variant than theirs, it plays with the built-in weights.
    pub weights: &'w Weights,
}

/// A robot with the built-in weights of the standard game.
impl Default for Robot<'_> {
    fn default() -> Self {
        Self { weights: Weights::builtin() }
    }
}

impl Robot<'_> {
    /// A robot with the built-in weights of `variant`.
    pub fn builtin(variant: Variant) -> Self {
        Self { weights: Weights::builtin_for(variant) }
    }

    /// This robot, or the built-in one if its weights are not of `variant`.
    pub(super) fn in_variant(self, variant: Variant) -> Self {
        if self.weights.variant() == variant { self } else { Self::builtin(variant) }
    }
}

/// Lends this thread's working memory, which is bounded and changes no answer.
pub fn with_policy<T>(work: impl FnOnce(&mut Policy) -> T) -> T {
    thread_local!(static POLICY: Cell<Option<Box<Policy>>> = const { Cell::new(None) });
    let mut policy = POLICY.take().unwrap_or_default();
    let result = work(&mut policy);
    POLICY.set(Some(policy));
    result
}

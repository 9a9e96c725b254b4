//! What a GPU thread needs of a game of self-play, whichever its variant.

use super::query::Query;
use crate::doudizhu::game::{Goal, Table};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::rules::Play;

/// The hands that a game's cache has room for. There are hundreds of thousands of games at once.
pub const CACHED_HANDS: usize = 64;

/// How the seat to move picks a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chooser {
    /// By the actor, which learns from it.
    Actor,
    /// Mainly by the critic, since every hand is known.
    Critic,
    /// By rules of thumb.
    Habits,
}

/// A game in progress. It holds no pointer, so the CPU can deal it and the GPU play it.
pub trait Game: Copy + Send {
    /// What it remembers of the hands that it has split.
    type Cache;

    /// Whether the actor is told what the judge believes.
    const ASKS_JUDGE: bool;

    fn cache() -> Self::Cache;
    fn table(&self) -> &Table;
    fn goal(&self) -> Goal;
    fn chooser(&self) -> Chooser;
    fn list(&self, cache: &mut Self::Cache, actions: &mut Vec<Option<Play>>);
    fn apply(&mut self, action: Option<Play>);
    /// What `action` multiplies the stake by.
    fn factor(&self, action: Option<Play>) -> f32;
    /// The game's value before the play that ends it.
    fn result(&self, out: Option<Play>) -> Value;
    /// What to divide the landlord's values by, for the seat to move to learn from them.
    /// `points_scale` is the critic's unit at this turn.
    fn value_units(&self, points_scale: f32) -> ByGoal<f32>;

    fn ask_judge(&self, _cache: &mut Self::Cache, _query: &mut Query) {}

    /// Asks for the score of each move. [`Chooser::Habits`] asks nothing, and writes the scores itself.
    fn ask_actor(
        &self,
        actions: &[Option<Play>],
        judge: &Query,
        cache: &mut Self::Cache,
        query: &mut Query,
    );

    /// Asks for the value of each move, and adds its unit of points to `points_scales`. Returns the
    /// turn's unit.
    fn ask_critic(
        &self,
        actions: impl Iterator<Item = Option<Play>>,
        cache: &mut Self::Cache,
        query: &mut Query,
        points_scales: &mut Vec<f32>,
    ) -> f32;
}

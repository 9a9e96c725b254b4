//! How a robot is asked to play.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::boldness::Boldness;
use super::persona::{Persona, Taste};
use crate::doudizhu::trick::Goal;

/// How a robot plays: the strengths from the weakest up, then the stand-in for an absent player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    /// The classic bot, which has no network. It knows only the standard game, and in any other
    /// does as [`Level::Idle`].
    Classic,
    /// The network, with many of a beginner's mistakes.
    Easy,
    /// The network, with a few.
    Normal,
    /// The network's best move.
    #[default]
    Strong,
    /// The network's best moves, played out in imagined deals.
    Master,
    /// For an absent player (托管): it does the least that the rules allow.
    Idle,
}

/// The same view and options always give the same answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// How well to play.
    pub level: Level,
    /// From 0, a beginner, to 1, [`Level::Strong`]. If given, it takes the place of `level`.
    pub skill: Option<f32>,
    /// How readily to make each kind of call.
    pub boldness: Boldness,
    /// Any number. It gives a lasting character: in the calls, among close moves, and in pace.
    pub persona: Option<i64>,
    /// What to play for.
    pub goal: Goal,
    /// Decides the mistakes of the weaker levels, and every imagined deal.
    pub seed: u64,
    /// How long [`Level::Master`] searches for one move. Its deals and its work are bounded in step.
    pub budget: u32,
}

impl Options {
    /// The largest budget. The robot holds to it; the Lua module and the command refuse more.
    pub const MAX_BUDGET: u32 = 4096;
    /// The skills that there are. The same holds as for the budget.
    pub const SKILLS: RangeInclusive<f32> = 0.0..=1.0;

    /// The level that plays: with a `skill`, that is [`Level::Strong`] with mistakes.
    pub fn level_in_force(&self) -> Level {
        if self.skill.is_some() { Level::Strong } else { self.level }
    }

    /// Whether that level has a network.
    pub fn uses_networks(&self) -> bool {
        !matches!(self.level_in_force(), Level::Idle | Level::Classic)
    }

    /// The `skill`, or else that of the level: 1 for those that make no mistake on purpose.
    pub fn skill_in_force(&self) -> f32 {
        match (self.skill, self.level) {
            (Some(skill), _) if skill.is_nan() => 0.0,
            (Some(skill), _) => skill.clamp(*Self::SKILLS.start(), *Self::SKILLS.end()),
            (None, Level::Easy) => 0.3,
            (None, Level::Normal) => 0.7,
            (None, _) => 1.0,
        }
    }

    pub(super) fn taste(&self) -> Option<Taste> {
        self.persona.map(|number| Persona::numbered(number).taste)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::default(),
            skill: None,
            boldness: Boldness::default(),
            persona: None,
            goal: Goal::default(),
            seed: 0,
            budget: 400,
        }
    }
}

//! Which robot answers: one with the server's weights, the built-in one, or one without any.

use super::api::Api;
use super::weight_file::{NO_ROBOTS, WeightFile};
use crate::binding::error::{Error, Result};
use crate::doudizhu::referee::{Action, Question};
use crate::doudizhu::robot::{Call, Level, Options, Robot, without_weights};
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::View;

impl Api {
    /// The server's weights, if they are for the variant of `rules`.
    pub fn weights_for(&self, rules: &Rules) -> Option<&WeightFile> {
        self.weights.as_deref().filter(|file| file.weights.variant() == rules.variant())
    }

    /// The robot for games under `rules`, unless it has no weights.
    // Inlined, so that a build without robots keeps none of their code.
    #[inline(always)]
    pub fn robot_if_any(&self, rules: &Rules) -> Option<Robot<'_>> {
        match self.weights_for(rules) {
            _ if cfg!(feature = "no_robots") => None,
            Some(file) => Some(Robot { weights: &file.weights }),
            None if cfg!(feature = "no_weights") => None,
            None => Some(Robot::builtin(rules.variant())),
        }
    }

    /// The robot for games under `rules`.
    #[inline(always)]
    pub fn robot(&self, rules: &Rules) -> Result<Robot<'_>> {
        self.robot_if_any(rules).ok_or_else(|| no_weights(rules))
    }

    /// As [`Api::robot`], unless the variant lacks the level of `options`.
    #[inline(always)]
    pub fn robot_at(&self, rules: &Rules, options: &Options) -> Result<Robot<'_>> {
        require_level(rules, options)?;
        self.robot(rules)
    }

    /// A robot's answer in any phase.
    pub fn robot_action(&self, question: &Question, options: &Options) -> Result<Action> {
        let with_weights = |robot: Robot| robot.act(question, options);
        self.ask(question.rules(), options, with_weights, || {
            without_weights::act(question, options)
        })
    }

    /// A robot's bid or double.
    pub fn robot_call(&self, question: &Question, options: &Options) -> Result<Call> {
        let with_weights = |robot: Robot| robot.call(question, options);
        self.ask(question.rules(), options, with_weights, || {
            without_weights::call(question, options)
        })
    }

    /// A robot's play or pass.
    pub fn robot_play(&self, view: &View, options: &Options) -> Result<Option<Play>> {
        let with_weights = |robot: Robot| robot.choose(view, options);
        self.ask(view.rules(), options, with_weights, || without_weights::choose(view, options))
    }

    fn ask<T>(
        &self,
        rules: &Rules,
        options: &Options,
        with_weights: impl FnOnce(Robot) -> T,
        without: impl FnOnce() -> Option<T>,
    ) -> Result<T> {
        require_level(rules, options)?;
        self.robot_if_any(rules).map(with_weights).or_else(without).ok_or_else(|| no_weights(rules))
    }
}

/// Fails if the variant lacks the level of `options`.
pub fn require_level(rules: &Rules, options: &Options) -> Result<()> {
    if options.level == Level::Classic && !rules.is_standard() {
        let variant = rules.variant();
        let cause = format!("the level \"classic\" plays only the standard game, not {variant}");
        return Err(Error::of_call(cause));
    }
    Ok(())
}

fn no_weights(rules: &Rules) -> Error {
    if cfg!(feature = "no_robots") {
        return Error::of_call(NO_ROBOTS);
    }
    Error::of_call(format_args!(
        "this build has no weights of its own: give `with` the `weights` of the variant {}",
        rules.variant()
    ))
}

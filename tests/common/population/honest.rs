//! Simulated players who see only their own cards, and do their best.

use std::cell::RefCell;

use qipai::doudizhu::arena::Baseline;
use qipai::doudizhu::referee::{Action, Question};
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};
use qipai::doudizhu::rules::{Play, Variant};
use qipai::doudizhu::trick::View;
use qipai::rng::Rng;

/// The most skill of a player who otherwise is the robot itself.
const MOST_SKILL: f32 = 0.9;

/// One account's way of playing.
#[derive(Clone, Copy)]
pub struct Style<'w> {
    pub name: &'static str,
    pub robot: Robot<'w>,
    pub options: Options,
    /// Whether the baseline plays its cards.
    pub is_baseline: bool,
}

impl<'w> Style<'w> {
    pub fn of_skill(variant: Variant, skill: f32) -> Self {
        let options = Options { skill: Some(skill), ..Options::default() };
        Self { name: "skill", robot: Robot::builtin(variant), options, is_baseline: false }
    }

    /// `others` have the weights of other runs.
    pub fn random(variant: Variant, others: &[Robot<'w>], rng: &mut Rng) -> Self {
        let mut style = Self::of_skill(variant, MOST_SKILL * rng.unit());
        style.options.goal = if rng.chance(0.5) { Goal::Win } else { Goal::Score };
        let persona = Some(rng.next_u64().cast_signed());
        match rng.below(10) {
            0 | 1 => {}
            2 if variant == Variant::Standard => {
                style.name = "classic";
                style.options = Options { level: Level::Classic, ..Options::default() };
            }
            2 | 3 => (style.name, style.is_baseline) = ("baseline", true),
            4 if !others.is_empty() => {
                (style.name, style.robot) = ("other weights", others[rng.below(others.len())]);
                style.options.skill = None;
            }
            5 => {
                style.name = "persona at full skill";
                (style.options.persona, style.options.skill) = (persona, None);
            }
            _ => (style.name, style.options.persona) = ("persona", persona),
        }
        style
    }

    pub fn act(&self, question: &Question, seed: u64) -> Action {
        match question {
            Question::Play { view, .. } if self.is_baseline => baseline_move(view).into(),
            _ => self.robot.act(question, &Options { seed, ..self.options }),
        }
    }
}

pub fn baseline_move(view: &View) -> Option<Play> {
    thread_local!(static BASELINE: RefCell<Baseline> = RefCell::default());
    BASELINE.with_borrow_mut(|baseline| baseline.choose(view))
}

//! Learning by self-play alone. docs/training.md describes the method.

mod average;
mod backward;
mod casual;
mod first_lead;
#[cfg(test)]
mod gradient_check;
mod input_rows;
mod judging;
mod kernel;
mod optimiser;
mod parameters;
mod recipe;
mod report;
mod rollout;
mod rooms;
mod sampling;
mod seer_lesson;
mod seers;
mod stakes;
mod teaching;
mod trainer;
mod variant_recipe;
mod worker;

pub use average::average;
pub use recipe::{Recipe, RecipeError, Widths};
pub use report::Report;
pub use seer_lesson::SeerLesson;
pub use seers::train_seers;
pub use trainer::{Stage, Trainer};

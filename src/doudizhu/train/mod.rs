//! Learning by self-play alone. docs/training.md describes the method.

mod backward;
#[cfg(test)]
mod gradient_check;
mod judging;
mod kernel;
mod optimiser;
mod parallel;
mod parameters;
mod recipe;
mod self_play;
mod trainer;

pub use recipe::{Recipe, RecipeError};
pub use trainer::{Report, Stage, Trainer};

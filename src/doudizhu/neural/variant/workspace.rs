//! Memory that the networks reuse from one call to the next.

use super::plan::Planner;
use crate::doudizhu::neural::encode::Inputs;
use crate::doudizhu::neural::network::Pass;

/// It is bounded, and changes no answer.
#[derive(Default)]
pub struct Workspace {
    pub planner: Planner,
    /// The inputs that all moves of the latest turn share.
    pub state: Inputs,
    /// The latest forward pass.
    pub pass: Pass,
}

//! Valuing moves with every hand open.

use super::open::{CRITIC_INPUTS, CriticEncoder};
use super::workspace::Workspace;
use crate::doudizhu::game::{BySeat, VariantPosition};
use crate::doudizhu::neural::network::{Interface, Network, Shared};
use crate::doudizhu::neural::value::Value;
use crate::doudizhu::rules::{Play, Rules};

/// The critic, ready to value the moves of one position.
pub struct Critic<'a> {
    network: &'a Network,
    encoder: CriticEncoder<'a>,
    shared: Shared,
}

impl<'a> Critic<'a> {
    /// [`Value::of_outputs`] reads the outputs. Each seat to move has a head.
    pub const INTERFACE: Interface = Interface { inputs: CRITIC_INPUTS, outputs: 2, situations: 4 };

    /// Leaves the inputs that all moves share in the workspace.
    pub fn new(
        network: &'a Network,
        rules: &'a Rules,
        position: &'a VariantPosition,
        workspace: &mut Workspace,
    ) -> Self {
        Self::among(BySeat::default(), network, rules, position, workspace)
    }

    /// The same where some seats are `casual`, which only a network in training can be told.
    pub fn among(
        casual: BySeat<bool>,
        network: &'a Network,
        rules: &'a Rules,
        position: &'a VariantPosition,
        workspace: &mut Workspace,
    ) -> Self {
        let encoder = CriticEncoder::new(rules, position, &mut workspace.planner);
        let situation = encoder.state(casual, &mut workspace.state);
        Self { network, encoder, shared: network.share(&workspace.state, situation) }
    }

    /// The landlord's prospects after a move that does not end the game.
    pub fn value(&self, action: Option<Play>, workspace: &mut Workspace) -> Value {
        let Workspace { planner, pass, .. } = workspace;
        self.encoder.action(action, planner, &mut pass.inputs);
        self.network.forward(&self.shared, pass);
        let outputs = [0, 1].map(|output| self.network.output(pass, output));
        Value::of_outputs(outputs, self.points_scale(action))
    }

    /// The unit in which the network gives a move's points.
    pub fn points_scale(&self, action: Option<Play>) -> f32 {
        self.encoder.points_scale(action)
    }
}

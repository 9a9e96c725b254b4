//! Valuing moves with every hand open.

use super::encode::{Inputs, OpenEncoder, QuickSplitter};
use super::network::{NO_SUMS, Network, Pass, Sums};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Seat, Table};
use crate::doudizhu::rules::Play;

/// The landlord's expected result for each goal: ±1 for the win, and the points in units of the
/// stake before the move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value(pub [f32; 2]);

impl Value {
    /// The value of a finished game, in units of its stake with the bombs played.
    pub fn of_result(table: &Table, winner: Seat) -> Self {
        let sign = Self::sign(winner);
        Self([sign, if table.spring_for(winner) { 2.0 * sign } else { sign }])
    }

    /// What turns the landlord's result into that of `seat`.
    #[inline]
    pub fn sign(seat: Seat) -> f32 {
        if seat == Seat::Landlord { 1.0 } else { -1.0 }
    }

    /// What an action multiplies the stake by.
    #[inline]
    pub fn doubling(action: Option<Play>) -> f32 {
        if action.is_some_and(|play| play.group.kind.is_bomb()) { 2.0 } else { 1.0 }
    }

    /// Roughly what the bombs in `hand` will multiply the stake by. Points are learned relative to
    /// this, so that rare rich deals do not drown the rest.
    #[inline]
    pub fn bomb_factor(hand: Hand) -> f32 {
        const BY_BOMBS: [f32; 7] = [1.0, 1.6, 2.6, 4.1, 6.6, 10.5, 16.8];
        BY_BOMBS[hand.bombs().min(6)]
    }
}

/// The critic, ready to value the moves of one position.
pub struct Critic<'a> {
    network: &'a Network,
    position: &'a Position,
    encoder: OpenEncoder<'a>,
    shared: Sums,
}

impl<'a> Critic<'a> {
    /// The win, before its tanh, and how the points differ from it.
    pub const OUTPUTS: usize = 2;

    /// Leaves the inputs that all moves share in `state`.
    #[inline]
    pub fn new(
        network: &'a Network,
        position: &'a Position,
        splitter: &mut QuickSplitter,
        state: &mut Inputs,
    ) -> Self {
        let encoder = OpenEncoder::new(position, splitter);
        let mut critic = Self { network, position, encoder, shared: NO_SUMS };
        critic.encoder.state(state);
        network.share(state, &mut critic.shared);
        critic
    }

    /// The value of a move that does not end the game.
    #[inline]
    pub fn value(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> Value {
        self.encoder.action(action, splitter, &mut pass.inputs);
        self.network.forward(&self.shared, &pass.inputs, &mut pass.activations);
        let [win, extra] = [0, 1].map(|goal| self.network.output(&pass.activations, goal));
        let win = 1.0 - 2.0 / ((2.0 * win.min(20.0)).exp() + 1.0);
        Value([win, (win + extra) * self.points_scale(action)])
    }

    /// The unit in which the network gives a move's points.
    #[inline]
    pub fn points_scale(&self, action: Option<Play>) -> f32 {
        let mut hands = self.position.hands;
        hands[self.position.table.turn] -= Play::cards_of(action);
        hands.map(Value::bomb_factor).iter().product::<f32>() * Value::doubling(action)
    }
}

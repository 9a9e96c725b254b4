//! Valuing moves with every hand open.

use super::encode::{Inputs, OPEN_INPUTS, OpenEncoder, QuickSplitter, TERMS_INPUTS, TermsEncoder};
use super::network::{Interface, Network, Pass, Shared};
use super::terms::Terms;
use super::value::{ByGoal, Value};
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::rules::Play;

/// The critic, ready to value the moves of one position.
pub struct Critic<'a> {
    network: &'a Network,
    encoder: CriticEncoder<'a>,
    shared: Shared,
}

impl<'a> Critic<'a> {
    /// [`Value::of_outputs`] reads the outputs.
    pub const V1: Interface = Interface { inputs: OPEN_INPUTS, outputs: 2, situations: 1 };
    /// Each seat to move has a head.
    pub const V2: Interface =
        Interface { inputs: OPEN_INPUTS + TERMS_INPUTS, outputs: 2, situations: 3 };

    /// Leaves the inputs that all moves share in `state`.
    #[inline]
    pub fn new(
        network: &'a Network,
        position: &'a Position,
        terms: &'a Terms,
        splitter: &mut QuickSplitter,
        state: &mut Inputs,
    ) -> Self {
        let reads_terms = network.layout.inputs > OPEN_INPUTS;
        let encoder = CriticEncoder::new(position, terms, reads_terms, splitter);
        let situation = encoder.state(state);
        Self { network, encoder, shared: network.share(state, situation) }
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
        self.network.forward(&self.shared, pass);
        let outputs = [0, 1].map(|output| self.network.output(pass, output));
        Value::of_outputs(outputs, self.points_scale(action))
    }

    /// The value of any move for the side that makes it, with the points in a unit that keeps them
    /// near ±1 and is the same for every move.
    pub fn for_mover(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> ByGoal<f32> {
        let position = self.encoder.position;
        if Play::cards_of(action) == position.hand() {
            return ByGoal { win: 1.0, points: 1.0 };
        }
        self.value(action, splitter, pass).for_seat(position.table.turn, self.points_scale(None))
    }

    /// The unit in which the network gives a move's points.
    #[inline]
    pub fn points_scale(&self, action: Option<Play>) -> f32 {
        self.encoder.points_scale(action)
    }
}

/// All the critic's inputs for one position.
pub struct CriticEncoder<'a> {
    position: &'a Position,
    terms: &'a Terms,
    open: OpenEncoder<'a>,
    /// From encoding 2.
    terms_encoder: Option<TermsEncoder<'a>>,
}

impl<'a> CriticEncoder<'a> {
    #[inline]
    pub fn new(
        position: &'a Position,
        terms: &'a Terms,
        reads_terms: bool,
        splitter: &mut QuickSplitter,
    ) -> Self {
        let terms_encoder = reads_terms.then_some(TermsEncoder { terms, start: OPEN_INPUTS });
        Self { position, terms, open: OpenEncoder::new(position, splitter), terms_encoder }
    }

    /// Writes the inputs that every move shares, and returns the situation.
    #[inline]
    pub fn state(&self, inputs: &mut Inputs) -> usize {
        let Position { hands, table } = self.position;
        self.open.state(inputs);
        if let Some(terms) = self.terms_encoder {
            terms.state(table, inputs);
            for other in table.turn.others() {
                terms.chain_bomb_held(Some(other), hands[other], inputs);
            }
        }
        table.turn as usize
    }

    /// Writes the further inputs for one move.
    #[inline]
    pub fn action(&self, action: Option<Play>, splitter: &mut QuickSplitter, inputs: &mut Inputs) {
        self.open.action(action, splitter, inputs);
        if let Some(terms) = self.terms_encoder {
            let (table, rest) =
                (&self.position.table, self.position.hand() - Play::cards_of(action));
            terms.action(table, action, inputs);
            terms.chain_bomb_held(Some(table.turn), rest, inputs);
            terms.chain_bomb_on_top(table, action, inputs);
        }
    }

    /// The unit in which the network gives a move's points.
    #[inline]
    pub fn points_scale(&self, action: Option<Play>) -> f32 {
        let (table, stakes) = (&self.position.table, &self.terms.stakes);
        let mut hands = self.position.hands;
        hands[table.turn] -= Play::cards_of(action);
        let held: f32 =
            Seat::STANDARD.iter().map(|&seat| Value::bomb_factor(hands[seat], stakes)).product();
        (held * stakes.factor(table, action)).min(stakes.headroom(table))
    }
}

//! Valuing moves with every hand open.

use super::encode::{Inputs, OPEN_INPUTS, OpenEncoder, QuickSplitter, TERMS_INPUTS, TermsEncoder};
use super::network::{Interface, Network, Pass, Shared};
use super::terms::Terms;
use super::value::{ByGoal, Value};
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::rules::Play;

const WIN_OUTPUT: usize = 0;
const EXTRA_POINTS_OUTPUT: usize = 1;

/// The critic, ready to value the moves of one position.
pub struct Critic<'a> {
    network: &'a Network,
    position: &'a Position,
    terms: &'a Terms,
    encoder: OpenEncoder<'a>,
    /// From encoding 2.
    terms_encoder: Option<TermsEncoder<'a>>,
    shared: Shared,
}

impl<'a> Critic<'a> {
    /// The outputs are the win, before its tanh, and how the points differ from it.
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
        let encoder = OpenEncoder::new(position, splitter);
        encoder.state(state);
        let terms_encoder = (network.layout.inputs > OPEN_INPUTS)
            .then_some(TermsEncoder { terms, start: OPEN_INPUTS });
        if let Some(terms) = terms_encoder {
            terms.state(&position.table, state);
            for other in position.table.turn.others() {
                terms.chain_bomb_held(Some(other), position.hands[other], state);
            }
        }
        let shared = network.share(state, position.table.turn as usize);
        Self { network, position, terms, encoder, terms_encoder, shared }
    }

    /// The value of a move that does not end the game.
    #[inline]
    pub fn value(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> Value {
        let (table, inputs) = (&self.position.table, &mut pass.inputs);
        self.encoder.action(action, splitter, inputs);
        if let Some(terms) = self.terms_encoder {
            let rest = self.position.hand() - Play::cards_of(action);
            terms.action(table, action, inputs);
            terms.chain_bomb_held(Some(table.turn), rest, inputs);
            terms.chain_bomb_on_top(table, action, inputs);
        }
        self.network.forward(&self.shared, pass);
        let win = self.network.output(pass, WIN_OUTPUT);
        let win = 1.0 - 2.0 / ((2.0 * win.min(20.0)).exp() + 1.0);
        let extra = self.network.output(pass, EXTRA_POINTS_OUTPUT);
        Value { win, points: (win + extra) * self.points_scale(action) }
    }

    /// The value of any move for the side that makes it, with the points in a unit that keeps them
    /// near ±1 and is the same for every move.
    pub fn for_mover(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> ByGoal<f32> {
        if Play::cards_of(action) == self.position.hand() {
            return ByGoal { win: 1.0, points: 1.0 };
        }
        let Value { win, points } = self.value(action, splitter, pass);
        let sign = Value::sign(self.position.table.turn);
        ByGoal { win: sign * win, points: sign * points / self.points_scale(None) }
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

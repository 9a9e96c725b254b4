//! Scoring one seat's moves.

use super::encode::{
    BELIEVED_INPUTS, BeliefEncoder, Beliefs, Inputs, MOVE_INPUTS, QuickSplitter, Sight,
    SightEncoder, TermsEncoder,
};
use super::network::{Interface, Network, Pass, Shared};
use super::value::ByGoal;
use crate::doudizhu::rules::Play;

/// The actor, ready to score the moves of one view.
pub struct Actor<'a> {
    network: &'a Network,
    sight: Sight<'a>,
    encoder: &'a SightEncoder<'a>,
    /// From encoding 2.
    beliefs: Option<BeliefEncoder<'a>>,
    shared: Shared,
}

impl<'a> Actor<'a> {
    /// One score for playing to win, and one for playing for points.
    pub const V1: Interface = Interface { inputs: MOVE_INPUTS, outputs: 2, situations: 1 };
    /// Each seat has one head for leading and one for following.
    pub const V2: Interface = Interface { inputs: BELIEVED_INPUTS, outputs: 2, situations: 6 };

    /// Leaves the inputs that all moves share in `state`. Only encoding 2 has `beliefs`.
    #[inline]
    pub fn new(
        network: &'a Network,
        encoder: &'a SightEncoder<'a>,
        beliefs: Option<&'a Beliefs>,
        state: &mut Inputs,
    ) -> Self {
        let sight = encoder.sight;
        let beliefs = beliefs.map(|beliefs| BeliefEncoder::new(&sight, beliefs));
        encoder.state(state);
        if let Some(beliefs) = &beliefs {
            beliefs.state(state);
            let terms = terms_encoder(&sight);
            terms.state(sight.table, state);
            terms.chain_bomb_held(None, sight.unseen(), state);
        }
        let situation = 2 * sight.seat as usize + usize::from(sight.table.trick.is_some());
        Self { network, sight, encoder, beliefs, shared: network.share(state, situation) }
    }

    /// The move's scores: log-probabilities, but for a constant.
    #[inline]
    pub fn score(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> ByGoal<f32> {
        let Sight { seat, hand, table, .. } = self.sight;
        let inputs = &mut pass.inputs;
        let rest = hand - Play::cards_of(action);
        let split = splitter.split(rest);
        self.encoder.action(action, split, inputs);
        if let Some(beliefs) = &self.beliefs {
            beliefs.action(action, &split, &self.encoder.odds, inputs);
            let terms = terms_encoder(&self.sight);
            terms.action(table, action, inputs);
            terms.chain_bomb_held(Some(seat), rest, inputs);
            terms.chain_bomb_on_top(table, action, inputs);
        }
        self.network.forward(&self.shared, pass);
        ByGoal::from_fn(|goal| self.network.output(pass, goal as usize))
    }
}

#[inline]
fn terms_encoder<'a>(sight: &Sight<'a>) -> TermsEncoder<'a> {
    TermsEncoder { terms: sight.terms, start: MOVE_INPUTS }
}

/// Turns scores into probabilities.
#[inline]
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).max(-40.0).exp());
    let share = 1.0 / scores.iter().sum::<f32>();
    scores.iter_mut().for_each(|score| *score *= share);
}

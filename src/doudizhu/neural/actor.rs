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
    encoder: ActorEncoder<'a>,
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
        seen: &'a SightEncoder<'a>,
        beliefs: Option<&'a Beliefs>,
        state: &mut Inputs,
    ) -> Self {
        let encoder = ActorEncoder::new(seen, beliefs);
        let situation = encoder.state(state);
        Self { network, encoder, shared: network.share(state, situation) }
    }

    /// The move's scores: log-probabilities, but for a constant.
    #[inline]
    pub fn score(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> ByGoal<f32> {
        self.encoder.action(action, splitter, &mut pass.inputs);
        self.network.forward(&self.shared, pass);
        ByGoal::from_fn(|goal| self.network.output(pass, goal as usize))
    }
}

/// All the actor's inputs for one view.
pub struct ActorEncoder<'a> {
    seen: &'a SightEncoder<'a>,
    /// From encoding 2.
    beliefs: Option<BeliefEncoder<'a>>,
}

impl<'a> ActorEncoder<'a> {
    #[inline]
    pub fn new(seen: &'a SightEncoder<'a>, beliefs: Option<&'a Beliefs>) -> Self {
        Self { seen, beliefs: beliefs.map(|beliefs| BeliefEncoder::new(&seen.sight, beliefs)) }
    }

    /// Writes the inputs that every move shares, and returns the situation.
    #[inline]
    pub fn state(&self, inputs: &mut Inputs) -> usize {
        let sight = &self.seen.sight;
        self.seen.state(inputs);
        if let Some(beliefs) = &self.beliefs {
            beliefs.state(inputs);
            let terms = terms_encoder(sight);
            terms.state(sight.table, inputs);
            terms.chain_bomb_held(None, sight.unseen(), inputs);
        }
        2 * sight.seat as usize + usize::from(sight.table.trick.is_some())
    }

    /// Writes the further inputs for one move.
    #[inline]
    pub fn action(&self, action: Option<Play>, splitter: &mut QuickSplitter, inputs: &mut Inputs) {
        let Sight { seat, hand, table, .. } = self.seen.sight;
        let rest = hand - Play::cards_of(action);
        let split = splitter.split(rest);
        self.seen.action(action, split, inputs);
        if let Some(beliefs) = &self.beliefs {
            beliefs.action(action, &split, &self.seen.odds, inputs);
            let terms = terms_encoder(&self.seen.sight);
            terms.action(table, action, inputs);
            terms.chain_bomb_held(Some(seat), rest, inputs);
            terms.chain_bomb_on_top(table, action, inputs);
        }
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

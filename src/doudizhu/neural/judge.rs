//! What one seat can expect: the result, and where the unseen cards lie.

use super::actor::softmax;
use super::encode::{
    AnswerChances, Beliefs, OUTLOOK_INPUTS, Sight, SightEncoder, TERMS_INPUTS, TermsEncoder,
};
use super::network::{Interface, Network, Pass, Shared};
use super::value::Value;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::game::Seat;

/// A seat's prospects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// The chance that its side wins.
    pub win: f32,
    /// Its side's expected result, in units of the present stake.
    pub points: f32,
}

/// The judge's opinion of one view.
pub struct Judge<'a> {
    network: &'a Network,
    sight: Sight<'a>,
    pool: Hand,
    /// The cards of the pool that the subject holds, where a shown hand tells them.
    known: Option<Hand>,
    pass: &'a Pass,
}

impl<'a> Judge<'a> {
    pub const WIN_OUTPUT: usize = 0;
    pub const EXTRA_POINTS_OUTPUT: usize = 1;
    /// Those two, and one for each count of each rank.
    pub const OUTPUTS: usize = 2 + 13 * 4 + 2;

    pub const V1: Interface =
        Interface { inputs: OUTLOOK_INPUTS, outputs: Self::OUTPUTS, situations: 1 };
    /// Each seat has a head.
    pub const V2: Interface =
        Interface { inputs: OUTLOOK_INPUTS + TERMS_INPUTS, outputs: Self::OUTPUTS, situations: 3 };

    pub fn new(network: &'a Network, encoder: &SightEncoder<'a>, pass: &'a mut Pass) -> Self {
        let (sight, inputs) = (encoder.sight, &mut pass.inputs);
        encoder.outlook(inputs);
        let mut known = None;
        if network.layout.inputs > OUTLOOK_INPUTS {
            let terms = TermsEncoder { terms: sight.terms, start: OUTLOOK_INPUTS };
            terms.state(sight.table, inputs);
            terms.chain_bomb_held(Some(sight.seat), sight.hand, inputs);
            terms.chain_bomb_held(None, sight.unseen(), inputs);
            terms.chain_bomb_on_top(sight.table, None, inputs);
            known = sight
                .all_hands
                .map(|hands| hands[sight.subject()].saturating_sub(sight.landlord_holds()));
        }
        network.forward(&Shared::nothing(sight.seat as usize), pass);
        Self { network, sight, pool: sight.pool(), known, pass }
    }

    pub fn outlook(&self) -> Outlook {
        let lead = self.output(Self::WIN_OUTPUT).tanh();
        let points = (lead + self.output(Self::EXTRA_POINTS_OUTPUT)) * self.points_scale();
        Outlook { win: 0.5 + 0.5 * lead, points }
    }

    /// What the actor is told of this opinion.
    pub fn beliefs(&self) -> Beliefs {
        let answers = AnswerChances::new(&self.sight, |rank| self.tilts(rank));
        Beliefs { win: self.outlook().win, answers }
    }

    /// The unit in which the network gives the points.
    pub fn points_scale(&self) -> f32 {
        let Sight { hand, table, terms, .. } = self.sight;
        (1.2 * Value::bomb_factor(hand, &terms.stakes)).min(terms.stakes.headroom(table))
    }

    /// The seat whose cards [`Judge::tilts`] tells of.
    pub fn subject(&self) -> Seat {
        self.sight.subject()
    }

    /// The unseen cards that could be in either hand.
    pub fn pool(&self) -> Hand {
        self.pool
    }

    /// How many cards of the pool the subject holds.
    pub fn drawn(&self) -> usize {
        self.sight.drawn()
    }

    /// What to multiply an even deal's chances by, that the subject holds 0 to 4 of the pool's
    /// cards of `rank`. The network only tilts those chances, so what is impossible stays so.
    pub fn tilts(&self, rank: Rank) -> [f32; 5] {
        if let Some(known) = self.known {
            return std::array::from_fn(|held| f32::from(held == known.count(rank).into()));
        }
        let mut tilts = [0.0; 5];
        for held in 1..=self.pool.count(rank) {
            tilts[usize::from(held)] = self.output(Self::tilt_output(rank, held));
        }
        softmax(&mut tilts);
        tilts
    }

    /// The output that tilts the chance of holding `held` cards of `rank`, one or more.
    pub fn tilt_output(rank: Rank, held: u8) -> usize {
        let of_lower_ranks = if rank == Rank::RED_JOKER { 13 * 4 + 1 } else { 4 * rank.index() };
        2 + of_lower_ranks + usize::from(held) - 1
    }

    fn output(&self, output: usize) -> f32 {
        self.network.output(self.pass, output)
    }
}

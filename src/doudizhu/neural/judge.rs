//! What one seat can expect: the result, and where the unseen cards lie.

use super::actor::softmax;
use super::critic::Value;
use super::encode::{QuickSplitter, Sight, SightEncoder};
use super::network::{NO_SUMS, Network, Pass};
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
    pass: &'a Pass,
}

impl<'a> Judge<'a> {
    /// The win, the points, and one for each count of each rank.
    pub const OUTPUTS: usize = 2 + 13 * 4 + 2;

    pub fn new(
        network: &'a Network,
        sight: Sight<'a>,
        splitter: &mut QuickSplitter,
        pass: &'a mut Pass,
    ) -> Self {
        SightEncoder::new(sight, splitter).outlook(&mut pass.inputs);
        network.forward(&NO_SUMS, &pass.inputs, &mut pass.activations);
        Self { network, sight, pass }
    }

    pub fn outlook(&self) -> Outlook {
        let lead = self.output(0).tanh();
        Outlook { win: 0.5 + 0.5 * lead, points: (lead + self.output(1)) * self.points_scale() }
    }

    /// The unit in which the network gives the points.
    pub fn points_scale(&self) -> f32 {
        1.2 * Value::bomb_factor(self.sight.hand)
    }

    /// The seat whose cards [`Judge::tilts`] tells of: the landlord, or in its own view the next.
    pub fn subject(&self) -> Seat {
        if self.sight.seat == Seat::Landlord { Seat::Down } else { Seat::Landlord }
    }

    /// The unseen cards that could be in either hand.
    pub fn pool(&self) -> Hand {
        self.sight.unseen() - self.sight.landlord_holds()
    }

    /// How many cards of the pool the subject holds.
    pub fn drawn(&self) -> usize {
        usize::from(self.sight.table.left[self.subject()]) - self.sight.landlord_holds().len()
    }

    /// What to multiply an even deal's chances by, that the subject holds 0 to 4 of the pool's
    /// cards of `rank`. The network only tilts those chances, so what is impossible stays so.
    pub fn tilts(&self, rank: Rank) -> [f32; 5] {
        let mut tilts = [0.0; 5];
        for held in 1..=self.pool().count(rank) {
            tilts[usize::from(held)] = self.output(Self::share_output(rank, held));
        }
        softmax(&mut tilts);
        tilts
    }

    /// The output that tilts the chance of holding `held` cards of `rank`, one or more.
    pub fn share_output(rank: Rank, held: u8) -> usize {
        2 + (4 * rank.index()).min(13 * 4 + usize::from(rank == Rank::RED_JOKER))
            + usize::from(held)
            - 1
    }

    fn output(&self, output: usize) -> f32 {
        self.network.output(&self.pass.activations, output)
    }
}

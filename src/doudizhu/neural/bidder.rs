//! Valuing bids, doubles and showing.

use super::encode::{Call, Inputs, OPENING_INPUTS, Opening, QuickSplitter};
use super::network::{Interface, Network, Pass, Shared};
use super::terms::Stakes;
use super::value::Value;
use crate::doudizhu::game::Seat;

/// The bidder, ready to value the calls of one player.
pub struct Bidder<'a> {
    network: &'a Network,
    opening: &'a Opening,
    shared: Shared,
}

impl<'a> Bidder<'a> {
    /// One head serves the auction, one the landlord after it and one the peasants.
    pub const V2: Interface = Interface { inputs: OPENING_INPUTS, outputs: 1, situations: 3 };

    /// Leaves the inputs that all calls share in `state`.
    pub fn new(
        network: &'a Network,
        opening: &'a Opening,
        splitter: &mut QuickSplitter,
        state: &mut Inputs,
    ) -> Self {
        opening.state(splitter, state);
        let situation = opening.seat.map_or(0, |seat| 1 + usize::from(seat != Seat::Landlord));
        Self { network, opening, shared: network.share(state, situation) }
    }

    /// The player's expected points after `call`, for each point that it then has at stake.
    pub fn value(&self, call: Call, pass: &mut Pass) -> f32 {
        self.opening.call(call, &mut pass.inputs);
        self.network.forward(&self.shared, pass);
        self.network.output(pass, 0) * self.points_scale()
    }

    /// The unit in which the network gives the points: larger with bombs, and with doubles to come.
    pub fn points_scale(&self) -> f32 {
        let Opening { room, hand, seat, .. } = *self.opening;
        let stakes = Stakes { bomb: room.bomb, ..Stakes::STANDARD };
        let doubles = match seat {
            None => f32::from(room.most_double),
            Some(Seat::Landlord) => 1.0,
            Some(_) => f32::from(room.most_double).sqrt(),
        };
        1.5 * Value::bomb_factor(hand, &stakes) * doubles
    }
}

/// A call that a player may make.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub call: Call,
    /// What the player then wins or loses before any bomb, spring or later call. In the auction,
    /// a bid counts as the landlord's and a pass as a peasant's.
    pub stake: f32,
}

impl Candidate {
    /// The expected points, from the bidder's `value` of the call. `readiness` is added to the value
    /// of every call that does not decline.
    pub fn points(&self, value: f32, readiness: f32) -> f32 {
        self.stake * if self.call.declines() { value } else { value + readiness }
    }
}

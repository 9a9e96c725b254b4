//! Valuing bids, doubles and showing.

use super::encode::{CALL_INPUTS, Call, CallSight, Inputs, QuickSplitter};
use super::network::{Interface, Network, Pass, Shared};
use super::terms::Stakes;
use super::value::Value;
use crate::doudizhu::game::Seat;

/// The bidder, ready to value the calls of one player.
pub struct Bidder<'a> {
    network: &'a Network,
    sight: &'a CallSight,
    shared: Shared,
}

impl<'a> Bidder<'a> {
    /// One head serves the auction, one the landlord after it and one the peasants.
    pub const V2: Interface = Interface { inputs: CALL_INPUTS, outputs: 1, situations: 3 };

    /// Leaves the inputs that all calls share in `state`.
    pub fn new(
        network: &'a Network,
        sight: &'a CallSight,
        splitter: &mut QuickSplitter,
        state: &mut Inputs,
    ) -> Self {
        sight.state(splitter, state);
        let situation = sight.seat.map_or(0, |seat| 1 + usize::from(seat != Seat::Landlord));
        Self { network, sight, shared: network.share(state, situation) }
    }

    /// The player's expected points after `call`, for each point that it then has at stake.
    pub fn value(&self, call: Call, pass: &mut Pass) -> f32 {
        self.sight.call(call, &mut pass.inputs);
        self.network.forward(&self.shared, pass);
        self.network.output(pass, 0) * self.points_scale()
    }

    /// The unit in which the network gives the points: larger with bombs, and with doubles to come.
    pub fn points_scale(&self) -> f32 {
        let CallSight { room, hand, seat, .. } = *self.sight;
        let stakes = Stakes { bomb: room.bomb, ..Stakes::STANDARD };
        let most_double = f32::from(room.most_double.min(4));
        let doubles = match seat {
            None => most_double,
            Some(Seat::Landlord) => 1.0,
            Some(_) => most_double.sqrt(),
        };
        1.5 * Value::bomb_factor(hand, &stakes) * doubles
    }
}

//! The network, and the surprises by its outputs.

use std::cell::RefCell;

use arrayvec::ArrayVec;
use once_cell::sync::Lazy;

use super::super::surprise::{Surprise, chance_of_picking};
use super::inputs::{ComparedMoves, SEER_INPUTS, ask_seers};
use crate::doudizhu::encoding::Encoding;
use crate::doudizhu::net::file::read_alone;
use crate::doudizhu::net::network::Layout;
use crate::doudizhu::net::{Network, Pass, Query, softmax};
use crate::doudizhu::robot::inspection::MOVES_VALUED;

/// The cheats that it imitates. Each has an output: the logarithm of how much it likes the move in that deal.
pub const SEERS: usize = 39;
/// The last output, for the actor's first move: the logarithm of how much likelier the deal is than it was drawn.
pub const REALISM: usize = SEERS;
pub const LAYOUT: Layout =
    Layout { inputs: SEER_INPUTS, width: 256, heads: 1, head_width: 64, outputs: SEERS + 1 };
/// Any move is taken to have this chance, as a cheat also errs.
pub const LEAST_LIKELIHOOD: f32 = 0.01;
/// In new games, the network is a little too sure of which deals are like true ones.
const TRUST_IN_REALISM: f32 = 0.85;

static NETWORK: Lazy<Network> = Lazy::new(|| {
    read_alone(include_bytes!("../../../../models/seers.bin"), LAYOUT)
        .expect("it was written for this layout")
});

/// Those of the first of the `compared` moves, of which the first deal is the true one.
pub fn surprises_by_seer(
    compared: &ComparedMoves,
    encoding: &mut dyn Encoding,
) -> [Surprise; SEERS] {
    thread_local!(static SCRATCH: RefCell<(Query, Pass)> = RefCell::default());
    let mut rows = Vec::new();
    SCRATCH.with_borrow_mut(|(query, pass)| {
        ask_seers(compared, encoding, query);
        NETWORK.run(query, pass, |_, outputs| {
            rows.push(std::array::from_fn::<_, { LAYOUT.outputs }, _>(|at| outputs.get(at)))
        });
    });
    let deals = || rows.chunks_exact(compared.places.len());
    let mut shares =
        Vec::from_iter(deals().map(|moves| TRUST_IN_REALISM * moves[compared.first()][REALISM]));
    softmax(&mut shares);
    std::array::from_fn(|seer| {
        let fit = |moves: &[[f32; LAYOUT.outputs]]| {
            let scores =
                ArrayVec::<_, MOVES_VALUED>::from_iter(moves.iter().map(|outputs| outputs[seer]));
            (chance_of_picking(scores[0], &scores, |score| score) + LEAST_LIKELIHOOD).ln()
        };
        Surprise::of_fits(&Vec::from_iter(deals().map(fit)), &shares)
    })
}

//! What a network is asked: plain data, which play and training read alike.

use arrayvec::ArrayVec;

/// Changes to a set of active inputs.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The inputs switched on.
    pub on: ArrayVec<u16, 192>,
    /// The inputs switched off again.
    pub off: ArrayVec<u16, 128>,
}

/// One position, and the moves to compare in it.
#[derive(Default)]
pub struct Query {
    /// The kind of position, which picks the network's head.
    pub situation: usize,
    /// The inputs that all moves share.
    pub shared: Inputs,
    /// What each move changes in them.
    pub moves: Vec<Inputs>,
}

impl Query {
    /// Empties the query for a new position, and returns the shared inputs to fill.
    #[inline]
    pub fn start(&mut self, situation: usize) -> &mut Inputs {
        self.situation = situation;
        self.moves.clear();
        self.shared.on.clear();
        self.shared.off.clear();
        &mut self.shared
    }

    /// Adds a move, and returns its inputs to fill.
    #[inline]
    pub fn add_move(&mut self) -> &mut Inputs {
        let index = self.moves.len();
        self.moves.resize_with(index + 1, Inputs::default);
        &mut self.moves[index]
    }
}

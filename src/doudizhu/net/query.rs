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

impl Inputs {
    #[inline]
    fn emptied(&mut self) -> &mut Self {
        self.on.clear();
        self.off.clear();
        self
    }
}

/// One position, and the moves to compare in it.
#[derive(Default)]
pub struct Query {
    /// The kind of position, which picks the network's head.
    pub situation: usize,
    /// The inputs that all moves share.
    pub shared: Inputs,
    /// The first `move_count` are this position's. The rest are kept, as new ones take long to write.
    moves: Vec<Inputs>,
    move_count: usize,
}

impl Query {
    /// Empties the query for a new position, and returns the shared inputs to fill.
    #[inline]
    pub fn start(&mut self, situation: usize) -> &mut Inputs {
        self.situation = situation;
        self.move_count = 0;
        self.shared.emptied()
    }

    /// Adds a move, and returns its inputs to fill.
    #[inline]
    pub fn add_move(&mut self) -> &mut Inputs {
        if self.move_count == self.moves.len() {
            self.moves.push(Inputs::default());
        }
        self.move_count += 1;
        self.moves[self.move_count - 1].emptied()
    }

    /// What each move changes in the shared inputs.
    #[inline]
    pub fn moves(&self) -> &[Inputs] {
        &self.moves[..self.move_count]
    }
}

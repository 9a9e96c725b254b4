//! What a game asks of a network. `Query` in gpu/network.cu reads the same bytes.

use crate::doudizhu::neural::encode::Inputs;

/// The most passes in one query.
pub const MOST_PASSES: usize = 160;
/// Room for the inputs of a turn's moves, and of any one move.
pub const TURN_ROWS: usize = 5120;
pub const MOVE_ROWS: usize = 456;

/// Passes that share some inputs.
#[repr(C)]
pub struct Query<const ROWS: usize = TURN_ROWS> {
    situation: u16,
    passes: u16,
    rows_used: u16,
    /// Whether the network is to learn from it. The GPU clears this once it has.
    is_lesson: u16,
    /// Each pass's outputs. In a lesson, what is to be learned.
    pub numbers: [f32; 2 * MOST_PASSES],
    /// A list for the shared inputs, then one for each pass: the counts of the inputs switched on and
    /// off, then those inputs.
    rows: [u16; ROWS],
}

impl<const ROWS: usize> Query<ROWS> {
    pub const EMPTY: Self = Self {
        situation: 0,
        passes: 0,
        rows_used: 0,
        is_lesson: 0,
        numbers: [0.0; 2 * MOST_PASSES],
        rows: [0; ROWS],
    };

    /// Asks nothing.
    pub fn clear(&mut self) {
        (self.passes, self.rows_used) = (0, 0);
    }

    pub fn begin(&mut self, situation: usize, shared: &Inputs) {
        self.clear();
        self.situation = situation as u16;
        self.push_list(&shared.on, &shared.off);
    }

    /// Adds a pass, if there is room.
    pub fn push(&mut self, inputs: &Inputs) {
        let end = usize::from(self.rows_used) + 2 + inputs.on.len() + inputs.off.len();
        if end <= ROWS && self.passes() < MOST_PASSES {
            self.push_list(&inputs.on, &inputs.off);
            self.passes += 1;
        }
    }

    pub fn passes(&self) -> usize {
        self.passes.into()
    }

    /// The outputs of an actor's or a critic's pass.
    pub fn outputs(&self, pass: usize) -> [f32; 2] {
        [self.numbers[2 * pass], self.numbers[2 * pass + 1]]
    }

    pub fn set_outputs(&mut self, pass: usize, numbers: [f32; 2]) {
        [self.numbers[2 * pass], self.numbers[2 * pass + 1]] = numbers;
    }

    pub fn mark_as_lesson(&mut self) {
        self.is_lesson = 1;
    }

    /// Becomes one `pass` of another query.
    pub fn copy_pass(&mut self, from: &Query, pass: usize) {
        self.clear();
        (self.situation, self.passes) = (from.situation, 1);
        for list in [0, 1 + pass] {
            let (on, off) = from.lists().nth(list).expect("the query has that pass");
            self.push_list(on, off);
        }
    }

    /// The inputs switched on and off: the shared ones, then each pass's.
    fn lists(&self) -> impl Iterator<Item = (&[u16], &[u16])> {
        let mut rest = &self.rows[..self.rows_used.into()];
        std::iter::from_fn(move || {
            let &[on, off] = rest.split_off(..2)? else { return None };
            Some((rest.split_off(..usize::from(on))?, rest.split_off(..usize::from(off))?))
        })
    }

    fn push_list(&mut self, on: &[u16], off: &[u16]) {
        let mut at = usize::from(self.rows_used);
        for part in [&[on.len() as u16, off.len() as u16], on, off] {
            for &number in part {
                self.rows[at] = number;
                at += 1;
            }
        }
        self.rows_used = at as u16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::neural::network::{Network, Pass};

    impl<const ROWS: usize> Query<ROWS> {
        /// Does what the `forward` kernel does.
        pub fn answer(&mut self, network: &Network) {
            let inputs = |(on, off): (&[u16], &[u16])| Inputs {
                on: on.try_into().unwrap(),
                off: off.try_into().unwrap(),
            };
            let lists: Vec<_> = self.lists().map(inputs).collect();
            let Some((shared, passes)) = lists.split_first() else { return };
            let (shared, outputs) =
                (network.share(shared, self.situation.into()), network.layout.outputs);
            for (inputs, numbers) in passes.iter().zip(self.numbers.chunks_mut(outputs)) {
                let mut pass = Pass { inputs: inputs.clone(), ..Pass::default() };
                network.forward(&shared, &mut pass);
                for (output, number) in numbers.iter_mut().enumerate() {
                    *number = network.output(&pass, output);
                }
            }
        }

        pub fn take_lesson_mark(&mut self) -> bool {
            std::mem::take(&mut self.is_lesson) == 1
        }
    }
}
